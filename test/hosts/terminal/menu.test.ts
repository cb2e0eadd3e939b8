import { describe, expect, test } from 'vitest';
import { typein } from '../../support/command.ts';
import { inTerminal, KEYS } from '../../support/terminal.ts';

describe('the start menu', () => {
  test("shows a game's keys, plays it, and offers it again", async () => {
    const user = inTerminal(['menu', '--speed', 'max', '--keys', '9{Enter}{Wait 10}{Stop}']);
    await user.shows(/Bomber[^]*Jump[^]*Bowling[^]*oric1[^]*atmos[^]*gwbasic[^]*tandy[^]*qbasic/);
    user.press(KEYS.enter);
    await user.shows(/any key +drop a bomb[^]*Press Enter to play/);
    user.press(KEYS.enter);
    await user.shows(/SCORE 0[^]*Game over.*play again/);
    const before = user.output().length;
    user.press(KEYS.enter);
    await user.until(() => /menu\/quit[^]*Game over/.test(user.output().slice(before)));
    user.press(KEYS.esc);
    await user.shows('Play a game');
    user.press('q');
    // The exit code is the last game's, which its script stopped.
    expect(await user.ends()).toBe(3);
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
