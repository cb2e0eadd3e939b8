import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { typein } from '../../support/command.ts';
import { CHROMIUM, eventually, exported, PHONE, press, screenText, useBrowser } from './browser.ts';

/** Shows all the names so far, and adds one. */
const GUEST_BOOK = `10 INPUT "NAME";N$:OPEN "A",1,"GUESTS.DAT":PRINT #1,N$:CLOSE:OPEN "I",1,"GUESTS.DAT":PRINT "[";
20 WHILE NOT EOF(1):INPUT #1,A$:PRINT A$;"/";:WEND:PRINT "]"`;

const pageOf = (program: string, ...args: string[]) => exported(['a.bas', ...args], { 'a.bas': program });
const ended = (page: Page) => page.getByText('The program has ended.').waitFor();

async function answer(page: Page, text: string) {
  await screenText(page).toMatch(/\?$/m);
  await page.keyboard.type(`${text}\n`);
  await ended(page);
}

async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return [download.suggestedFilename(), readFileSync(await download.path(), 'latin1')];
}

/** The button is there once a file has been stored. */
const stored = (page: Page) => page.getByRole('button', { name: 'Saved files' }).waitFor();

async function otherTab(page: Page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

describe.skipIf(!CHROMIUM)('the player, in Chromium', { timeout: 180_000 }, () => {
  const visit = useBrowser();

  test("a list under the picture restarts the machine with another value of a dialect's option", async () => {
    const page = await visit(exported(['a.asm'], { 'a.asm': 'top: LD V0, K\nHIGH\nJP top' }));
    await page.getByText('SUPER-CHIP').first().waitFor();
    await page.getByLabel('Variant').selectOption('XO-CHIP');
    await page.getByLabel('Instructions').selectOption('7 a frame');
    await press(page, 'Restart');
    await eventually(() => page.locator('.machine').textContent()).toBe('XO-CHIP (7/frame)');
  });

  describe('saved files', () => {
    test('outlast a reload, belong to one program, and can be downloaded and reset', async () => {
      const page = await visit(pageOf(GUEST_BOOK));
      await answer(page, 'ANN');
      await stored(page);
      await page.reload();
      await answer(page, 'BOB');
      await screenText(page).toContain('[ANN/BOB/]');

      const other = await otherTab(page, pageOf(`${GUEST_BOOK}\n30 REM ANOTHER`));
      await answer(other, 'CY');
      await screenText(other).toContain('[CY/]');
      await other.close();

      await press(page, 'Saved files');
      expect(await downloaded(page, 'Download GUESTS.DAT')).toEqual(['GUESTS.DAT', 'ANN\r\nBOB\r\n\x1a']);
      await press(page, 'Reset');
      await press(page, 'Erase and restart');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      await page.reload();
      await answer(page, 'DI');
      await screenText(page).toContain('[DI/]');
    });

    test('stay with a program that is corrected, and with a page that is moved', async () => {
      const page = await visit(pageOf(GUEST_BOOK));
      await answer(page, 'ANN');
      await stored(page);
      const [cwd, corrected] = [dirname(fileURLToPath(page.url())), `${GUEST_BOOK}\n30 END`];
      writeFileSync(join(cwd, 'a.bas'), corrected);
      typein(['export', 'a.bas', 'page.html'], { cwd });
      await page.reload();
      await screenText(page).toContain('NAME?');
      await page.goto(pageOf(corrected));
      await answer(page, 'BOB');
      await screenText(page).toContain('[ANN/BOB/]');
    });

    test('keep renames, folders and the deletion of an included file', async () => {
      const program = `10 ON ERROR GOTO 30:NAME "OLD.DAT" AS "NEW.DAT":MKDIR "SUB":NAME "NEW.DAT" AS "SUB\\NEW.DAT":END
30 OPEN "I",1,"SUB\\NEW.DAT":INPUT #1,A$:PRINT A$;ERR:END`;
      const page = await visit(exported(['a.bas'], { 'a.bas': program, 'OLD.DAT': 'MOVED\r\n' }));
      await ended(page);
      await stored(page);
      await page.reload();
      await screenText(page).toContain('MOVED 53');
    });

    test('of format 1 open', async () => {
      const page = await visit(pageOf(GUEST_BOOK));
      await page.evaluate(`new Promise((done) => {
        const { fingerprint } = JSON.parse(document.getElementById('contents').textContent);
        indexedDB.open('typein-player', 1).onsuccess = ({ target }) => {
          const change = target.result.transaction(['disks', 'files'], 'readwrite');
          change.objectStore('disks').put('d', fingerprint);
          change.objectStore('files').put({ path: 'Guests.dat', content: Uint8Array.of(65, 13, 10) }, ['d', 'GUESTS.DAT']);
          change.oncomplete = done;
        };
      })`);
      await page.reload();
      await answer(page, 'B');
      await screenText(page).toContain('[A/B/]');
    });

    test('are shared by two tabs', async () => {
      const page = await visit(pageOf(GUEST_BOOK));
      const tab = await otherTab(page);
      await answer(tab, 'ANN');
      await page.bringToFront();
      await stored(page);
      await answer(page, 'BOB');
      await screenText(page).toContain('[ANN/BOB/]');
    });

    test("are copied before one tab replaces another's unread", async () => {
      const page = await visit(pageOf('10 INPUT N$:OPEN "O",1,"BEST.DAT":PRINT #1,N$'));
      const tab = await otherTab(page);
      await answer(tab, 'ANN');
      await stored(tab);
      await page.bringToFront();
      await answer(page, 'BOB');
      const copy = /BEST-\w+\.DAT/.exec(await page.getByText('Another tab had saved BEST.DAT').innerText())?.[0];
      await page.reload();
      await press(page, 'Saved files');
      expect((await downloaded(page, `Download ${copy}`))[1]).toContain('ANN');
      expect((await downloaded(page, 'Download BEST.DAT'))[1]).toContain('BOB');
    });

    test('are offered for download at once when storage is full', async () => {
      const page = await visit(pageOf(GUEST_BOOK));
      await page.evaluate(() => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('', 'QuotaExceededError');
        };
      });
      await answer(page, 'ANN');
      await page.getByRole('alert').getByText('storage is full').waitFor();
      await press(page, 'Download');
      expect((await downloaded(page, 'Download GUESTS.DAT'))[1]).toContain('ANN');
    });
  });

  test('works in a frame that allows only scripts, and says that nothing is kept', async () => {
    const page = await visit(pageOf(GUEST_BOOK, '--text', 'Sign here.'));
    const outer = new URL('outer.html', page.url());
    writeFileSync(outer, '<iframe sandbox="allow-scripts" src="page.html" width="900" height="560"></iframe>');
    await page.goto(outer.href);
    const frame = page.frameLocator('iframe');
    await frame.getByRole('button', { name: 'Close' }).click();
    await eventually(() => frame.getByLabel('Screen text').textContent()).toContain('NAME?');
    await page.keyboard.type('ANN\n');
    await eventually(() => frame.getByLabel('Screen text').textContent()).toContain('[ANN/]');
    await frame.getByRole('alert').getByText('storage is blocked').waitFor();
  });

  test("shows, saves and prints the printer's text", async () => {
    const page = await visit(pageOf('10 LPRINT CHR$(27);"E<b>ONE";CHR$(12);"TWO"', '--dialect', 'gwbasic'));
    await eventually(() => page.getByLabel("The printer's last lines").innerText()).toBe('<b>ONE\nTWO');
    await press(page, 'Printer');
    expect(await downloaded(page, 'Save')).toEqual(['printer.txt', '<b>ONE\fTWO\n']);
    await page.evaluate('window.print = () => {}');
    await press(page, 'Print');
    await page.emulateMedia({ media: 'print' });
    expect((await page.locator('body').innerText()).split(/\s+/)).toEqual(['<b>ONE', 'TWO', '']);
  });

  test('shows its instructions first, and stands still behind them', async () => {
    const page = await visit(pageOf('10 INPUT A$:PRINT "<";A$;">"', '--title', 'A & B', '--text', 'Type <b>a word'));
    await page.getByRole('dialog', { name: 'A & B' }).getByText('Type <b>a word').waitFor();
    await page.waitForTimeout(500);
    await screenText(page).not.toContain('?');
    await page.keyboard.press('Enter');
    await screenText(page).toContain('?');
    await press(page, 'Instructions');
    await page.keyboard.press('Escape');
    await answer(page, ' HI');
    await screenText(page).toContain('<HI>');
  });

  test('says what typein lacks, beside the error', async () => {
    const page = await visit(pageOf('10 SHELL "EDIT"', '--dialect', 'gwbasic'));
    await page.getByRole('button', { name: 'Run again' }).waitFor();
    expect(await page.getByRole('alert').innerText()).toMatch(
      /^This program needs .*EDIT.*, which typein does not have/,
    );
  });

  test('gives the keys to the game after each control, and to the browser after the end', async () => {
    const page = await visit(pageOf('10 INPUT A$:PRINT "<";A$;">"'));
    await press(page, 'Mute');
    await page.keyboard.type('A ');
    await page.getByLabel('Speed').selectOption('2');
    await page.keyboard.type('B');
    await page.getByLabel('Speed').dispatchEvent('pointerdown');
    await page.getByLabel('Speed').focus();
    await page.keyboard.type('4');
    await press(page, 'About');
    await press(page, 'Close');
    await page.keyboard.type(' C\n');
    await screenText(page).toContain('<A B4 C>');
    await ended(page);
    expect(await page.getByLabel('Speed').inputValue()).toBe('2');
    const f5 = `document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'F5', bubbles: true, cancelable: true }))`;
    expect(await page.evaluate(f5)).toBe(true);
    await page.keyboard.press('Enter');
    await screenText(page).toBe('?');
    expect(await page.evaluate(f5)).toBe(false);
  });

  test("brings the touch pad back after Type, by a button or when the phone's keyboard goes", async () => {
    const page = await visit(pageOf('10 INPUT A$'), PHONE);
    const fire = page.getByLabel('Fire');
    await page.getByLabel('Type', { exact: true }).tap();
    await fire.waitFor({ state: 'hidden' });
    await page.getByLabel('Game keys').tap();
    await page.getByLabel('Type', { exact: true }).tap();
    await page.setViewportSize({ ...PHONE.viewport, height: 400 });
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    expect(await fire.isVisible()).toBe(false);
    await page.setViewportSize(PHONE.viewport);
    await fire.waitFor();
  });

  test('plays a closing tune to its end', async () => {
    // The tune lasts 8 seconds. A busy computer may drop some of its frames.
    const page = await visit(pageOf('10 INPUT A$:PLAY "MB T120 L2 CDEFGABC"', '--dialect', 'gwbasic', '--speed', '2'));
    await page.evaluate(`window.heard = 0;
      const { set } = Float32Array.prototype;
      Float32Array.prototype.set = function (samples) { heard += samples.length / 44100; set.call(this, samples); };`);
    await answer(page, '');
    await eventually(() => page.evaluate('heard')).toBeGreaterThan(4);
  });

  test('asks before a restart that would lose typed lines', async () => {
    const page = await visit(pageOf('10 PRINT "OLD"', '--dialect', 'gwbasic', '--stay'));
    const reply = (name: string) => page.getByRole('dialog').getByRole('button', { name }).click();
    await screenText(page).toContain('Ok');
    await page.keyboard.type('20 PRINT 6*7\nRUN\n');
    await screenText(page).toContain('42');
    await page.locator('.options select').first().selectOption({ index: 1 });
    await reply('Cancel');
    await eventually(() =>
      page
        .locator('.options select')
        .first()
        .evaluate((list) => list.selectedIndex),
    ).toBe(0);
    await screenText(page).toContain('42');
    await press(page, 'Restart');
    await reply('Restart');
    await screenText(page).not.toContain('42');
  });

  test('tells a browser that is too old', async () => {
    const page = await visit(pageOf('10 END'));
    await page.addInitScript('delete window.DecompressionStream');
    await page.reload();
    expect(await page.locator('body').innerText()).toMatch(/^This browser is too old/);
  });
});
