// What keeping the past adds to a paced game: the same five machine minutes are played with and without it.
import { join } from 'node:path';
import { build } from 'tsdown';
import { best, check, peakMegabytes, run, scratch } from '../measure.mjs';
import { atMost } from '../table.mjs';

const SECONDS = 300;
const GAMES = [
  ['oric1', 'BOMBER.BAS', '3 Enter Y'],
  ['gwbasic', 'JUMP.BAS', 'Enter Down Down Enter Up Left'],
  ['qbasic', 'JUMP.BAS', 'Enter Down Down Enter Up Left'],
  ['chip8', 'bowling.asm', '1 0 1 5'],
];

export async function rewind() {
  // Only the terminal and the page rewind, and they keep to real time, so the games are played by a host of our own.
  const entry = join(import.meta.dirname, '..', 'paced-game.mjs');
  await build({ config: false, entry, outDir: scratch, clean: false, noExternal: /./, dts: false, logLevel: 'silent' });
  for (const [dialect, name, keys] of GAMES) {
    const path = join(import.meta.dirname, '..', '..', 'programs', name);
    const [plain, rewinding] = ['', 'rewinds'].map((mode) => {
      const command = [process.execPath, 'paced-game.mjs', dialect, path, keys, `${SECONDS}`, mode];
      const ms = best(2, () => {
        const { output } = run(command);
        const [seconds, cpuMs] = output.split(' ');
        check(seconds, SECONDS);
        return Number(cpuMs);
      });
      return { ms, megabytes: peakMegabytes(command) };
    });
    atMost(`${dialect} ${name}: % of a core for rewind`, (rewinding.ms - plain.ms) / SECONDS / 10, 2);
    atMost(`${dialect} ${name}: MB for rewind`, rewinding.megabytes - plain.megabytes, 100);
  }
}
