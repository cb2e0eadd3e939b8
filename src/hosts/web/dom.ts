/** Elements are built, never parsed from HTML, so that a program's text and name stay text. */
import { CONTENTS_ID } from './contents.ts';

/** Outlines on a grid of 24 by 24. */
const ICONS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  restart: 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 5.5',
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
  toEditor: 'M20 12H9M13 7l-5 5 5 5M4 5v14',
};

export type IconName = keyof typeof ICONS;

const SVG = 'http://www.w3.org/2000/svg';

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
  target.title = target.ariaLabel = words;
}

export function button(name: IconName, words: string, act: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button' });
  label(made, name, words);
  made.addEventListener('click', act);
  return made;
}

export function readContents(): unknown {
  return JSON.parse(document.getElementById(CONTENTS_ID)?.textContent ?? '');
}
