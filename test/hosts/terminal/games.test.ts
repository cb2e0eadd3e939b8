import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../support/command.ts';
import { run } from '../../support/machine.ts';
import { frozenGame, inTerminal, KEYS, type TerminalUser } from '../../support/terminal.ts';

const [RED, YELLOW, GREEN, BLUE, CYAN, WHITE] = [0xff0000, 0xffff00, 0x00ff00, 0x0000ff, 0x00ffff, 0xffffff];

/** Mosaic colours are blends, so this takes any that is near. */
function near(user: TerminalUser, colour: number) {
  const isNear = (other: number) =>
    [0, 8, 16].every((shift) => Math.abs(((other >> shift) & 255) - ((colour >> shift) & 255)) < 64);
  return user.cells().filter(({ character, ink, paper }) => isNear(paper) || (isNear(ink) && /[▀-▟]/.test(character)));
}

describe('Bomber', () => {
  const runwayOf = (user: TerminalUser) => user.coloured(GREEN).filter(({ paper }) => paper === GREEN);

  test('has a red plane over a red and yellow city, and follows a resize', async () => {
    const user = await frozenGame(1, ['--keys', '3{Enter}', '--seconds', '12']);
    expect(user.find('SCORE')).toMatchObject({ row: 0, ink: CYAN, paper: BLUE });
    expect(runwayOf(user).map(({ row }) => row)).toEqual(new Array(80).fill(22));
    for (const colour of [RED, YELLOW])
      expect(near(user, colour).filter(({ row }) => row === 21).length).toBeGreaterThan(20);
    expect(near(user, RED).some(({ row }) => row < 8)).toBe(true);

    user.resize(120, 40);
    await user.until(() => runwayOf(user).filter(({ row }) => row === 38).length === 120);
    await user.until(() => user.statusBar().includes('Oric-1'));
    user.resize(80, 24);
    await user.until(() => runwayOf(user).length === 80 && /SCORE 0 +LEVEL 3/.test(user.lines()[0]));
  });

  test('says GAME OVER after a crash, and offers another go', async () => {
    const user = inTerminal(['bomber', '--speed', 'max']);
    await user.shows('LEVEL (1-9)?');
    user.press('9\r');
    await user.shows(/GAME OVER[^]*play again/);
    user.press(KEYS.enter);
    await user.shows('LEVEL (1-9)?');
    user.press('9\r');
    await user.shows(/GAME OVER[^]*play again/);
    user.press('q');
    expect(await user.ends()).toBe(0);
  });

  test('is played with real keys, and leaves its last picture', async () => {
    const user = inTerminal(['bomber', '--speed', '4']);
    await user.shows('LEVEL (1-9)?');
    user.press('3\r');
    await user.until(() => {
      user.press(' ');
      return /SCORE [1-9]/.test(user.text());
    });
    user.press(KEYS.break);
    expect(await user.ends()).toBe(0);
    await user.shows(/SCORE [1-9][^]*typein: this is the bundled BOMBER.BAS/);
    expect(runwayOf(user)).toHaveLength(80);
  });
});

describe('Jump', () => {
  const [WOOD, LIGHT_RED] = [0xaa5500, 0xff5555];

  test('is played with the arrows, in a small window and a large one', async () => {
    const user = inTerminal(['jump', '--speed', '4']);
    await user.shows(/Pick a tee[^]*Tees left: 14[^]*Esc Quit/);
    await user.until(() => user.coloured(WOOD).length > (80 * 24) / 4);
    const reddish = near(user, LIGHT_RED).length;

    user.press(KEYS.right + KEYS.enter);
    await user.until(() => near(user, LIGHT_RED).length > reddish + 10);
    user.press(KEYS.down + KEYS.enter);
    await user.until(() => user.lines()[0].includes('Illegal move'));
    user.press(KEYS.down + KEYS.enter);
    await user.shows('Tees left: 13');
    user.resize(120, 40);
    await user.until(() => user.coloured(WOOD).length > (120 * 40) / 4);
    await user.shows(/Tees left: 13[^]*Esc Quit/);
    user.press(KEYS.esc);
    expect(await user.ends()).toBe(0);
  });
});

describe('Bowling', () => {
  const program = readFileSync(join(ROOT, 'programs', 'bowling.asm'));
  const screenAfter = (keys: string) =>
    run('chip8', program, { name: 'bowling.asm', keys: `{Wait 3}${keys}{Wait 3}{Stop}` }).screen.join('\n');

  /** The 64 by 32 dots, read back from the half blocks in the middle of an 80 by 24 window. */
  function dots(user: TerminalUser) {
    const rows = new Array<string>(32).fill('');
    for (const { row, column, character, ink, paper } of user.cells()) {
      if (row < 3 || row >= 19 || column < 8 || column >= 72) continue;
      rows[(row - 3) * 2] += paper === WHITE ? '#' : '.';
      rows[(row - 3) * 2 + 1] += (character === '▄' ? ink : paper) === WHITE ? '#' : '.';
    }
    return rows.join('\n');
  }

  const strip = (screen: string, left: number, right: number) =>
    screen
      .split('\n')
      .map((row) => row.slice(left, right))
      .join('\n');

  test('is drawn dot for dot, takes taps as held keys, and ends on Ctrl+C', async () => {
    const user = inTerminal(['bowling', '--speed', '4']);
    const script = ['2', '1', '3'];
    for (const [index, key] of [...script, ' '].entries()) {
      const expected = screenAfter(script.slice(0, index).join('{Wait 3}'));
      await user.until(() => dots(user) === expected);
      user.press(key);
    }
    const pins = strip(screenAfter('2{Wait 3}1{Wait 3}3{Wait 3}{Space}'), 10, 64);
    await user.until(() => strip(dots(user), 10, 64) === pins);
    await user.until(() => {
      user.press('5');
      return strip(dots(user), 10, 64) !== pins;
    });
    user.press(KEYS.break);
    expect(await user.ends()).toBe(0);
  });
});
