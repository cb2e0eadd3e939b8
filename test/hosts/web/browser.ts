import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { folderWith, typein } from '../../support/command.ts';

const PATIENCE = 60_000;

export const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find(existsSync);

export const PHONE = { viewport: { width: 390, height: 750 }, isMobile: true, hasTouch: true };

/** Runs `typein export`, and gives the page's address. */
export function exported(args: string[], files: Parameters<typeof folderWith>[0] = {}) {
  const cwd = folderWith(files);
  expect(typein(['export', ...args, 'page.html'], { cwd })).toMatchObject({ status: 0 });
  return pathToFileURL(join(cwd, 'page.html')).href;
}

/** One browser for a whole suite. A page that throws, or asks the network for anything, fails its test. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu'] });
  }, PATIENCE);
  afterAll(() => browser?.close(), PATIENCE);

  return async function visit(address: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({ viewport: { width: 1100, height: 600 }, offline: true, ...options });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    const isLocal = (url: string) => url === address || /^(?:file|data|blob):/.test(url);
    page.on('request', (request) => isLocal(request.url()) || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    }, PATIENCE);
    await page.goto(address);
    await page.locator('.player[data-state]').waitFor();
    return page;
  };
}

export const eventually = <Value>(look: () => Promise<Value>) => expect.poll(look, { timeout: PATIENCE });

/** As a screen reader is given it. */
export const screenText = (page: Page) => eventually(() => page.getByLabel('Screen text').textContent());

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export const pngOfCanvas = async (page: Page) =>
  Buffer.from((await page.locator('canvas').evaluate((canvas) => canvas.toDataURL())).split(',')[1], 'base64');
