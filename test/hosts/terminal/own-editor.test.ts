import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../support/command.ts';
import { converse } from '../../support/machine.ts';
import { inTerminal, KEYS } from '../../support/terminal.ts';

const PROGRAM = 'PRINT "ÉTÉ"; 6 * 7\n';

/** Types EDIT at QBasic's prompt. The editor is a script, which has the file's name in `path`. */
async function editingWith(script: string, command = 'node editor.cjs', env = {}) {
  const editor = `const fs = require('fs'), path = process.argv[2]; fs.writeFileSync('path.txt', path); ${script}`;
  const cwd = folderWith({ 'A.BAS': PROGRAM, 'editor.cjs': editor });
  const user = inTerminal(['repl', 'A.BAS'], { cwd, env: { VISUAL: command, ...env } });
  await user.shows('Ok');
  user.paste('edit\n');
  return { user, read: (name: string) => readFileSync(join(cwd, name), 'utf8') };
}

test('EDIT loads what the editor saved, and counts it as unsaved', async () => {
  const { user, read } = await editingWith(
    `fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace('7', '8')); console.log('In the editor')`,
  );
  await user.until(() => user.output().includes('In the editor'));
  await user.shows('menu/quit');
  user.paste('RUN\n');
  await user.shows('ÉTÉ 48');
  user.press(`${KEYS.menu}q`);
  await user.shows('The program is not saved');
  expect(read('A.BAS')).toBe(PROGRAM);
});

test('an editor that returns at once is waited for', async () => {
  const { user, read } = await editingWith('', 'echo >path.txt');
  await user.shows(/Save in your editor.*Enter load/);
  writeFileSync(read('path.txt').trim(), 'PRINT "LATER"\n');
  user.press('\r');
  await user.shows('menu/quit');
  user.paste('RUN\n');
  await user.shows('LATER');
});

test.each([
  ['the editor removes its file', 'fs.rmSync(path)', {}],
  ['there is no temporary folder', '', { TMPDIR: 'missing', TEMP: 'missing' }],
])('the program stays in the machine when %s', async (_, script, env) => {
  const { user } = await editingWith(script, undefined, env);
  await user.hasShown('cannot use a temporary file');
  user.paste('RUN\n');
  await user.shows('ÉTÉ 42');
});

test('text that cannot be loaded is kept', async () => {
  const { user, read } = await editingWith(`fs.writeFileSync(path, '\\0\\1\\2\\0\\0\\0')`);
  await user.shows(/not plain text[^]*Not loaded/);
  user.press('\r');
  await user.shows(/It was not loaded.*Esc leave/);
  user.press(KEYS.esc);
  await user.hasShown('the text that was not loaded');
  user.paste('RUN\n');
  await user.shows('ÉTÉ 42');
  expect(readFileSync(read('path.txt'))).toHaveLength(6);
  rmSync(dirname(read('path.txt')), { recursive: true });
});

test('a pipe has no editor, and says so', () => {
  expect(converse('qbasic', ['EDIT']).notices).toEqual(['EDIT opens your own editor, and so needs a terminal']);
});
