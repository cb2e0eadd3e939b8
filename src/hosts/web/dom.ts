/** Elements are built, never parsed from HTML, so that a program's text and name stay text. */
import type { ProgramFile } from '#engine/computer.ts';
import { CONTENTS_ID } from './contents.ts';

/** Outlines on a grid of 24 by 24. */
const ICONS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  restart: 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 5.5',
  rewind: 'M11 6l-8 6 8 6zM21 6l-8 6 8 6z',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  sound: 'M4 9v6h4l5 4V5L8 9zM17 8a6 6 0 0 1 0 8',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 9.5l4 5M21 9.5l-4 5',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  about: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8v.01',
  keyboard: 'M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8',
  arrow: 'M6 15l6-6 6 6',
  prompt: 'M5 7l5 5-5 5M13 17h6',
  open: 'M3 19V5h6l2 3h10v11z',
  save: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  share: 'M12 15V4M7 9l5-5 5 5M5 15v5h14v-5',
  close: 'M6 6l12 12M18 6L6 18',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.01',
  disk: 'M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6',
  printer: 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  programs: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  add: 'M12 5v14M5 12h14',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  monitor: 'M3 5h18v12H3zM9 21h6',
};

export type IconName = keyof typeof ICONS;

const SVG = 'http://www.w3.org/2000/svg';
const DOWNLOAD_MILLISECONDS = 60_000;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function icon(name: IconName): SVGElement {
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.setAttribute('aria-hidden', 'true');
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', ICONS[name]);
  return picture;
}

/** The style sheet decides where there is room for the words. */
export function label(target: HTMLButtonElement, name: IconName, words: string): void {
  target.replaceChildren(icon(name), element('span', {}, words));
  target.title = words;
  target.setAttribute('aria-label', words);
}

export function button(name: IconName, words: string, act: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button' });
  label(made, name, words);
  made.addEventListener('click', act);
  return made;
}

export function download({ name, bytes }: ProgramFile): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** The dialog is gone once it is closed. It has no form, since a sandboxed frame submits none. */
function showModal(attributes: Record<string, string>, ...content: (Node | string)[]): HTMLDialogElement {
  const dialog = element('dialog', attributes, ...content);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

export function openDialog(title: string, ...content: (Node | string)[]): HTMLDialogElement {
  const close = button('close', 'Close', () => dialog.close());
  const dialog = showModal({ 'aria-label': title }, element('header', {}, element('h2', {}, title), close), ...content);
  return dialog;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Asks before something is done that cannot be undone. */
export function confirmed(question: string, verb: string): Promise<boolean> {
  const [no, yes] = [element('button', { autofocus: '' }, 'Cancel'), element('button', { class: 'grave' }, verb)];
  const dialog = showModal(
    { class: 'question', 'aria-label': question },
    element('p', {}, question),
    element('footer', {}, no, yes),
  );
  no.addEventListener('click', () => dialog.close());
  yes.addEventListener('click', () => dialog.close(verb));
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === verb)));
}

export function readContents(): unknown {
  return JSON.parse(document.getElementById(CONTENTS_ID)?.textContent ?? '');
}
