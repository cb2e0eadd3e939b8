// Times whole processes, and checks what each one prints.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { options } from './options.mjs';

/** A shorter run would time V8's warming up. */
const LONG_ENOUGH_MS = 700;
/** A single counts exactly up to 2^24. */
const MOST_REPEATS = 2 ** 22;

// It more than doubles Node's start-up.
delete process.env.NODE_EXTRA_CA_CERTS;

export const scratch = mkdtempSync(join(tmpdir(), 'typein-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

function spawn([program, ...args], status = 0) {
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe'];
  const result = spawnSync(program, args, { cwd: scratch, stdio, input: '', encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (result.status !== status)
    throw new Error(`${program} ${args.join(' ')} failed: ${result.error ?? result.stderr}`);
  return { output: result.stdout, remarks: result.output[3] };
}

/** @param status The exit code that it should give. */
export function run(command, status = 0) {
  if (!options.cpu) {
    const start = performance.now();
    return { ...spawn(command, status), ms: performance.now() - start };
  }
  const { output, remarks } = spawn(
    ['bash', '--norc', '-c', '"$@"; s=$?; times >&3; exit $s', 'bash', ...command],
    status,
  );
  const childTimes = [...remarks.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return { output, ms: childTimes.reduce((sum, [, minutes, seconds]) => sum + minutes * 60_000 + seconds * 1000, 0) };
}

/** On Linux a process starts with its parent's peak, so a bare Node stands between it and the benchmark. */
const GO_BETWEEN = `const [node, ...args] = process.argv.slice(1);
  process.exit(require('node:child_process').spawnSync(node, args, { stdio: [0, 1, 2, 3] }).status ?? 1);`;

/** @param command One that starts Node. */
export function peakMegabytes([node, ...args]) {
  const reporter = join(import.meta.dirname, 'report-memory.cjs');
  return spawn([node, '-e', GO_BETWEEN, '--', node, '--require', reporter, ...args]).remarks / 1024;
}

/** The dialects differ in the blanks that they print around a number. */
const words = (text) => String(text).replace(/\s+/g, ' ').trim();

export function check(output, wanted) {
  const [got, expected] = [words(output), words(wanted)];
  if (got !== expected) throw new Error(`printed "${got.slice(0, 60)}", not "${expected.slice(0, 60)}"`);
}

/** The time of a run that printed what it should. */
export function checked({ output, ms }, wanted) {
  check(output, wanted);
  return ms;
}

export const best = (times, measure) => Math.min(...Array.from({ length: times }, measure));

export const geometricMean = (values) => values.reduce((product, value) => product * value) ** (1 / values.length);

/** Raises the repeat count until a run is long enough to time. The result times such a run, in milliseconds a repeat. */
export function lapOf(time, startUp, longEnough = LONG_ENOUGH_MS) {
  let repeats = 1;
  let ms = time(repeats) - startUp;
  while (ms < longEnough && repeats < MOST_REPEATS) {
    const growth = Math.min((1.3 * longEnough) / Math.max(ms, 1), 50);
    repeats = Math.min(Math.ceil(repeats * growth), MOST_REPEATS);
    ms = time(repeats) - startUp;
  }
  return () => (time(repeats) - startUp) / repeats;
}

/** The ratio of two laps' best times. They take turns, since a shared machine's speed drifts. */
export function ratioOf(lap, otherLap, turns = 3) {
  const pairs = Array.from({ length: turns }, () => [lap(), otherLap()]);
  return Math.min(...pairs.map(([ms]) => ms)) / Math.min(...pairs.map(([, ms]) => ms));
}

/** Works a value out once for each first argument. */
export function remembered(work) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key);
}
