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

/** @param command One that starts Node. */
export function peakMegabytes([node, ...args]) {
  return spawn([node, '--require', join(import.meta.dirname, 'report-memory.cjs'), ...args]).remarks / 1024;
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

/** Raises the repeat count until a run is long enough to time, and gives the milliseconds of one repeat. */
export function perRepeat(time, startUp, longEnough = LONG_ENOUGH_MS) {
  let repeats = 1;
  let ms = time(repeats) - startUp;
  while (ms < longEnough && repeats < MOST_REPEATS) {
    const growth = Math.min((1.3 * longEnough) / Math.max(ms, 1), 50);
    repeats = Math.min(Math.ceil(repeats * growth), MOST_REPEATS);
    ms = time(repeats) - startUp;
  }
  return Math.min(ms, time(repeats) - startUp) / repeats;
}

/** Works a value out once for each first argument. */
export function remembered(work) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key);
}
