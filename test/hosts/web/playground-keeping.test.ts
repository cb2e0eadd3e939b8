import { randomBytes } from 'node:crypto';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { chromium, type BrowserContext, type Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../support/command.ts';
import { CHROMIUM, eventually, exported, press, screenText, useBrowser } from './browser.ts';
import { choose, downloaded, editorOf, editorText, expectListed, give, says, write } from './playground.ts';

// The first release's page made these, in Chromium. They are never to be changed.
const RELEASED_SLOTS = {
  replaced: '{"name":"PROGRAM.BAS","dialect":"gwbasic","text":"10 PRINT \\"Café\\";6*7\\n20 END"}',
  current:
    '{"name":"sum.tap","dialect":"oric1","text":"10 PRINT6+36","original":"FhYWJAAAAAAFDQUBAAALBQoAujYrMzYAAAAA"}',
  edited: 'false',
};
const RELEASED_LINKS = {
  listing:
    '#v1=eJyrVspLzE1VslIKCPJ3D3L01XNyDFbSUUrJTMxJTS4BiqeXJyUWZyYDxUpSK0AChgYKAUGefiEKMUrOiWmHV8YoWZtpmcfkGRkouPq5KNUCAP3PGGQ',
  tape: '#v1=eJyrVspLzE1VslIqLs3VK0ksUNJRSslMzElNLgGK5RdlJhsCRUpSK0BcQwOFgCBPvxAzbWMzoChQNj0zLzEHKOOWERnu5QgGbi6BoU5A2scpMN-xNCuyyLcqEiyhVAsA_9EglQ',
};
const RELEASED_TAPE = Buffer.from(JSON.parse(RELEASED_SLOTS.current).original, 'base64');

async function launch(profile: string) {
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: CHROMIUM,
    args: ['--disable-gpu'],
  });
  browser.setDefaultTimeout(60_000);
  onTestFinished(() => browser.close(), 60_000);
  return browser;
}

async function tabOf(context: BrowserContext, address: string) {
  const page = await context.newPage();
  await page.goto(address);
  await page.locator('.player[data-state]').waitFor();
  return page;
}

/** Keeps every tab's writes waiting, as a slow disk would, until the result is called. */
async function holdUpStorage(page: Page) {
  const hold = await page.evaluateHandle(async () => {
    const opening = indexedDB.open('typein-playground');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('programs', 'readwrite').objectStore('programs');
    const state = { isHeld: true };
    const spin = () => state.isHeld && (store.count().onsuccess = spin);
    spin();
    return state;
  });
  return () => hold.evaluate((state) => (state.isHeld = false));
}

const append = async (page: Page, text: string) => {
  await editorOf(page).press('Control+End');
  await page.keyboard.type(text);
};

describe.skipIf(!CHROMIUM)('the playground keeps', { timeout: 180_000 }, () => {
  const visit = useBrowser();
  const playground = () => exported(['--playground', '--dialect', 'gwbasic']);

  test('three programs from two tabs over a restart of the browser', async () => {
    const [address, profile] = [playground(), folderWith()];
    const before = await launch(profile);
    const first = await tabOf(before, address);
    await write(first, 'Oric-1', '10 PRINT "A"');
    const second = await tabOf(before, address);
    await choose(second, 'Bomber');
    await write(second, 'QBasic', 'PRINT "B"');
    await expectListed(first, 'Programs', ['PROGRAM-2.BAS', 'PROGRAM.BAS']);
    await editorText(first).toBe('10 PRINT "A"');
    await write(first, 'GW-BASIC', '10 PRINT "C"');
    await expectListed(second, 'Programs', ['PROGRAM-2.BAS', 'PROGRAM-3.BAS', 'PROGRAM.BAS']);
    await before.close();

    const page = await tabOf(await launch(profile), address);
    for (const [name, dialect, text] of [
      ['PROGRAM.BAS', 'oric1', '10 PRINT "A"'],
      ['PROGRAM-2.BAS', 'qbasic', 'PRINT "B"'],
      ['PROGRAM-3.BAS', 'gwbasic', '10 PRINT "C"'],
    ]) {
      await choose(page, `Open ${name}`);
      await editorText(page).toBe(text);
      expect(await page.getByLabel('Dialect').inputValue()).toBe(dialect);
    }
  });

  test('what two tabs do to one program, in turn or at once', async () => {
    const address = playground();
    const first = await visit(address);
    await editorOf(first).fill('10 REM');
    await expectListed(first, 'Programs', ['PROGRAM.BAS']);
    const second = await tabOf(first.context(), address);
    await append(second, ' BOTH');
    await editorText(first).toBe('10 REM BOTH');

    const release = await holdUpStorage(first);
    await append(first, ' ONE');
    await append(second, ' TWO');
    await release();
    await says(second, 'Both versions are kept');
    await editorText(first).toBe('10 REM BOTH ONE');
    await editorText(second).toBe('10 REM BOTH TWO');
    await expectListed(first, 'Programs', ['PROGRAM-2.BAS', 'PROGRAM.BAS']);
    await choose(first, 'Open PROGRAM-2.BAS');
    await editorText(first).toBe('10 REM BOTH TWO');
  });

  test('the last keys of a tab that closes before they are stored', async () => {
    const address = playground();
    const other = await visit(address);
    const page = await tabOf(other.context(), address);
    await editorOf(page).fill('10 REM');
    await expectListed(other, 'Programs', ['PROGRAM.BAS']);
    const release = await holdUpStorage(other);
    await append(page, ' LAST');
    await page.close();
    await release();
    await eventually(() => other.evaluate(() => Object.keys(localStorage).join())).toContain('unsaved');
    const next = await tabOf(other.context(), address);
    await editorText(next).toBe('10 REM LAST');
    await expectListed(next, 'Programs', ['PROGRAM.BAS']);
  });

  test('saved and added files over a reload, on the disk of their own program', async () => {
    const page = await visit(playground());
    await editorOf(page).fill(
      '10 OPEN "I",1,"IN.DAT":INPUT #1,A,B:OPEN "A",2,"OUT.DAT":PRINT #2,A*B:CLOSE:PRINT "DONE"',
    );
    await give(page, 'Open', { 'IN.DAT': '6,7\r\n' });
    await says(page, 'IN.DAT is not a program');
    await press(page, 'Run');
    await page.keyboard.type('SAVE "MINE":PRINT 11*11\n');
    await screenText(page).toContain('121');
    await page.reload();
    await expectListed(page, 'Disk', ['IN.DAT', 'MINE.BAS', 'OUT.DAT']);

    await press(page, 'Disk');
    expect(String(await downloaded(page, 'Download OUT.DAT'))).toBe(' 42 \r\n\x1a');
    await press(page, 'Delete MINE.BAS');
    await press(page, 'Delete');
    await give(page, 'Add files', { 'in.dat': '1,2\r\n' });
    await press(page, 'Cancel');
    expect(String(await downloaded(page, 'Download IN.DAT'))).toBe('6,7\r\n');
    await page.reload();
    await expectListed(page, 'Disk', ['IN.DAT', 'OUT.DAT']);
    await write(page, 'atmos', '10 CSAVE "TAPE":PRINT 6*7');
    await press(page, 'Run');
    await screenText(page).toContain('42');
    await expectListed(page, 'Disk', ['TAPE.TAP']);
  });

  test('renamed and copied programs, and brings a download of all into another browser', async () => {
    const address = playground();
    const page = await visit(address);
    await give(page, 'Open', { 'DATA.TXT': '1', 'GAME.BAS': '10 REM GAME' });
    await choose(page, 'Copy GAME.BAS');
    await press(page, 'Copy GAME.BAS');
    await press(page, 'Rename GAME-2.BAS');
    await page.keyboard.type('BEST\n');
    await press(page, 'Delete GAME-3.BAS');
    await press(page, 'Delete');
    await page.getByText('GAME-3.BAS', { exact: true }).waitFor({ state: 'detached' });
    const zip = await downloaded(page, 'Download all');
    expect(strFromU8(unzipSync(zip)['1 BEST.BAS/BEST.BAS'])).toBe('10 REM GAME');

    const elsewhere = await visit(address);
    await give(elsewhere, 'Open', { 'typein-programs.zip': zip });
    await press(elsewhere, 'Open BEST.BAS');
    await editorText(elsewhere).toBe('10 REM GAME');
    await expectListed(elsewhere, 'Disk', ['DATA.TXT', 'GAME.BAS']);
    await expectListed(elsewhere, 'Programs', ['BEST.BAS', 'GAME.BAS']);
  });

  test("the files of a zip, on its program's disk", async () => {
    const page = await visit(playground());
    const files = { 'game/GAME.BAS': strToU8("'$INCLUDE: 'N.BI'\nPRINT n * 6"), 'game/N.BI': strToU8('CONST n = 7') };
    await give(page, 'Open', { 'game.zip': zipSync(files) });
    await screenText(page).toContain('42');
    await expectListed(page, 'Disk', ['GAME.BAS', 'N.BI']);
  });

  test('work in a download when storage is full, and stores it once there is room', async () => {
    // Chromium remembers how much room it had, so the quota is set before any page has asked.
    const context = await launch(folderWith());
    const tools = await context.newCDPSession(context.pages()[0]);
    await tools.send('Storage.overrideQuotaForOrigin', { origin: 'file://', quotaSize: 200_000 });
    const page = await tabOf(context, playground());
    await editorOf(page).fill('10 REM PRECIOUS');
    const data = randomBytes(500_000);
    await give(page, 'Open', { 'BIG.DAT': data });
    await says(page, 'storage is full');
    const files = unzipSync(await downloaded(page, 'Download all'));
    expect(strFromU8(files['1 PROGRAM.BAS/PROGRAM.BAS'])).toBe('10 REM PRECIOUS');
    expect(data.equals(files['1 PROGRAM.BAS/disk/BIG.DAT'])).toBe(true);
    await press(page, 'Share');
    await says(page, 'but not its disk');

    await press(page, 'Disk');
    await press(page, 'Delete BIG.DAT');
    await press(page, 'Delete');
    await page.getByText('Kept', { exact: true }).waitFor();
  });

  test('several programs in the tab when storage is blocked, and says so at once', async () => {
    const page = await visit(playground());
    await page.addInitScript(() => {
      for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('denied', 'SecurityError');
          },
        });
    });
    await page.reload();
    await says(page, 'does not let the page keep anything');
    await write(page, 'GW-BASIC', '10 REM A');
    await write(page, 'GW-BASIC', '10 REM B');
    expect(strFromU8(unzipSync(await downloaded(page, 'Download all'))['2 PROGRAM.BAS/PROGRAM.BAS'])).toBe('10 REM A');
  });

  test("the first release's two slots, and opens its links", async () => {
    const address = playground();
    const page = await visit(address);
    await page.evaluate((slots) => {
      for (const [slot, json] of Object.entries(slots))
        localStorage.setItem(`typein:v1:${location.pathname}:${slot}`, json);
    }, RELEASED_SLOTS);
    await page.reload();
    await editorText(page).toBe('10 PRINT6+36');
    expect(await downloaded(page, 'Download')).toEqual(RELEASED_TAPE);
    await choose(page, 'Open PROGRAM.BAS');
    await editorText(page).toBe('10 PRINT "Café";6*7\n20 END');

    await page.goto(address + RELEASED_LINKS.listing);
    await screenText(page).toContain('Café 42');
    await page.goto(address + RELEASED_LINKS.tape);
    await editorText(page).toBe('10 PRINT6+36');
    await page.reload();
    await screenText(page).toContain('42');
    expect(await downloaded(page, 'Download')).toEqual(RELEASED_TAPE);
    await expectListed(page, 'Programs', ['PROGRAM.BAS', 'sum.tap']);
  });
});
