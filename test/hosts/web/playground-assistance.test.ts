import { describe, test } from 'vitest';
import { CHROMIUM, exported, useBrowser } from './browser.ts';
import { editorOf, editorText, write } from './playground.ts';

describe.skipIf(!CHROMIUM)("the playground's editor", { timeout: 180_000 }, () => {
  const visit = useBrowser();

  test('explains, mends, completes and jumps', async () => {
    const page = await visit(exported(['--playground', '--dialect', 'atmos']));
    await write(page, 'Oric Atmos', '10 POKE 618,10:GOSUB 30\n20 PRNT 1\n30 REM <b>');
    await editorOf(page).getByText('618').hover();
    await page.locator('.cm-help', { hasText: 'no key click' }).waitFor();
    await editorOf(page).getByText('30').first().hover();
    await page.locator('.cm-help', { hasText: '30 REM <b>' }).waitFor();

    await page.locator('.cm-lint-marker-error').hover();
    await page.getByRole('button', { name: 'Change PRNT to PRINT' }).click();
    await editorText(page).toContain('20 PRINT 1');

    await editorOf(page)
      .getByText('30')
      .first()
      .click({ modifiers: ['Control'] });
    await page.keyboard.press('End');
    await page.keyboard.type('\n40 EXPL');
    await page.getByRole('option', { name: 'EXPLODE' }).waitFor();
    // CodeMirror takes no choice in the first moments after its list opens.
    await page.waitForTimeout(300);
    await page.keyboard.press('Tab');
    await page.keyboard.type(':A=P');
    await page.getByRole('option', { name: 'PEEK' }).waitFor();
    await page.keyboard.press('Enter');
    await editorText(page).toBe('10 POKE 618,10:GOSUB 30\n20 PRINT 1\n30 REM <b>\n40 EXPLODE:A=P\n');
  });
});
