import { test } from 'vitest';
import { folderWith } from '../../support/command.ts';
import { inTerminal, KEYS } from '../../support/terminal.ts';

const FULL_SCREEN = { 'A.BAS': 'FOR R = 1 TO 25: LOCATE R, 1: PRINT "ROW"; R; : NEXT\nDO: LOOP' };
const ROWS = Array.from({ length: 25 }, (_, row) => `ROW ${row + 1}`);

test('a full screen takes the row of the status bar, which a menu brings back', async () => {
  const user = inTerminal(['A.BAS'], { cwd: folderWith(FULL_SCREEN), rows: 25 });
  await user.until(() => user.lines().join() === ROWS.join());
  user.press(KEYS.menu);
  await user.until(() => user.statusBar().includes('Esc back'));
  user.press('c');
  await user.until(() => user.lines().join() === ROWS.join());
});

test('a shorter window counts its hidden rows, and a key or the menu shows them', async () => {
  const user = inTerminal(['A.BAS'], { cwd: folderWith(FULL_SCREEN) });
  await user.shows(/^ROW 3\n[^]*ROW 25\n.*Shift\+↑ 2 hidden rows/);
  user.press('\x1b[1;2A');
  await user.shows(/^ROW 1\n[^]*ROW 23\n.*Shift\+↓ 2 hidden rows/);
  user.press(`${KEYS.menu}e`);
  await user.shows(/^ROW 3\n[^]*ROW 25\n/);
});

test('the pause menu fits 80x24, and scrolls in less', async () => {
  const user = inTerminal(['bowling']);
  await user.shows('menu/quit');
  user.press(KEYS.menu);
  await user.shows(/Paused\s[^]*Resume[^]*Q +Quit[^]*Esc back/);
  user.resize(40, 12);
  await user.shows(/↓ more[^]*Resume/);
  user.press('\x1b[A');
  await user.shows(/↑ more[^]*> Q +Quit/);
});

test("help at the Oric's prompt says how to edit and save", async () => {
  const user = inTerminal([]);
  await user.shows('Ready');
  user.press(`${KEYS.menu}h`);
  await user.shows(/EDIT[^]*Ctrl\+A[^]*CSAVE[^]*CLOAD/);
});
