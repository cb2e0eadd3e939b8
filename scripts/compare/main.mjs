// Compares typein with the real GW-BASIC or QBasic on generated programs, and prints where they differ.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chunk, zip } from 'es-toolkit';
import { loadMachines, runBatch } from './batches.mjs';
import { randomFor } from './random.mjs';

const USAGE = `Usage: node scripts/compare/main.mjs gwbasic|qbasic [options]
Build typein first.

  --seed N         which programs to generate (1)
  --count N        how many (100)
  --from FILE      run the programs in a file instead; an empty line parts one from the next
  --all            print the original's output even where typein agrees
  --batch N        programs to a run of DOSBox (50)
  --version V      which version of the original
  --reference DIR  the tool that runs the originals (../shared/tools/pc-reference)`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '100' },
    from: { type: 'string' },
    all: { type: 'boolean' },
    batch: { type: 'string', default: '50' },
    version: { type: 'string' },
    reference: { type: 'string', default: '../shared/tools/pc-reference' },
  },
});
if (positionals.length !== 1) {
  console.error(USAGE);
  process.exit(2);
}

const dialect = await import(`./${positionals[0]}/index.mjs`);
const machines = await loadMachines(options.reference);
const programs = options.from
  ? readFileSync(options.from, 'latin1').trim().split(/\n\n+/)
  : Array.from({ length: Number(options.count) }, (_, i) => dialect.generate(randomFor(Number(options.seed), i)));

function show(program, original, typein) {
  console.log(`\n${program}`);
  for (const [theirs, ours] of zip(original.split(/\r?\n/), typein.split(/\r?\n/))) {
    if (theirs !== ours) console.log(`  original ${JSON.stringify(theirs)}\n  typein   ${JSON.stringify(ours)}`);
    else if (options.all) console.log(`  both     ${JSON.stringify(theirs)}`);
  }
}

let differing = 0;
for (const batch of chunk(programs, Number(options.batch))) {
  const run = (machine) => runBatch(machine, dialect, batch, { version: options.version });
  const [originals, typeins] = await Promise.all([run(machines.original), run(machines.typein)]);
  for (const [program, original, typein] of zip(batch, originals, typeins)) {
    if (original !== typein) differing++;
    if (original !== typein || options.all) show(program, original, typein);
  }
}
console.log(`\n${differing} of ${programs.length} programs differ.`);
process.exitCode = differing ? 1 : 0;
