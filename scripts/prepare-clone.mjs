// Makes a clone ready to use: installs the packages and builds the command, if either is out of date.
// It needs nothing but Node, and prints only to stderr, so that `npm start` can feed a pipe.
import '../src/cli/check-node.mjs';
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { STAMP, wasBuiltByThisNode } from './stamp.mjs';

const root = join(import.meta.dirname, '..');

const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function filesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));
}

function npm(doing, ...args) {
  console.error(`typein: ${doing}...`);
  const { status, stdout, stderr } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], { cwd: root });
  if (status === 0) return;
  console.error(`${stdout}${stderr}`);
  process.exit(1);
}

if (!wasBuiltByThisNode() || changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  npm('installing', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
}

const sources = [
  'package-lock.json',
  'package.json',
  'tsdown.config.ts',
  ...['src', 'grammar', 'scripts'].flatMap(filesIn),
];
const builtAt = Math.min(changedAt(STAMP), changedAt('dist/launcher.cjs'));
if (sources.some((path) => changedAt(path) > builtAt)) npm('building', 'run', '--silent', 'build');
