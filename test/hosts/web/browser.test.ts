import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { encodePng } from '#media/png.ts';
import { folderWith, ROOT, typein } from '../../support/command.ts';
import { run } from '../../support/machine.ts';
import { CHROMIUM, eventually, exported, PHONE, pngOfCanvas, press, screenText, useBrowser } from './browser.ts';

if (!CHROMIUM) process.stderr.write('Skipped the tests of web pages in a browser: there is no chromium on the PATH.\n');

const MARKUP = `</script><img src=x onerror=alert(1)><!-- '&amp;`;
const AWKWARD_NAME = `<b>&amp;'x.bas`;

/** Stands for a PNG's size and colours, however they are stored. */
function dotsOf(png: Uint8Array) {
  const { width, height, data, palette, channels } = decode(png);
  const colours = new Uint8Array(width * height * 3).map((_, index) => {
    const [dot, part] = [Math.floor(index / 3), index % 3];
    return palette ? palette[data[dot]][part] : data[dot * channels + part];
  });
  return `${width}x${height} ${createHash('sha1').update(colours).digest('hex')}`;
}

function screenshotOf(args: string[]) {
  const cwd = folderWith();
  typein(['run', ...args, '--screenshot', 'shot.png'], { cwd });
  return dotsOf(readFileSync(join(cwd, 'shot.png')));
}

describe.skipIf(!CHROMIUM)('in Chromium', { timeout: 180_000 }, () => {
  const visit = useBrowser();

  describe('the player', () => {
    test.each([
      ['bomber', '3{Enter}{Wait 12}{Space}{Wait 2}{Stop}'],
      ['jump', '{Right}{Enter}{Down}{Down}{Enter}{Wait 5}{Stop}'],
    ])('draws %s as --screenshot does', async (game, keys) => {
      const args = [game, '--seed', '7', '--keys', keys];
      const page = await visit(exported([...args, '--speed', 'max']));
      await page.getByText('The program has ended.').waitFor();
      expect(dotsOf(await pngOfCanvas(page))).toBe(screenshotOf(args));
    });

    test('plays Bomber, with sound after the first key', async () => {
      const page = await visit(exported(['bomber', '--speed', '4']));
      await page.evaluate(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (when) {
          document.body.dataset.heard = 'yes';
          start.call(this, when);
        };
      });
      await screenText(page).toContain('LEVEL (1-9)?');
      await page.keyboard.type('3\n');
      await eventually(async () => {
        await page.keyboard.press('Space');
        return page.getByLabel('Screen text').textContent();
      }).toMatch(/SCORE +[1-9]/);
      await page.locator('[data-heard]').waitFor();
    });

    test("plays Jump with a phone's keys", async () => {
      const page = await visit(exported(['jump', '--speed', '4']), PHONE);
      await screenText(page).toMatch(/Pick a tee[^]*Tees left: 14/);
      for (const name of ['Right', 'Enter', 'Down', 'Down', 'Enter'])
        await page.getByLabel(name, { exact: true }).tap();
      await screenText(page).toContain('Tees left: 13');
    });

    test("plays Bowling with a phone's keypad", async () => {
      const page = await visit(exported(['bowling', '--speed', '4']), PHONE);
      const program = readFileSync(join(ROOT, 'programs', 'bowling.asm'));
      let keys = '{Wait 3}';
      for (const key of '213F') {
        const { session } = run('chip8', program, { name: 'bowling.asm', keys: `${keys}{Stop}` });
        const expected = dotsOf(encodePng(session.picture()));
        await eventually(async () => dotsOf(await pngOfCanvas(page))).toBe(expected);
        await page.getByLabel(key, { exact: true }).tap();
        keys += `${key}{Wait 3}`;
      }
    });

    test('keeps a key down until it is let go, and takes typed text', async () => {
      const watch = '10 PRINT "GO"\n20 IF PEEK(520)=56 THEN 20\n30 WAIT 50:IF PEEK(520)<>56 THEN PRINT "HELD"\n';
      const program = `${watch}40 IF PEEK(520)<>56 THEN 40\n50 K$=KEY$:INPUT A$:PRINT "<";A$;">"`;
      const page = await visit(exported(['a.bas', '--dialect', 'atmos'], { 'a.bas': program }));
      await screenText(page).toContain('GO');
      await page.keyboard.down('a');
      await screenText(page).toContain('HELD');
      await page.keyboard.up('a');
      await screenText(page).toContain('?');
      await page.keyboard.insertText('HI\n');
      await screenText(page).toContain('<HI>');
    });

    test('reads included files, keeps markup as text, and obeys its buttons in a tight loop', async () => {
      const program = `10 OPEN "I",1,"DATA.TXT":LINE INPUT #1,A$:PRINT A$:PRINT "${MARKUP}"\n20 GOTO 20`;
      const files = { [AWKWARD_NAME]: program, 'data.txt': 'from the disk\r\n' };
      const page = await visit(exported([AWKWARD_NAME, '--include', 'data.txt', '--speed', 'max'], files));
      await screenText(page).toBe(`from the disk\n${MARKUP}`);
      expect(await page.getByRole('heading').textContent()).toBe(`<b>&amp;'x`);
      await press(page, 'Pause');
      await press(page, 'Full screen');
      await page.locator('.player:fullscreen').waitFor();
      await press(page, 'Resume');
      await page.keyboard.press('Control+c');
      await screenText(page).toContain('Break in 20');
      await press(page, 'Run again');
      await screenText(page).toBe(`from the disk\n${MARKUP}`);
    });
  });
});
