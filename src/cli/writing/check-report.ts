/** What `check` prints. */
import type { Finding } from '#engine/analysis/analysis.ts';
import type { Examination } from '#tools/check/check.ts';
import { CATEGORIES, MOST_LINES, type TenLiner } from '#tools/check/ten-liner.ts';

/** How much of a very long line is shown on each side of the caret. */
const MOST_CONTEXT = 260;

export interface Checked extends Omit<Examination, 'lines'> {
  readonly file: string;
  readonly dialect: string;
}

export const errorsIn = ({ findings }: Checked): number =>
  findings.filter(({ severity }) => severity === 'error').length;

const counted = (count: number, noun: string): string => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;

function describe(file: string, { line, column, severity, message, suggestion, source }: Finding): string[] {
  const start = Math.max(0, column - MOST_CONTEXT);
  return [
    `${file}:${line}:${column}: ${severity === 'warning' ? 'warning: ' : ''}${message}`,
    `  ${source
      .slice(start, column + MOST_CONTEXT)
      .replace(/[\t\n]/g, ' ')
      .trimEnd()}`,
    `  ${'^'.padStart(column - start)}`,
    ...(suggestion ? [`  ${suggestion}`] : []),
  ];
}

export const findingLines = ({ file, findings }: Checked): string[] => findings.flatMap((each) => describe(file, each));

export function tenLinerLines({ tenLiner }: Checked): string[] {
  return (tenLiner?.lines ?? []).map(({ number, length }, index) => {
    const strictest = CATEGORIES.find(({ longestLine }) => length <= longestLine);
    const note = strictest === CATEGORIES[0] ? '' : strictest ? `, needs ${strictest.name}` : ', too long';
    return `line ${String(number ?? index + 1).padStart(5)}: ${String(length).padStart(3)} characters${note}`;
  });
}

function verdictOn({ category, lines }: TenLiner): string {
  if (category) return `fits ${category}`;
  return `fits no category: ${lines.length > MOST_LINES ? `it has ${lines.length} lines` : 'a line is too long'}`;
}

export function summaryOf(checked: Checked): string {
  const { file, dialect, machine, findings, needs, tenLiner } = checked;
  const errors = errorsIn(checked);
  const parts = [
    machine ? `${dialect} as ${machine}` : dialect,
    counted(errors, 'error'),
    findings.length > errors && counted(findings.length - errors, 'warning'),
    needs.length > 0 && `needs ${needs.join(' and ')}`,
    tenLiner && verdictOn(tenLiner),
  ];
  return `${file}: ${parts.filter(Boolean).join(', ')}`;
}
