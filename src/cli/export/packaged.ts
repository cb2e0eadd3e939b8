/** The parts of a page that come with typein. */
import { readFileSync } from 'node:fs';

const packaged = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

export const built = (name: string): string => packaged(`dist/web/${name}`);

/** A page is a copy of typein, of its fonts and of the libraries in its script. */
export function noticesFor(script: 'player' | 'playground' | 'display'): string {
  const fonts = packaged('docs/font-notices.md').replace(/^(?:#+ |```.*\n)/gm, '');
  return [packaged('LICENSE'), fonts, built(`${script}-notices.txt`)].join('\n\n');
}
