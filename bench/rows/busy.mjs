// Other people's programs. They are not part of the project, so the row needs their lists and their repositories.
import { join, resolve } from 'node:path';
import { build } from 'tsdown';
import { run, scratch } from '../measure.mjs';
import { options } from '../options.mjs';
import { atLeast, detail } from '../table.mjs';

const TARGET = 100;

export async function busy() {
  const { corpus = join(import.meta.dirname, '..', '..', '..', 'shared', 'corpus'), mirrors } = options;
  if (!mirrors) return;
  const entry = join(import.meta.dirname, '..', 'busy-programs.mjs');
  await build({ config: false, entry, outDir: scratch, clean: false, noExternal: /./, dts: false, logLevel: 'silent' });
  const { output } = run([
    process.execPath,
    'busy-programs.mjs',
    resolve(corpus),
    resolve(mirrors),
    options.cpu ? 'cpu' : 'wall',
  ]);
  const programs = Array.from(output.matchAll(/^([\d.]+) (\w+)/gm), ([, speed, dialect]) => ({
    speed: +speed,
    dialect,
  }));
  const speedsOf = (some) => some.map(({ speed }) => speed).sort((a, b) => a - b);
  for (const dialect of new Set(programs.map((each) => each.dialect))) {
    const speeds = speedsOf(programs.filter((each) => each.dialect === dialect));
    detail(`${dialect}: median of ${speeds.length} busy, x real time`, speeds[speeds.length >> 1]);
  }
  const speeds = speedsOf(programs);
  detail('the slowest, x real time', speeds[0]);
  atLeast(`nine in ten of ${speeds.length} busy programs, x real time`, speeds[Math.floor(speeds.length / 10)], TARGET);
}
