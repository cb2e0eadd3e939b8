// Text and graphics, against PC-BASIC.
import { listing, pcbasic, PEERS, repeated, typein } from '../interpreters.mjs';
import { best, checked, lapOf } from '../measure.mjs';
import { atLeast, detail } from '../table.mjs';

const PAGE = Array.from({ length: 100 }, (_, index) => `LINE ${index + 1} OF A HUNDRED ${(index + 1) ** 2}\n`).join('');

/** A drawing is done in colours 1 and 2 by turns. It prints their sum at the centre, and its width on that row. */
const drawn = (width) => (repeats) => `${repeats + Math.floor(repeats / 2)} ${repeats > 0 ? width : 0}`;

const WANTED = {
  print: (repeats) => PAGE.repeat(repeats),
  pset: drawn(100),
  line: drawn(300),
  paint: drawn(199),
  put: drawn(131),
};

function msPerRepeat(basic, name) {
  const source = listing(`output/${name}`);
  const time = (repeats) => checked(basic.run(repeated(source, repeats)), WANTED[name](repeats));
  const setUp = best(2, () => time(0));
  return best(2, lapOf(time, setUp, 400));
}

export function output() {
  for (const name of Object.keys(WANTED)) {
    const what = name.toUpperCase();
    const ours = msPerRepeat(typein('gwbasic'), name);
    if (PEERS.includes(pcbasic)) atLeast(`${what}, x as fast as pcbasic`, msPerRepeat(pcbasic, name) / ours, 200);
    else detail(`${what}, microseconds a repeat`, ours * 1000);
  }
}
