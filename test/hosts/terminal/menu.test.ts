import { describe, expect, test } from 'vitest';
import { typein } from '../../support/command.ts';
import { inTerminal, KEYS } from '../../support/terminal.ts';

describe('the start menu', () => {
  test("shows a game's keys, plays it, and offers it again", async () => {
    const user = inTerminal(['menu', '--speed', 'max']);
    await user.shows(/Bomber[^]*Jump[^]*Bowling[^]*oric1[^]*atmos[^]*gwbasic[^]*tandy[^]*qbasic/);
    user.press(KEYS.enter);
    await user.shows(/any key +drop a bomb[^]*Press Enter to play/);
    for (const answer of [KEYS.enter, KEYS.enter]) {
      user.press(answer);
      await user.shows('LEVEL (1-9)?');
      user.press('9\r');
      await user.shows(/SCORE 0[^]*Game over.*play again/);
    }
    user.press(KEYS.esc);
    await user.shows('Play a game');
    user.press('q');
    expect(await user.ends()).toBe(0);
  });

  test('is live and in colour when CI is set, and opens a prompt', async () => {
    const user = inTerminal(['menu'], { env: { CI: 'true' } });
    await user.shows('> 1  Bomber');
    user.press(KEYS.down.repeat(4));
    await user.shows('> 5  atmos');
    expect(user.find('atmos').paper).toBe(220);
    user.press(KEYS.enter);
    await user.shows(/Ready[^]*Atmos/);
    expect(user.find('Ready').paper).toBe(0xffffff);
    user.press(`${KEYS.menu}m`);
    await user.shows('> 5  atmos');
  });

  test('needs a terminal', () => {
    expect(typein(['menu'])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^typein: .*terminal.*\n$/),
    });
  });
});

describe('the menu over a machine', () => {
  test('changes the speed, resumes with the picture whole, and restarts', async () => {
    const user = inTerminal([]);
    await user.shows('Ready');
    user.paste('FOR I=1 TO 15:PRINT "ROW";I:NEXT\n');
    await user.shows(/ROW ?15\s+Ready/);
    const before = user.lines().slice(0, -1);
    user.press(`${KEYS.menu}s`);
    await user.shows(/Speed +2x/);
    user.press(KEYS.esc);
    await user.until(() => user.statusBar().includes('menu/quit'));
    expect(user.statusBar()).toContain('2x');
    expect(user.lines().slice(0, -1)).toEqual(before);
    user.press(`${KEYS.menu}r`);
    await user.until(() => !/ROW|Paused/.test(user.text()) && user.text().includes('Ready'));
  });
});
