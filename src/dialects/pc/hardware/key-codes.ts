/** The American PC keyboard: each key's scan code, and the bytes that the BIOS made of it. */
import type { Key } from '#base/keyboard.ts';
import type { CodePage } from './charset.ts';

/** Each run of keys counts up from its scan code. */
const PLAIN_RUNS = { 2: '1234567890-=', 16: 'qwertyuiop[]', 30: "asdfghjkl;'`", 43: '\\zxcvbnm,./', 57: ' ' };
const SHIFTED_RUNS = { 2: '!@#$%^&*()_+', 16: 'QWERTYUIOP{}', 30: 'ASDFGHJKL:"~', 43: '|ZXCVBNM<>?' };

type Codes = Readonly<Partial<Record<Key, number>>>;

function codesOfRuns(runs: Readonly<Record<number, string>>): Codes {
  const entries = Object.entries(runs).flatMap(([first, keys]) =>
    Array.from(keys, (key, index) => [key, Number(first) + index] as const),
  );
  return Object.fromEntries(entries);
}

function functionKeys(prefix: string, first: number): Codes {
  return Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`${prefix}F${index + 1}`, first + index]));
}

const CURSOR_KEYS = { Home: 71, Up: 72, PgUp: 73, Left: 75, Right: 77, End: 79, Down: 80, PgDn: 81, Ins: 82, Del: 83 };

const SHIFTED = codesOfRuns(SHIFTED_RUNS);

const SCAN_CODES: Codes = {
  ...codesOfRuns(PLAIN_RUNS),
  ...SHIFTED,
  ...CURSOR_KEYS,
  ...functionKeys('', 59),
  ...{ Esc: 1, Backspace: 14, Tab: 15, Enter: 28, Ctrl: 29, Shift: 42, Alt: 56 },
};

/** The second byte of each key that has no character. */
const EXTENDED_CODES: Codes = {
  ...CURSOR_KEYS,
  ...functionKeys('', 59),
  ...functionKeys('Shift+', 84),
  ...functionKeys('Ctrl+', 94),
  ...functionKeys('Alt+', 104),
  ...Object.fromEntries(Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => [`Alt+${letter}`, SHIFTED[letter]])),
  ...Object.fromEntries(Array.from('1234567890', (digit, index) => [`Alt+${digit}`, 120 + index])),
  ...{ 'Ctrl+@': 3, 'Shift+Tab': 15, 'Ctrl+Left': 115, 'Ctrl+Right': 116 },
  ...{ 'Ctrl+End': 117, 'Ctrl+PgDn': 118, 'Ctrl+Home': 119, 'Ctrl+PgUp': 132 },
};

const CHARACTERS: Readonly<Partial<Record<Key, string>>> = { Backspace: '\b', Tab: '\t', Enter: '\r', Esc: '\x1b' };

/** Their bits in the BIOS's flags. */
const MODIFIERS: Codes = { 'Shift+': 0x02, 'Ctrl+': 0x04, 'Alt+': 0x08 };
const MODIFIER = /^(?:Shift|Ctrl|Alt)\+/;

const unmodified = (key: Key): Key => key.replace(MODIFIER, '');

/** What a key gives with Ctrl. */
export const ctrl = (key: string): string => String.fromCharCode(key.charCodeAt(0) & 31);

export const CTRL_C = ctrl('C');

export const extended = (key: Key): string => String.fromCharCode(0, EXTENDED_CODES[key] ?? 0);

/** 0 for a character that has no key of its own. */
export const scanCodeOf = (key: Key): number => SCAN_CODES[unmodified(key)] ?? 0;

export const modifiersOf = (key: Key): number =>
  MODIFIERS[key in SHIFTED ? 'Shift+' : (MODIFIER.exec(key)?.[0] ?? '')] ?? 0;

/** A character, or a zero byte and a code. Undefined for a key that a PC lacks. */
export function bytesOf(key: Key, codePage: CodePage): string | undefined {
  if (key.length === 1) return codePage.fromUnicode(key);
  if (key in EXTENDED_CODES) return extended(key);
  if (/^Ctrl\+.$/.test(key)) return ctrl(key.slice(-1));
  return key === unmodified(key) ? CHARACTERS[key] : bytesOf(unmodified(key), codePage);
}
