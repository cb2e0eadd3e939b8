import { describe, expect, test } from 'vitest';
import { folderWith } from '../../support/command.ts';
import { inTerminal, KEYS } from '../../support/terminal.ts';

const LISTING = Array.from({ length: 60 }, (_, index) => `${index + 1} PRINT "Line ${index + 1}"\n`).join('');

async function atPrompt(args: string[] = [], options = {}) {
  const user = inTerminal(args, options);
  await user.shows(/Ready|Ok/);
  return user;
}

describe('the prompt in a terminal', () => {
  test("typed letters obey the Oric's CAPS, pasted ones do not, and LIST reads as text", async () => {
    const user = await atPrompt();
    user.press('10 print "hellp\x7fo"\r');
    await user.shows('10 PRINT "HELLO"');
    user.press('list\r');
    await user.shows(/LIST\s+10 PRINT "HELLO"\s+Ready/);
    expect(user.find('LIST')).toMatchObject({ ink: 0x000000, paper: 0xffffff });
    expect(user.statusBar()).toMatch(/Oric-1 · 1x.*Ctrl\+Y menu\/quit/);

    // Several lines at once are a paste, in a terminal that does not mark one.
    user.press('10 A$="Mixed"\r20 PRINT A$;"Case"\rRUN\r');
    await user.shows('MixedCase');
  });

  test('a paste arrives whole, in its own case and ahead of later keys, and the view follows the cursor', async () => {
    const user = await atPrompt(['--speed', 'max'], { rows: 16 });
    user.paste(LISTING);
    user.press('run\r');
    await user.shows(/Line 60\s+Ready/);
    const shown = user.text().match(/Line \d+/g);
    expect(shown?.slice(-10)).toEqual(Array.from({ length: 10 }, (_, index) => `Line ${index + 51}`));
  });

  test('Ctrl+C breaks a program, even at full speed, and hammering on it does not quit', async () => {
    const user = await atPrompt(['--speed', 'max']);
    user.paste('10 PRINT "GO";"ING"\n20 GOTO 20\nRUN\n');
    await user.shows('GOING');
    user.press(KEYS.break);
    await user.shows(/BREAK IN 20\s+Ready/);
    user.press(KEYS.break);
    user.press('PRINT 6*7\r');
    await user.shows('42');
  });

  test('a second Ctrl+C quits a program that swallowed the first', async () => {
    const user = inTerminal(['DEAF.BAS', '--dialect', 'oric1'], {
      cwd: folderWith({ 'DEAF.BAS': '10 PRINT "WAITING"\n20 GET K$:GOTO 20' }),
    });
    await user.shows('WAITING');
    user.press(KEYS.break + KEYS.break);
    expect(await user.ends()).toBe(0);
  });

  test('an 80-column screen is exact, down to its last rows', async () => {
    const user = await atPrompt(['--dialect', 'gwbasic', '--speed', 'max']);
    user.paste('FOR I=1 TO 30:PRINT "<";STRING$(78,"-");">";:NEXT:COLOR 14,1:PRINT "a","b"\n');
    await user.shows(/a {13}b\nOk/);
    expect(user.lines()[0]).toBe(`<${'-'.repeat(78)}>`);
    expect(user.find('a  ')).toMatchObject({ column: 0, ink: 0xffff55, paper: 0x0000aa });
  });

  test('a notice shows in the status bar, and again once the terminal is restored', async () => {
    const user = await atPrompt();
    user.press('cload"bomber.tap"\r');
    await user.hasShown('the bundled BOMBER.BAS');
    user.press(`${KEYS.menu}q`);
    expect(await user.ends()).toBe(0);
    await user.shows('typein: there is no file BOMBER.TAP here');
  });
});
