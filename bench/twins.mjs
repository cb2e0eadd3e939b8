// A twin gives both the speed limit and the checksum that an interpreter must print.
import { join } from 'node:path';
import { best, lapOf, remembered, run } from './measure.mjs';

export const twinOf = remembered((name) => {
  const path = join(import.meta.dirname, 'programs', 'twins', `${name}.mjs`);
  const runTwin = (repeats) => run([process.execPath, path, `${repeats}`]);
  const time = (repeats) => runTwin(repeats).ms;
  const startUp = () => best(3, () => time(0));
  return {
    checksum: remembered((repeats) => runTwin(repeats).output),
    lap: remembered(() => lapOf(time, startUp())),
  };
});
