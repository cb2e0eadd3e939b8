import { describe, expect, test } from 'vitest';
import { CHROMIUM, eventually, exported, press, screenText, useBrowser } from './browser.ts';
import { editorText, write } from './playground.ts';

/** It prints a name, adds it to a file, and shows the file. */
const GUEST_BOOK = `10 INPUT "NAME";N$:LPRINT N$:OPEN "A",1,"GUESTS.DAT":PRINT #1,N$:CLOSE:OPEN "I",1,"GUESTS.DAT":PRINT "[";
20 WHILE NOT EOF(1):INPUT #1,A$:PRINT A$;"/";:WEND:PRINT "]"`;

describe.skipIf(!CHROMIUM)('rewinding, in Chromium', { timeout: 180_000 }, () => {
  const visit = useBrowser();

  test('after the end takes back what was printed and saved', async () => {
    const page = await visit(exported(['a.bas'], { 'a.bas': GUEST_BOOK }));
    const answer = async (name: string) => {
      await screenText(page).toBe('NAME?');
      await page.keyboard.type(`${name}\n`);
      await page.getByText('The program has ended.').waitFor();
    };
    await answer('ANN');
    await press(page, 'Rewind');
    await page.getByRole('slider').fill('0');
    await screenText(page).not.toContain('ANN');
    await press(page, 'Play on');
    await answer('BOB');
    await screenText(page).toContain('[BOB/]');
    expect(await page.getByLabel("The printer's last lines").textContent()).toBe('BOB');
    await page.getByRole('button', { name: 'Saved files' }).waitFor();
    await page.reload();
    await answer('CY');
    await screenText(page).toContain('[BOB/CY/]');
  });

  test('by keys in the playground loses no line that was typed', async () => {
    const page = await visit(exported(['--playground']));
    await write(page, 'gwbasic', '10 PRINT "ONE"');
    await press(page, 'Run');
    await screenText(page).toMatch(/ONE\nOk/);
    await page.keyboard.type('20 PRINT "TWO"\n');
    await editorText(page).toContain('TWO');
    for (const key of ['Shift+ArrowLeft', 'Home']) await page.keyboard.press(key);
    await screenText(page).not.toContain('TWO');
    await page.keyboard.press('Enter');
    await eventually(() => page.locator('.player').getAttribute('data-state')).toBe('running');
    await screenText(page).toMatch(/ONE\nOk/);
    await page.keyboard.type('RUN\n');
    await screenText(page).toMatch(/ONE\nTWO\nOk/);
    await editorText(page).toBe('10 PRINT "ONE"\n20 PRINT "TWO"');
  });
});
