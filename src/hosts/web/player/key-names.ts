/** From a browser's key events to typein's keys. What a key types counts, wherever the layout puts it. */
import { MODIFIED_KEYS, type Key } from '#base/keyboard.ts';
import type { KeyLayout } from '#engine/dialect.ts';
import { REWIND_KEY } from '#hosts/key-queue.ts';

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

// prettier-ignore
const RENAMED: Partial<Record<string, Key>> = {
  ArrowUp: 'Up', ArrowDown: 'Down', ArrowLeft: 'Left', ArrowRight: 'Right',
  Escape: 'Esc', Delete: 'Del', Insert: 'Ins', PageUp: 'PgUp', PageDown: 'PgDn', Cancel: 'Ctrl+C',
};

const SAME_NAME = /^(?:Enter|Tab|Backspace|Home|End|F[1-9]|F10)$/;

/** The browser keeps the keys that paste, and one that moves the focus out of the screen. */
const BROWSER_KEYS = ['Ctrl+V', 'Shift+Ins', 'Shift+Tab'];

/** The letter or digit at a key's place on an American keyboard. */
const americanOf = (code: string): string | undefined => /^(?:Key|Digit)(.)$/.exec(code)?.[1];

function characterOf({ key, code, ctrlKey, altKey }: Keystroke, layout: KeyLayout): Key | undefined {
  const isLatin = /^[a-z\d]$/i.test(key);
  // Windows gives AltGr as Ctrl and Alt together, and a Mac types characters with Alt.
  if (ctrlKey && !altKey) {
    const character = key < '\x80' ? key.toUpperCase() : americanOf(code);
    return character && /[@-_]/.test(character) ? `Ctrl+${character}` : undefined;
  }
  if (altKey && !ctrlKey && isLatin) return `Alt+${key.toUpperCase()}`;
  // A French keyboard's digits need Shift, and a Russian one has no A to F.
  return layout.adaptPress || (layout.pad && !isLatin) ? (americanOf(code) ?? key) : key;
}

function nameOf({ key, shiftKey, ctrlKey, altKey }: Keystroke): Key | undefined {
  const name = SAME_NAME.test(key) ? key : RENAMED[key];
  const modified = `${ctrlKey ? 'Ctrl' : altKey ? 'Alt' : shiftKey ? 'Shift' : ''}+${name}`;
  return MODIFIED_KEYS.test(modified) || [...BROWSER_KEYS, REWIND_KEY].includes(modified) ? modified : name;
}

/** @returns Undefined for a key that is left to the browser. */
export function keyOf(stroke: Keystroke, layout: KeyLayout): Key | undefined {
  if (stroke.metaKey) return undefined;
  const key = [...stroke.key].length === 1 ? characterOf(stroke, layout) : nameOf(stroke);
  return key !== undefined && BROWSER_KEYS.includes(key) ? undefined : key;
}
