import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, TYPEIN } from '../support/command.ts';

/** Permissions do not bind root or Windows, so the refusal is imitated. */
const REFUSAL = `
const fs = require('node:fs');
const { readdirSync } = fs;
fs.readdirSync = (path, options) => {
  if (path.endsWith('shut')) throw new Error('permission denied');
  return readdirSync(path, options);
};
require('node:module').syncBuiltinESMExports();`;

test.each([
  ['export', 'A.BAS', 'a.html', '--include', 'data'],
  ['check', 'data'],
])('%s names a folder that it cannot read', (...args) => {
  const cwd = folderWith({ 'A.BAS': '10 PRINT 1', 'refusal.cjs': REFUSAL });
  const shut = join('data', 'shut');
  mkdirSync(join(cwd, shut), { recursive: true });
  const run = spawnSync(process.execPath, ['--require', './refusal.cjs', TYPEIN, ...args], { cwd, encoding: 'utf8' });
  expect(run).toMatchObject({ status: 2, stderr: `typein: cannot read ${shut}: permission denied\n` });
});
