/** Where each key is wired. A position is #80 + 8 x column + row, as #208 gives it. */
import type { Key } from '#base/keyboard.ts';

export const NO_KEY = 0x38;

const FIRST_POSITION = 0x80;
const CONTROL = 0xa2;
const SHIFT = 0xa4;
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

/** A bit for the position's column, if it is in that row. */
export function columnBit(position: number, row: number): number {
  return position >= FIRST_POSITION && position % 8 === row ? 1 << ((position - FIRST_POSITION) >> 3) : 0;
}
