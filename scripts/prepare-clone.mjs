// Makes a clone ready to use: installs the packages and builds the command, if either is out of date.
// It needs nothing but Node, and prints only to stderr, so that `npm start` can feed a pipe.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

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

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  npm('installing', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
}

const sources = [
  'package-lock.json',
  'package.json',
  'tsdown.config.ts',
  ...['src', 'grammar', 'scripts'].flatMap(filesIn),
];
if (sources.some((path) => changedAt(path) > changedAt('dist/launcher.cjs')))
  npm('building', 'run', '--silent', 'build');
