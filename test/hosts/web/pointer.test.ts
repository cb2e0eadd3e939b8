import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CLICKS } from '../mouse-program.ts';
import { CHROMIUM, exported, PHONE, screenText, useBrowser } from './browser.ts';

/** The middle of a cell of the text screen, counted from 1, in the page's pixels. */
async function placeOf(page: Page, column: number, row: number) {
  const { x, y, width, height } = (await page.locator('canvas').boundingBox())!;
  return [x + ((column - 0.5) * width) / 80, y + ((row - 0.5) * height) / 25] as const;
}

describe.skipIf(!CHROMIUM)('a page', () => {
  const visit = useBrowser();

  async function ready(options = {}) {
    const page = await visit(exported(['CLICKS.BAS'], { 'CLICKS.BAS': CLICKS }), options);
    await screenText(page).toContain('BEFORE');
    expect(await page.locator('canvas.pointed').count()).toBe(0);
    await page.keyboard.press('x');
    await page.locator('canvas.pointed').waitFor();
    return page;
  }

  test('passes on the mouse and a gamepad', async () => {
    const page = await ready();
    await page.mouse.click(...(await placeOf(page, 70, 20)), { button: 'right' });
    await screenText(page).toContain('CLICK 2  70  20 .');
    await page.evaluate(() => {
      Object.assign(navigator, { getGamepads: () => [null, { axes: [-1, 0], buttons: [{ pressed: true }] }] });
      dispatchEvent(new Event('gamepadconnected'));
    });
    await screenText(page).toContain('FIRE 1 .');
  });

  test('takes a finger for the left button', async () => {
    const page = await ready(PHONE);
    await page.touchscreen.tap(...(await placeOf(page, 10, 5)));
    await screenText(page).toContain('CLICK 1  10  5 .');
  });
});
