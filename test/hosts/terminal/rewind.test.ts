import { describe, expect, test } from 'vitest';
import { folderWith } from '../../support/command.ts';
import { frozenGame, inTerminal, KEYS } from '../../support/terminal.ts';

const [REWIND, END] = ['\x1b[1;2D', '\x1b[F'];

const run = (program: string, ...flags: string[]) =>
  inTerminal(['run', 'program', '--dialect', 'gwbasic', ...flags], { cwd: folderWith({ program }) });

describe('rewinding in a terminal', () => {
  test('shows the past, can be cancelled, and plays on from a mark with the scrollback cut', async () => {
    const user = run('10 INPUT "WORD";W$:FOR I=1 TO 30:PRINT W$;I:NEXT:PRINT "DONE"', '--stay');
    await user.shows('WORD?');
    user.press(`${KEYS.menu}k`);
    await user.hasShown('marked');
    user.press('OLD\r');
    await user.shows(/DONE\nOk/);
    user.press(REWIND + KEYS.home);
    await user.until(() => /Rewind.*-\d/.test(user.statusBar()) && !user.text().includes('OLD'));
    user.press(`x${KEYS.break}`);
    await user.shows(/DONE\nOk[^]*LIST show/);
    user.press(`${KEYS.menu}t`);
    await user.shows(/^WORD\?$[^]*R to mark/m);
    user.press(KEYS.enter);
    await user.until(() => !user.statusBar().includes('Rewind'));
    user.press('NEW\r');
    await user.shows(/NEW 30\nDONE\nOk/);
    user.press(KEYS.pageUp + KEYS.home);
    await user.shows(/WORD\? NEW\nNEW 1\n[^]*Scrolled off/);
    expect(user.text()).not.toContain('OLD');
  });

  test('goes back into a game that is over', async () => {
    const user = await frozenGame(1, ['--seconds', '8']);
    user.press('w');
    await user.shows(/Rewind.* -1\.0 s/);
    user.press(END);
    await user.shows(/Rewind.* now/);
    user.press(`${KEYS.down}\r`);
    await user.shows('Game over');
  });

  test('the debugger steps back, even from an error', async () => {
    const user = run('10 A=1:A=2\n20 A=3:GOTO 99', '--debug');
    await user.shows('paused');
    user.press('g');
    await user.shows(/stopped by an error[^]*A!? = 3/);
    user.press('rr');
    await user.shows(/paused[^]*>20 [^]*A!? = 2/);
    user.press('r');
    await user.shows(/>10 [^]*A!? = 1/);
    user.press('s');
    await user.shows(/>20 [^]*A!? = 2/);
  });
});
