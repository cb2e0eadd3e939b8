// Whether memory stays flat while a program makes and drops strings. The dialects run side by side.
import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { listing, typein } from '../interpreters.mjs';
import { check, scratch } from '../measure.mjs';
import { atMost, detail } from '../table.mjs';

const SECONDS = 60;
/** Each pass adds up the codes of the same 200 letters. */
const CHECKSUM = Array.from({ length: 200 }, (_, index) => 65 + ((index + 1) % 26)).reduce((sum, code) => sum + code);

const megabytesOf = ({ pid }) => execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`], { encoding: 'utf8' }) / 1024;

async function watch(dialect) {
  const [node, ...args] = typein(dialect).command(listing('churn'));
  const child = spawn(node, args, { cwd: scratch, stdio: ['ignore', 'pipe', 'inherit'] });
  const printed = new Set();
  createInterface({ input: child.stdout }).on('line', (line) => printed.add(line.trim()));
  const samples = [];
  try {
    while (samples.length < SECONDS) samples.push(megabytesOf(await setTimeout(1000, child)));
  } finally {
    child.kill();
  }
  check([...printed].join(' '), CHECKSUM);
  const peakOfThird = (third) => Math.max(...samples.slice((third * SECONDS) / 3, ((third + 1) * SECONDS) / 3));
  return { dialect, first: peakOfThird(0), last: peakOfThird(2) };
}

export async function churn() {
  for (const { dialect, first, last } of await Promise.all(['gwbasic', 'qbasic', 'atmos'].map(watch))) {
    detail(`${dialect}: MB after a minute of strings`, last);
    atMost(`${dialect}: last 20 seconds' peak, x first 20's`, last / first, 1.1);
  }
}
