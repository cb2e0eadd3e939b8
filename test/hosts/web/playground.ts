import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { eventually, press } from './browser.ts';

export const editorOf = (page: Page) => page.getByRole('textbox', { name: 'Program', exact: true });

export const editorText = (page: Page) =>
  eventually(async () => (await page.locator('.cm-line').allTextContents()).join('\n'));

export const says = (page: Page, words: string) => page.getByRole('alert').getByText(words).waitFor();

export async function write(page: Page, dialect: string, text: string) {
  await press(page, 'New');
  await page.getByLabel('Dialect').selectOption(dialect);
  await editorOf(page).fill(text);
}

export async function choose(page: Page, entry: string) {
  await press(page, 'Programs');
  await press(page, entry);
}

/** The names in the Programs panel or the Disk panel. */
export async function expectListed(page: Page, panel: 'Programs' | 'Disk', names: string[]) {
  await press(page, panel);
  await eventually(async () => (await page.locator('dialog[open] li b').allTextContents()).sort()).toEqual(names);
  await page.keyboard.press('Escape');
}

export async function give(page: Page, button: string, files: Record<string, string | Uint8Array>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles(
    Object.entries(files).map(([name, bytes]) => ({ name, mimeType: '', buffer: Buffer.from(bytes) })),
  );
}

export async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path());
}
