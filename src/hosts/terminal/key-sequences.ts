/** The control sequences of keys that are no character, as xterm, rxvt, the Linux console and libuv write them. */
import type { Key } from '#base/keyboard.ts';
import { CTRL, keyOfCode, SHIFT, withModifiers } from './kitty-keys.ts';

/** `ESC [ [ A` is F1 to the Linux console and libuv. A `$` ends only their Shift+F11 and Shift+F12. */
export const SEQUENCE = /^\x1b(?:\[\[|\[|O)([0-?]*)(\$|[ -/]*[@-~])/;

// prettier-ignore
const KEYS_BY_LETTER: Partial<Record<string, Key>> = {
  A: 'Up', B: 'Down', C: 'Right', D: 'Left', H: 'Home', F: 'End', P: 'F1', Q: 'F2', R: 'F3', S: 'F4',
};

// prettier-ignore
const KEYS_BY_NUMBER: Partial<Record<number, Key>> = {
  1: 'Home', 2: 'Ins', 3: 'Del', 4: 'End', 5: 'PgUp', 6: 'PgDn', 7: 'Home', 8: 'End',
  11: 'F1', 12: 'F2', 13: 'F3', 14: 'F4', 15: 'F5', 17: 'F6', 18: 'F7', 19: 'F8', 20: 'F9', 21: 'F10',
};

/** The numbers of a VT220's F11 to F20, which libuv sends for Shift with F1 to F10. */
const SHIFTED_FUNCTION_KEYS = [23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
/** Elsewhere the first two are F11 and F12, which no machine here has. */
const LAST_REAL_KEY = 24;

/** Each parameter, split into its parts. One that is left out is 0. */
export function fieldsOf(parameters: string): number[][] {
  return `${parameters};;`.split(';').map((field) => field.split(':').map(Number));
}

/** A sequence that ends in `~`, or in `^` if Ctrl is down. */
function keyOfNumber(number: number, modifiers: number, isFromLibuv: boolean): Key | undefined {
  const shifted = isFromLibuv || number > LAST_REAL_KEY ? SHIFTED_FUNCTION_KEYS.indexOf(number) : -1;
  // As on a PC, Ctrl and Alt count for more than Shift.
  if (shifted >= 0) return withModifiers(`F${shifted + 1}`, modifiers || SHIFT);
  const key = KEYS_BY_NUMBER[number];
  return key && withModifiers(key, modifiers);
}

/** @param implied The modifiers that were written before the sequence, and not in it. */
export function keyOfSequence(sequence: RegExpExecArray, implied: number, isFromLibuv: boolean): Key | undefined {
  const [whole, parameters, final] = sequence;
  if (whole.startsWith('\x1b[[')) return withModifiers(`F${final.charCodeAt(0) - 64}`, implied);
  if (final === 'Z') return 'Shift+Tab';
  const [codes, [modifiersPlusOne], [text]] = fieldsOf(parameters);
  const modifiers = Math.max(modifiersPlusOne - 1, 0) | implied;
  if (final === 'u') return keyOfCode(codes, modifiers, text);
  if (final === '~') return keyOfNumber(codes[0], modifiers, isFromLibuv);
  if (final === '^') return keyOfNumber(codes[0], CTRL, isFromLibuv);
  const key = KEYS_BY_LETTER[final];
  return key && withModifiers(key, modifiers);
}
