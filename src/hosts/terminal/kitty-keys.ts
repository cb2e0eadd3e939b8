/** The kitty keyboard protocol, in which a terminal also says when a key repeats and is let go. */
import { BREAK_KEY, MODIFIED_KEYS, type Key } from '#base/keyboard.ts';
import { REWIND_KEY } from '../key-queue.ts';
import { CSI } from './escapes.ts';
import { SCROLLING_KEYS } from './ui/theme.ts';

/** Every key as a sequence, with its kind of event, its shifted form and its text; and a word when the focus goes. */
export const KITTY_KEYS_ON = `${CSI}>31u${CSI}?1004h`;
export const KITTY_KEYS_OFF = `${CSI}?1004l${CSI}<u`;

export const [SHIFT, ALT, CTRL, SUPER] = [1, 2, 4, 8];
/** Keys that are no character are numbered in Unicode's private area. */
const PRIVATE_USE = /\p{Co}/u;
const LAST_CODE_POINT = 0x10ffff;

// prettier-ignore
const KEYS_BY_CODE: Partial<Record<number, Key>> = {
  9: 'Tab', 13: 'Enter', 27: 'Esc', 127: 'Backspace',
  // The numeric keypad.
  57414: 'Enter', 57417: 'Left', 57418: 'Right', 57419: 'Up', 57420: 'Down', 57421: 'PgUp', 57422: 'PgDn',
  57423: 'Home', 57424: 'End', 57425: 'Ins', 57426: 'Del',
  // The left modifiers, and the right.
  57441: 'Shift', 57442: 'Ctrl', 57443: 'Alt', 57447: 'Shift', 57448: 'Ctrl', 57449: 'Alt',
};

/** The keypad's characters, in order from this code. VS Code sends no text with them. */
const KEYPAD = { firstCode: 57399, characters: '0123456789./*-+\r=,' };
/** With Ctrl, this key is Break. */
const PAUSE = 57362;

const characterOf = (code: number): string => (code >= 32 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : '');

export const isCharacterCode = (code: number): boolean => /[^\p{Co}\p{Cc}]/u.test(characterOf(code));

/** The modifiers of any key's sequence, without Caps Lock and Num Lock. */
export function withModifiers(key: Key, modifiers: number): Key {
  const prefix = { [SHIFT]: 'Shift', [ALT]: 'Alt', [CTRL]: 'Ctrl' }[modifiers & (SHIFT | ALT | CTRL)];
  const modified = `${prefix}+${key}`;
  return MODIFIED_KEYS.test(modified) || modified === REWIND_KEY || modified in SCROLLING_KEYS ? modified : key;
}

/** The key of `CSI code:shifted:unlocalised ; modifiers ; text u`. */
export function keyOfCode([code, shifted, unlocalised]: number[], modifiers: number, text: number): Key | undefined {
  const named = KEYS_BY_CODE[code];
  if (named !== undefined) return withModifiers(named, modifiers);
  if (characterOf(text) !== '') return characterOf(text);
  if (code === PAUSE) return modifiers & CTRL ? BREAK_KEY : undefined;
  const character =
    KEYPAD.characters.charAt(code - KEYPAD.firstCode) || characterOf(modifiers & SHIFT && shifted ? shifted : code);
  if (character === '' || PRIVATE_USE.test(character) || modifiers & SUPER) return undefined;
  const capital = (characterOf(unlocalised) || character).toUpperCase();
  if (modifiers & CTRL) return /^[@-_]$/.test(capital) ? `Ctrl+${capital}` : undefined;
  return modifiers & ALT && MODIFIED_KEYS.test(`Alt+${capital}`) ? `Alt+${capital}` : character;
}
