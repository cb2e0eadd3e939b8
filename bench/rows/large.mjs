// Long programs: what they cost to load and run once, and whether they slow a loop inside them.
import { listing, ONE_LINE, repeated, startUpOf, typein } from '../interpreters.mjs';
import { largeProgram } from '../large-programs.mjs';
import { best, checked, lapOf, peakMegabytes, ratioOf } from '../measure.mjs';
import { atMost } from '../table.mjs';
import { twinOf } from '../twins.mjs';

const SIZES = { gwbasic: [200, 2000], atmos: [200, 2000], qbasic: [200, 2000, 20000] };
/** Smaller differences between two processes are noise, and would make any growth from them meaningless. */
const LEAST_MS = 5;
const LEAST_MB = 2;

function costOf(basic, { source, checksum }) {
  const ms = best(3, () => checked(basic.run(source), checksum));
  return { ms, megabytes: peakMegabytes(basic.command(source)) };
}

export function large() {
  for (const [dialect, sizes] of Object.entries(SIZES)) {
    const basic = typein(dialect);
    const base = { ms: startUpOf(basic), megabytes: peakMegabytes(basic.command(ONE_LINE)) };
    const costs = sizes.map((size) => costOf(basic, largeProgram(dialect, size)));
    const extra = (step, kind, least) => Math.max(costs[step][kind] - base[kind], least);
    const growth = (step, kind, least) => extra(step, kind, least) / extra(step - 1, kind, least);
    atMost(`${dialect}: 2000 lines, x start-up`, costs[1].ms / base.ms, 3);
    for (let step = 1; step < sizes.length; step++) {
      const what = `${dialect}: ${sizes[step - 1]} to ${sizes[step]} lines, growth in`;
      atMost(`${what} time`, growth(step, 'ms', LEAST_MS), 12);
      atMost(`${what} memory`, growth(step, 'megabytes', LEAST_MB), 12);
    }
  }
}

export function hotLoop() {
  const source = listing('gwbasic/sort');
  const { checksum } = twinOf('sort');
  for (const dialect of Object.keys(SIZES)) {
    const basic = typein(dialect);
    const alone = (repeats) => checked(basic.run(repeated(source, repeats)), checksum(repeats));
    const inside = (repeats) => {
      const program = largeProgram(dialect, 2000, repeated(source, repeats));
      return checked(basic.run(program.source), `${checksum(repeats)} ${program.checksum}`);
    };
    const once = best(2, () => inside(1));
    const slowing = ratioOf(lapOf(inside, once), lapOf(alone, startUpOf(basic)));
    atMost(`${dialect}: a loop in 2000 lines, x its time alone`, slowing, 1.5);
  }
}
