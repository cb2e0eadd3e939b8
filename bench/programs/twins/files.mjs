import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { argument, joined, race, rounded, single, wrapped } from './basic.mjs';

const FILE = 'STOCK.DAT';

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    let text = '';
    for (let index = 1; index <= 1000; index = single(index + 1)) {
      const letter = String.fromCharCode(argument(65 + (rounded(index) % 26), 0, 255));
      text += `"${joined('PART ', letter)}",${index}\r\n`;
    }
    writeFileSync(FILE, text, 'latin1');
    const stored = readFileSync(FILE, 'latin1');
    for (let at = 0; at < stored.length;) {
      const quote = stored.indexOf('"', at + 1);
      const end = stored.indexOf('\r', quote);
      const name = stored.slice(at + 1, quote);
      const quantity = single(Number(stored.slice(quote + 2, end)));
      sum = wrapped(single(single(sum + quantity) + name.length));
      at = end + 2;
    }
  }
  rmSync(FILE, { force: true });
  return sum;
});
