// Whether making files takes time in proportion to their number.
import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { typein } from '../interpreters.mjs';
import { best, check, run, scratch } from '../measure.mjs';
import { atMost, detail } from '../table.mjs';

function msToMake(count, mode) {
  const program = `10 FOR I=1 TO ${count}:OPEN "F"+MID$(STR$(I),2) FOR ${mode} AS 1:CLOSE:NEXT\n`;
  return best(3, () => {
    const folder = mkdtempSync(join(scratch, 'files-'));
    const { ms } = run([...typein('qbasic').command(program), '--dir', folder]);
    check(readdirSync(folder).length, count);
    return ms;
  });
}

export function files() {
  for (const mode of ['OUTPUT', 'APPEND']) {
    const [few, many] = [500, 4000].map((count) => msToMake(count, mode));
    detail(`${mode}: microseconds a file`, (many - few) / 3.5);
    atMost(`${mode}: growth in time, 500 to 4,000 files`, many / few, 8);
  }
}
