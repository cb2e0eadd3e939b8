/** The parts of a page that come with typein. */
import { readFileSync } from 'node:fs';
import type { Page } from '#hosts/web/page.ts';

const STYLE_SHEETS = {
  display: ['player'],
  player: ['player', 'rewind'],
  playground: ['player', 'rewind', 'playground'],
};

const packaged = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

export function partsOf(page: keyof typeof STYLE_SHEETS): Pick<Page, 'style' | 'script' | 'notices'> {
  const fonts = packaged('docs/font-notices.md').replace(/^(?:#+ |```.*\n)/gm, '');
  return {
    style: STYLE_SHEETS[page].map((name) => packaged(`dist/web/${name}.css`)).join(''),
    script: packaged(`dist/web/${page}.js`),
    // A page is a copy of typein, of its fonts and of the libraries in its script.
    notices: [packaged('LICENSE'), fonts, packaged(`dist/web/${page}-notices.txt`)].join('\n\n'),
  };
}
