import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run } from '../../support/machine.ts';
import { ROOT } from '../../support/command.ts';
import { CHROMIUM, eventually, press, screenText, useBrowser } from '../web/browser.ts';
import { served } from './served.ts';

describe.skipIf(!CHROMIUM)('--display browser', { timeout: 180_000 }, () => {
  const visit = useBrowser();

  test('plays Jump in true pixels, through a reload, and saves it in the real folder', async () => {
    const { address, cwd, exitCode } = await served(['jump', '--stay', '--speed', '4']);
    const page = await visit(address, { offline: false });
    await screenText(page).toContain('Tees left: 14');
    for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await screenText(page).toContain('Tees left: 13');

    await page.reload();
    await screenText(page).toContain('Tees left: 13');
    const jump = readFileSync(join(ROOT, 'programs', 'JUMP.BAS'));
    const keys = '{Right}{Enter}{Down}{Down}{Enter}{Wait 5}{Stop}';
    const { pixels, palette } = run('gwbasic', jump, { keys }).session.picture();
    const expected = Array.from(pixels, (dot) => palette[dot]).join();
    const drawn = () =>
      page.locator('canvas').evaluate((canvas) => {
        const { buffer } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
        const bytes = new DataView(buffer);
        return Array.from({ length: buffer.byteLength / 4 }, (_, dot) => bytes.getUint32(dot * 4) >>> 8).join();
      });
    await eventually(async () => (await drawn()) === expected).toBe(true);

    await press(page, 'Pause');
    await page.locator('[data-state=paused]').waitFor();
    await press(page, 'Resume');
    await page.locator('[data-state=running]').waitFor();
    await page.keyboard.press('Escape');
    await screenText(page).toMatch(/^Ok/m);
    await page.keyboard.type('SAVE "MINE",A\n', { delay: 60 });
    await screenText(page).toMatch(/MINE",A\nOk/);
    await page.keyboard.type('SYSTEM\n', { delay: 60 });
    await page.getByText('The program has ended.').waitFor();
    expect(await exitCode).toBe(0);
    expect(readFileSync(join(cwd, 'MINE.BAS'), 'latin1')).toContain('Tees left');
  });

  test('turns away a tab without the secret, and a page of another origin that has it', async () => {
    const { address } = await served(['jump']);
    const own = await visit(address, { offline: false });
    const stranger = await own.context().newPage();
    expect((await stranger.goto(new URL(address).origin))?.status()).toBe(403);
    // The same server under another name is another origin.
    expect((await stranger.goto(address.replace('127.0.0.1', 'localhost')))?.status()).toBe(403);
    const tryToConnect = (url: string) =>
      new Promise((resolve) =>
        Object.assign(new WebSocket(url), { onopen: () => resolve('open'), onerror: () => resolve('refused') }),
      );
    expect(await stranger.evaluate(tryToConnect, address.replace('http', 'ws'))).toBe('refused');
    await screenText(own).toContain('Tees left: 14');
  });
});
