import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CHROMIUM, eventually, exported, press, screenText, useBrowser } from './browser.ts';
import { choose, downloaded, editorOf, editorText, expectListed, give, says, write } from './playground.ts';

const MARKUP = `</script><img src=x onerror=alert(1)><!-- '&amp;`;

async function transfer(page: Page, type: 'paste' | 'drop', content: string, name?: string) {
  await editorOf(page).evaluate(
    (editor, [type, content, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([content!], name));
      else data.setData('text/plain', content!);
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      editor.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type!, init));
    },
    [type, content, name],
  );
}

describe.skipIf(!CHROMIUM)('in the playground', { timeout: 180_000 }, () => {
  const visit = useBrowser();
  const playground = () => exported(['--playground', '--dialect', 'gwbasic']);

  test('the editor and the prompt hold one program', async () => {
    const page = await visit(playground());
    await editorOf(page).fill('10 print "one"\n\n30 print "three"\n40 end');
    await page.locator('.screen').click();
    await page.keyboard.type('20 print 6*7\n40\nLIST\n');
    await screenText(page).toMatch(/LIST\s+10 PRINT "one"\s+20 PRINT 6\*7\s+30 PRINT "three"\s+Ok/);
    const text = '10 print "one"\n\n20 PRINT 6*7\n30 print "three"';
    await editorText(page).toBe(text);

    await press(page, 'Run');
    await page.keyboard.type('5 PRINT 11*11\n');
    await editorText(page).toBe(`5 PRINT 11*11\n${text}`);
    await press(page, 'Restart');
    await screenText(page).toMatch(/121\s+one\s+42/);
    await page.getByLabel('Dialect').selectOption('Tandy BASIC');
    await press(page, 'Prompt');
    await page.keyboard.type('RENUM 100\n');
    await editorText(page).toMatch(/100 PRINT 11\*11\n110 PRINT "one"\n120 PRINT 6\*7\n130 PRINT "three"/);
    await expectListed(page, 'Programs', ['PROGRAM.BAS']);
  });

  test.each(['Oric-1', 'QBasic'])('NEW at the prompt of %s starts another program', async (dialect) => {
    const page = await visit(playground());
    await write(page, dialect, '10 REM OLD');
    await press(page, 'Prompt');
    await page.keyboard.type('20 REM MORE\nNEW\n10 REM FRESH\n');
    await editorText(page).toBe('10 REM FRESH');
    await choose(page, 'Open PROGRAM.BAS');
    await editorText(page).toBe('10 REM OLD\n20 REM MORE');
  });

  test('a program that chains to another stays in the editor', async () => {
    const page = await visit(playground());
    await give(page, 'Open', { 'MENU.BAS': '10 CHAIN "GAME"', 'GAME.BAS': '10 PRINT 6*7' });
    await screenText(page).toContain('42');
    await editorText(page).toBe('10 CHAIN "GAME"');
    await page.keyboard.type('20 END\n');
    await editorText(page).toBe('10 PRINT 6*7\n20 END');
    await choose(page, 'Open MENU.BAS');
    await editorText(page).toBe('10 CHAIN "GAME"');
  });

  test('Share copies during the click, and its link holds the disk', async () => {
    const program = `10 OPEN "I",1,"A.DAT":INPUT #1,A:PRINT A;"${MARKUP}"`;
    const page = await visit(playground());
    await editorOf(page).fill(program);
    expect(String(await downloaded(page, 'Download'))).toBe(program);
    await transfer(page, 'drop', '42', 'A.DAT');
    await expectListed(page, 'Disk', ['A.DAT']);
    const link = await page.getByRole('button', { name: 'Share' }).evaluate((share: HTMLElement) => {
      let copied = '';
      navigator.clipboard.writeText = async (text) => void (copied = text);
      share.click();
      return copied;
    });
    await says(page, 'The link is copied. It holds the program and its disk.');
    const friend = await visit(link);
    await editorText(friend).toBe(program);
    await screenText(friend).toContain(`42 ${MARKUP}`);
  });

  test('a paste picks its dialect, and messages name controls', async () => {
    const page = await visit(playground());
    await transfer(page, 'paste', '10 HIRES\n20 CURSET 9,9,1');
    await says(page, 'This reads as Oric-1');
    await page.getByLabel('Dialect').selectOption('GW-BASIC');
    await page.locator('.cm-lint-marker').last().hover();
    await page.locator('.cm-diagnostic', { hasText: 'choose Oric-1 in the Dialect list' }).waitFor();

    await editorOf(page).fill('10 OPEN "O",5,"A":PRINT 6*7');
    await press(page, 'Run');
    await press(page, 'Allow more, and run again');
    await screenText(page).toContain('42');
  });

  test('New takes the focus, arrows choose nothing, and bad input loses nothing', async () => {
    const address = playground();
    const page = await visit(address);
    await choose(page, 'Bomber');
    await press(page, 'New');
    await page.keyboard.type('10 GOTO 99');
    await transfer(page, 'drop', '\x01\0\x02', `<b>&amp;'x.bas`);
    await says(page, `<b>&amp;'x.bas is not a listing`);
    await page.goto(`${address}#v1=eJyrVspL`);
    await says(page, 'link is damaged');
    await press(page, 'Programs');
    for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    await editorText(page).toBe('10 GOTO 99');
    await page.keyboard.press('Enter');
    await eventually(() => page.getByLabel('Name', { exact: true }).inputValue()).toBe('JUMP.BAS');
  });

  test.each([
    [375, 553],
    [844, 390],
  ])('a phone of %i by %i has room for the editor, a message and fingers', async (width, height) => {
    const page = await visit(exported(['--playground']), {
      viewport: { width, height },
      isMobile: true,
      hasTouch: true,
    });
    await press(page, 'Share');
    expect((await page.getByRole('alert').boundingBox())?.width).toBeGreaterThan(0.75 * width);
    await press(page, 'Editor');
    expect((await page.locator('.cm-editor').boundingBox())?.height).toBeGreaterThan(180);
    for (const button of await page.locator('.toolbar button').all()) {
      const box = (await button.boundingBox())!;
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      expect(box.x + box.width).toBeLessThanOrEqual(width);
      expect(await button.innerText()).not.toBe('');
    }
  });
});
