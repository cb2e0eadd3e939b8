// Runs recorded cases through the product's command line and compares the outcome. See ../README.md.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runCase } from './run.mjs';

const MUST_PASS = '.ci/cases.txt';
const KNOWN_DIFFERENCES = 'test/known-differences.txt';

const USAGE = `usage: npm run cases -- [PATH...] [options]
  PATH            a .jsonl file of cases, or a folder searched for them (default: those in ${MUST_PASS})
  --only REGEX    run just the cases whose "dialect/name" matches
  --auto          give no --dialect, so that the product must work it out
  --except FILE   cases known to differ, one "dialect/name  reason" a line; one that passes is reported
  --min PERCENT   succeed when this share really passes (default: all but those of --except)
  --bin FILE      the program under test (default: "bin" in package.json)
  --keep          keep each failing case's folder and print its command
  --quiet         print the totals only`;

function caseFiles(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true })
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .map((name) => join(path, name));
}

function lines(file) {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'));
}

function packageBin() {
  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  const file = typeof bin === 'string' ? bin : bin?.typein;
  if (!file || !existsSync(file)) throw new Error('package.json names no built "typein" in "bin"; build first');
  return file;
}

async function inParallel(items, work) {
  const queue = items.values();
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      for (const item of queue) await work(item);
    }),
  );
}

async function main() {
  const text = { type: 'string' };
  const flag = { type: 'boolean' };
  const { values: options, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: text, except: text, min: text, bin: text, auto: flag, keep: flag, quiet: flag, help: flag },
  });
  if (options.help) return console.log(USAGE);
  const paths = positionals.length > 0 ? positionals : lines(MUST_PASS);
  const setup = { bin: resolve(options.bin ?? packageBin()), keep: options.keep };
  const only = new RegExp(options.only ?? '');
  const except = options.except ?? (positionals.length === 0 && KNOWN_DIFFERENCES);
  const known = new Set(except ? lines(except).map((line) => line.split(/\s/)[0]) : []);

  let total = 0;
  let passed = 0;
  let excused = 0;
  for (const file of paths.flatMap(caseFiles)) {
    const cases = lines(file)
      .map((line) => JSON.parse(line))
      .filter((c) => only.test(`${c.dialect}/${c.name}`));
    if (cases.length === 0) continue;
    const passedBefore = passed;
    await inParallel(cases, async (c) => {
      const id = `${c.dialect}/${c.name}`;
      const fault = await runCase({ ...c, guess: options.auto || c.auto }, { ...setup, home: dirname(resolve(file)) });
      if (!fault) passed++;
      else if (known.has(id)) excused++;
      if (options.quiet) return;
      if (fault && !known.has(id)) console.log(`FAIL ${id}: ${fault}`);
      if (!fault && known.has(id)) console.log(`NOW PASSES ${id}: take it off the list`);
    });
    total += cases.length;
    console.log(`${relative('.', file)}: ${passed - passedBefore}/${cases.length}`);
  }
  if (total === 0) throw new Error('no case matched');
  console.log(
    `${passed}/${total} pass (${((100 * passed) / total).toFixed(1)}%)${excused ? `, ${excused} known to differ` : ''}`,
  );
  const enough = options.min ? 100 * passed >= Number(options.min) * total : passed + excused === total;
  if (!enough) process.exitCode = 1;
}

main().catch((problem) => {
  console.error(problem.message);
  process.exitCode = 2;
});
