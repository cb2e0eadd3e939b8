// What keeping the past adds to a paced game: the same game is played with and without it.
import { join } from 'node:path';
import { build } from 'tsdown';
import { best, check, peakMegabytes, run, scratch } from '../measure.mjs';
import { atMost } from '../table.mjs';

/** The dialect, the file, the keys to press in turn, and the machine seconds: Bowling is over sooner. */
const GAMES = [
  ['oric1', 'BOMBER.BAS', '3 Enter Y', 300],
  ['gwbasic', 'JUMP.BAS', 'Enter Down Down Enter Up Left', 300],
  ['qbasic', 'JUMP.BAS', 'Enter Down Down Enter Up Left', 300],
  ['chip8', 'bowling.asm', '6 0 1 5', 80],
];

export async function rewind() {
  // Only the terminal and the page rewind, and they keep to real time, so the games are played by a host of our own.
  const entry = join(import.meta.dirname, '..', 'paced-game.mjs');
  await build({ config: false, entry, outDir: scratch, clean: false, noExternal: /./, dts: false, logLevel: 'silent' });
  for (const [dialect, name, keys, seconds] of GAMES) {
    const path = join(import.meta.dirname, '..', '..', 'programs', name);
    const [plain, rewinding] = ['', 'rewinds'].map((mode) => {
      const command = [process.execPath, 'paced-game.mjs', dialect, path, keys, `${seconds}`, mode];
      const ms = best(2, () => {
        const { output } = run(command);
        const [played, cpuMs] = output.split(' ');
        check(played, seconds);
        return Number(cpuMs);
      });
      return { ms, megabytes: peakMegabytes(command) };
    });
    atMost(`${dialect} ${name}: % of a core for rewind`, (rewinding.ms - plain.ms) / seconds / 10, 2);
    atMost(`${dialect} ${name}: MB for rewind`, rewinding.megabytes - plain.megabytes, 100);
  }
}
