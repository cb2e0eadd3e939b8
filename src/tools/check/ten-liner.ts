/** The rules of the BASIC ten-liner contest. */
import type { Remark } from '#engine/adviser.ts';
import { startOf } from '#engine/compile/dry-compile.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import type { Statement } from '#engine/program/language.ts';

export const MOST_LINES = 10;
export const CATEGORIES = [
  { name: 'PUR-80', longestLine: 80 },
  { name: 'PUR-120', longestLine: 120 },
  { name: 'EXTREME-256', longestLine: 256 },
] as const;

/** `!` and `&` are the Oric's hooks. */
const MACHINE_CODE = /^(?:CALLS?|USR\d?|[!&])$/;
const LOADING = /^(?:CLOAD|RECALL|LOAD|BLOAD|CHAIN|MERGE|OPEN)$/;

export interface TenLiner {
  /** The strictest that it fits, if any. */
  readonly category: string | null;
  readonly lines: readonly { readonly number: number | undefined; readonly length: number }[];
}

/** With its number, and as it is written: `?` is one character. */
export const typedLength = (text: string): number => [...text.trim()].length;

function breachIn({ keyword = '', lexemes, operands }: Statement, hasSubs: boolean): string | undefined {
  const first = operands.at(0);
  const runsFile = keyword === 'RUN' && (first?.kind === 'string' || first?.text.endsWith('$'));
  if (runsFile || LOADING.test(keyword)) return 'loading from tape or disk';
  // Where there are SUBs, CALL is for them.
  const isMachineCode = hasSubs
    ? keyword === 'CALL' && first?.text === 'ABSOLUTE'
    : lexemes.some(({ kind, text }) => kind === 'word' && MACHINE_CODE.test(text));
  return isMachineCode ? 'machine code' : undefined;
}

function forbiddenIn({ places, language }: Interpreter): Remark[] {
  return [...places.from(places.start)].flatMap(([{ line }, statement]) => {
    const breach = breachIn(statement, language.statements.has('SUB'));
    return breach ? { line, offset: startOf(statement), message: `the contest's rules forbid ${breach}` } : [];
  });
}

export function judgeTenLiner(
  basic: Interpreter,
  lengthOf: (line: number) => number,
): { entry: TenLiner; warnings: Remark[] } {
  const lines = basic.program.lines
    .map(({ number }, index) => ({ number, length: lengthOf(index) }))
    .filter(({ length }) => length > 0);
  const fits = (longest: number): boolean =>
    lines.length <= MOST_LINES && lines.every(({ length }) => length <= longest);
  const category = CATEGORIES.find(({ longestLine }) => fits(longestLine))?.name ?? null;
  return { entry: { category, lines }, warnings: forbiddenIn(basic) };
}
