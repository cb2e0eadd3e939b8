import { expect, test } from 'vitest';
import { folderWith } from '../../support/command.ts';
import { inTerminal, KEYS } from '../../support/terminal.ts';
import { CLICKS } from '../mouse-program.ts';

test('the mouse is taken only while a program asks for it, and a click lands on the letter under it', async () => {
  const terminal = inTerminal(['CLICKS.BAS'], { cwd: folderWith({ 'CLICKS.BAS': CLICKS }), columns: 100, rows: 30 });
  const isTaken = () => terminal.output().lastIndexOf('\x1b[?1003h') > terminal.output().lastIndexOf('\x1b[?1003l');
  await terminal.shows('BEFORE');
  expect(isTaken()).toBe(false);
  terminal.press(' ');
  await terminal.shows('READY');
  await terminal.until(isTaken);

  const { column, row } = terminal.find('ADY');
  terminal.press(`\x1b[<2;${column + 1};${row + 1}M`);
  await terminal.shows('CLICK 2  3  2 .');

  terminal.press(KEYS.menu);
  await terminal.until(() => !isTaken());
  terminal.press(KEYS.menu);
  await terminal.until(isTaken);
  terminal.press('q');
  await terminal.ends();
  expect(isTaken()).toBe(false);
});
