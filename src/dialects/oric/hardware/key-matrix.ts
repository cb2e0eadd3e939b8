/** Where each key is wired. A position is #80 + 8 x column + row, as #208 gives it. */
import type { Key } from '#base/keyboard.ts';

export const NO_KEY = 0x38;

const FIRST_POSITION = 0x80;
const CONTROL = 0xa2;
const SHIFT = 0xa4;
/** Alt stands for the Atmos's FUNCT key. */
export const MODIFIERS = [
  ['Shift', SHIFT],
  ['Ctrl', CONTROL],
  ['Alt', 0xa5],
] as const;
/** The codes that the keys give, column by column. The fifth column has the modifiers. */
const PLAIN = ['7jmk uy8', 'nt69,ihl', '5rb;.og0', 'vf4-\vpe/', '', '1\x1bz\0\b\x7fa\r', 'xq2\\\n]s', "3dc'\t[w="];
const SHIFTED = ['&\0\0\0\0\0\0*', '\0\0^(<', '%\0\0:>\0\0)', '\0\0$_\0\0\0?', '', '!', '\0\0@|\0}', '#\0\0"\0{\0+'];

export interface Chord {
  readonly key: number;
  readonly modifier: number;
}

function positionIn(columns: readonly string[], character: string): number | undefined {
  const column = columns.findIndex((keys) => keys.includes(character));
  return column < 0 ? undefined : FIRST_POSITION + 8 * column + columns[column].indexOf(character);
}

/** The keys to hold for a character. A capital needs no Shift, since the machine starts with CAPS on. */
export function chordOf(key: Key, code: number | undefined): Chord {
  const isControl = key.startsWith('Ctrl+');
  const character = (isControl ? key.slice(-1) : String.fromCharCode(code ?? 255)).toLowerCase();
  const shifted = positionIn(SHIFTED, character);
  const modifier = isControl ? CONTROL : shifted ? SHIFT : NO_KEY;
  return { key: positionIn(PLAIN, character) ?? shifted ?? NO_KEY, modifier };
}

/** The code that some keys give together. */
export function characterAt({ key, modifier }: Chord, hasCapitals: boolean): number {
  const [column, row] = [(key >> 3) & 7, key & 7];
  const plain = PLAIN[column].at(row) ?? '\0';
  const shifted = SHIFTED[column].charCodeAt(row) || plain.toUpperCase().charCodeAt(0);
  if (modifier === SHIFT) return shifted;
  const code = (hasCapitals ? plain.toUpperCase() : plain).charCodeAt(0);
  return modifier === CONTROL && code >= 64 ? code & 31 : code;
}

/** The ROM's table of codes by position: plain, with bit 7 for a letter that CAPS changes, and then with Shift. */
export function keyTable(): number[] {
  const codes = (modifier: number): number[] =>
    Array.from({ length: 64 }, (_, key) => characterAt({ key, modifier }, false));
  return [
    ...codes(NO_KEY).map((code) => (/[a-z]/.test(String.fromCharCode(code)) ? code | 0x80 : code)),
    ...codes(SHIFT),
  ];
}

/** A bit for the position's column, or none for no key. */
export function columnBit(position: number): number {
  return position >= FIRST_POSITION ? 1 << ((position - FIRST_POSITION) >> 3) : 0;
}
