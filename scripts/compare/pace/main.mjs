// Times statements on the real GW-BASIC or QBasic and on typein, and prints both. docs/pc-pace.md has the method.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from 'es-toolkit';
import { BUILT_PROGRAM, loadMachines } from '../batches.mjs';
import { programFor, readGroups, timesIn } from './timing.mjs';

const USAGE = `Usage: node scripts/compare/pace/main.mjs gwbasic|qbasic [options]
Build typein first. Times are in an XT's microseconds.

  --mixtures       time the small programs that check the costs, and not the probes that they are fitted to
  --cycles N       DOSBox's instructions in a millisecond (10000)
  --reference DIR  the tool that runs the originals (../shared/tools/pc-reference)`;

/** At this rate, GW-BASIC's empty loop takes as long as it did on a real XT. */
const XT_MICROSECONDS_IN_INSTRUCTION = 4.2;
/** typein runs as a 386, which is quick enough for each probe to go round many times. */
const CPU = { name: '386', timesXt: 25 };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mixtures: { type: 'boolean' },
    cycles: { type: 'string', default: '10000' },
    reference: { type: 'string', default: '../shared/tools/pc-reference' },
  },
});
if (positionals.length !== 1) {
  console.error(USAGE);
  process.exit(2);
}

/** The reference tool's own way to run typein cannot choose a CPU. */
function runTypein({ dialect, program }) {
  const folder = mkdtempSync(join(tmpdir(), 'pace-'));
  try {
    writeFileSync(join(folder, 'TIMING.BAS'), program);
    const command = [BUILT_PROGRAM, 'run', 'TIMING.BAS', '--dialect', dialect, '--cpu', CPU.name, '--headless'];
    execFileSync(process.execPath, command, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
    return { status: 'ended', files: { 'TIMES.OUT': readFileSync(join(folder, 'TIMES.OUT'), 'latin1') } };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [dialect] = positionals;
const cycles = Number(options.cycles);
const groups = readGroups(new URL(options.mixtures ? 'mixtures.txt' : 'probes.txt', import.meta.url), dialect);
const job = { dialect, program: programFor(groups, dialect), seconds: 150, cycles };
const machines = await loadMachines(options.reference);
const [original, typein] = [await machines.original(job), runTypein(job)];

const theirs = timesIn(original, groups).map((time) => ((time * cycles) / 1000) * XT_MICROSECONDS_IN_INSTRUCTION);
const ours = timesIn(typein, groups).map((time) => time * CPU.timesXt);
const errors = ours.map((time, index) => 100 * (time / theirs[index] - 1));
const names = groups.flatMap(({ setUp, probes }) => probes.slice(1).map((probe) => `${setUp} ${probe}`.trim()));

const column = (number) => number.toFixed().padStart(8);
console.log('original  typein error %');
names.forEach((name, index) =>
  console.log(`${[theirs, ours, errors].map((all) => column(all[index])).join('')}  ${name}`),
);
const sizes = errors.map(Math.abs);
console.log(`\nThe median error is ${median(sizes).toFixed()}%, and the greatest ${Math.max(...sizes).toFixed()}%.`);
