/** RENUM. A stored line number always takes three bytes, so every place in the program stays where it was. */
import type { Line } from '#engine/program/line-store.ts';
import { renumberedLines, type LineNotation } from '#engine/program/renumbering.ts';
import { HIGHEST_LINE } from '../basic/program.ts';
import type { GwBasic } from './basic.ts';
import { lineNumberIn, storeLineNumber } from './constants.ts';

export const STORED_LINE_NUMBERS: LineNotation = {
  highest: HIGHEST_LINE,
  read: ({ text }) => lineNumberIn(text),
  write: storeLineNumber,
};

/** Variables, open files and CONT outlast it. */
export function renumber(basic: GwBasic, first: number, from: number, step: number): void {
  const onMissing = (missing: number, { number }: Line): void =>
    basic.console.list(`Undefined line ${missing} in ${number}`);
  basic.program.replace(renumberedLines(basic, STORED_LINE_NUMBERS, { first, from, step, onMissing }));
  basic.runtime.programRenumbered();
}
