/** The rules of the BASIC ten-liner contest. */
import type { Analysis, Finding } from '#engine/analysis/analysis.ts';
import type { Dialect } from '#engine/dialect.ts';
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
  readonly lines: readonly Pick<Analysis['lines'][number], 'number' | 'length'>[];
}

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

export function judgeTenLiner(analysis: Analysis, { language }: Dialect): { entry: TenLiner; warnings: Finding[] } {
  const warnings = analysis.statements.flatMap((placed): Finding[] => {
    const breach = breachIn(placed.statement, !!language?.statements.has('SUB'));
    return breach
      ? [{ ...placed.rangeOf(), severity: 'warning', message: `the contest's rules forbid ${breach}` }]
      : [];
  });
  const lines = analysis.lines.flatMap(({ number, length }) => (length > 0 ? { number, length } : []));
  const fits = (longest: number): boolean =>
    lines.length <= MOST_LINES && lines.every(({ length }) => length <= longest);
  const category = CATEGORIES.find(({ longestLine }) => fits(longestLine))?.name ?? null;
  return { entry: { category, lines }, warnings };
}
