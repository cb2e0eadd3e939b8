import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, typein, TYPEIN } from '../support/command.ts';
import { inTerminal, KEYS } from '../support/terminal.ts';

const ARGUMENTS = ['run', 'a.bas', '--watch', '--dialect', 'gwbasic'];

function editing(program: string) {
  const cwd = folderWith({ 'a.bas': program });
  return {
    cwd,
    save: (text: string) => writeFileSync(join(cwd, 'a.bas'), text),
    saveByRenaming(text: string) {
      writeFileSync(join(cwd, 'draft'), text);
      renameSync(join(cwd, 'a.bas'), join(cwd, 'a.bas~'));
      renameSync(join(cwd, 'draft'), join(cwd, 'a.bas'));
    },
  };
}

test('headless, each save runs the program again with the same input', async () => {
  const { cwd, save, saveByRenaming } = editing('10 INPUT A:PRINT "ONE";A');
  const child = spawn(process.execPath, [TYPEIN, ...ARGUMENTS], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  let [stdout, stderr] = ['', ''];
  child.stdout.on('data', (text) => (stdout += text));
  child.stderr.on('data', (text) => (stderr += text));
  const hears = (pattern: RegExp) => vi.waitFor(() => expect(`${stdout}|${stderr}`).toMatch(pattern), 40_000);
  child.stdin.end('7\n');

  await hears(/ONE 7[^]*waiting for a.bas to be saved/);
  saveByRenaming('10 INPUT A:PRINT "TWO";A\n20 GOTO 20');
  await hears(/TWO 7/);
  saveByRenaming('10 GOTO 99');
  await hears(/Undefined line number in 10.*\n.*waiting/);
  save('');
  await hears(/a.bas is empty.*\n.*waiting/);
  save('10 PRINT "THREE"');
  await hears(/THREE[^]*waiting.*\n$/);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('in a terminal, it outlasts a file that does not load, an endless loop and an error', async () => {
  const { cwd, save, saveByRenaming } = editing('');
  const user = inTerminal(ARGUMENTS, { cwd });
  await user.shows(/a.bas is empty[^]*Waiting for a save/);
  save('10 PRINT "ONE"\n20 GOTO 20');
  await user.shows('ONE');
  saveByRenaming('10 GOTO 99');
  await user.shows('Undefined line number in 10 · waiting for a save');
  saveByRenaming('10 PRINT "TWO"');
  await user.shows(/TWO[^]*Ended · waiting for a save/);
  user.press(KEYS.break);
  expect(await user.ends()).toBe(0);
});

test('the debugger and its breakpoints outlast a save', async () => {
  const { cwd, save } = editing('10 A=1\n20 END');
  const user = inTerminal([...ARGUMENTS, '--debug'], { cwd });
  await user.shows('>10 A=1');
  user.press(`${KEYS.down}b`);
  await user.shows('● 20 END');
  save('5 B=2\n10 A=1\n20 END');
  await user.shows(/>5 B=2[^]*● 20 END/);
});

test('a bundled game cannot be watched', () => {
  expect(typein(['bomber', '--watch'])).toMatchObject({
    status: 2,
    stderr: 'typein: --watch needs a file of your own\n',
  });
});
