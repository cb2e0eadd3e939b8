/** For a program that could be a ten-liner, each line's length beside the contest's limit. */
import { CATEGORIES, MOST_LINES } from '../check/ten-liner.ts';
import type { Document } from './document.ts';

export interface LineLength {
  /** The end of the line's row. */
  readonly offset: number;
  /** As in `72/80`. */
  readonly label: string;
  readonly explanation: string;
}

export function lineLengthsIn({ analysis, text }: Document): LineLength[] {
  const lines = analysis.lines.filter(({ length }) => length > 0);
  if (lines.length > MOST_LINES || lines.some(({ number }) => number === undefined)) return [];
  return lines.map(({ row, length }) => {
    const category = CATEGORIES.find(({ longestLine }) => length <= longestLine);
    const { name, longestLine } = category ?? CATEGORIES[CATEGORIES.length - 1];
    const explanation = `This line ${category ? 'fits' : 'is too long for'} the ten-liner contest's ${name}.`;
    return { offset: text.spanOfRow(row - 1).end, label: `${length}/${longestLine}`, explanation };
  });
}
