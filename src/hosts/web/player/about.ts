/** The dialog that tells of the page: its author's instructions if it has any, and what it is made with. */
import { NOTICES_ID } from '../contents.ts';
import { button, element, openDialog } from '../dom.ts';

const SUMMARY =
  'typein runs the BASIC of 1980s magazines as the real machines did, with no ROM or DOS. This page works offline.';

function credits(): HTMLElement[] {
  const notices = document.getElementById(NOTICES_ID)?.textContent ?? '';
  return [element('p', {}, SUMMARY), element('pre', { class: 'notices' }, notices)];
}

export function showAbout(): void {
  openDialog('Made with typein', element('div', { tabindex: '0' }, ...credits()));
}

export function showInstructions(title: string, text: string): void {
  const about = element('details', {}, element('summary', {}, 'Made with typein'), ...credits());
  const play = button('play', 'Play', () => dialog.close());
  play.className = 'primary';
  const body = element('div', { tabindex: '0' }, element('pre', { class: 'instructions' }, text), about);
  const dialog = openDialog(title, body, element('footer', {}, play));
  // The text has the focus so that the arrows scroll it, and Enter plays from there too.
  body.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.target !== body) return;
    event.preventDefault();
    dialog.close();
  });
  body.focus();
}
