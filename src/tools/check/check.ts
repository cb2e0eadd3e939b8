/** Finds a program's faults without running it. */
import { InputError } from '#base/errors.ts';
import { DIALECTS } from '#dialects/index.ts';
import type { Analysis, AnalysisOptions, Finding } from '#engine/analysis/analysis.ts';
import { analyserOf } from '#engine/analysis/basic.ts';
import type { Guide } from '#engine/analysis/guide.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { judgeTenLiner, type TenLiner } from './ten-liner.ts';

export interface Examination extends Pick<Analysis, 'findings' | 'needs' | 'machine' | 'lines'> {
  readonly tenLiner?: TenLiner;
}

export interface CheckOptions extends AnalysisOptions {
  /** Also judges it as an entry for the ten-liner contest. */
  readonly tenLiner?: boolean;
}

/** A dialect with no analysis of its own gets what every BASIC has. */
export const guideTo = async (dialect: Dialect): Promise<Guide> =>
  (await dialect.analysis?.()) ?? { analyse: analyserOf(() => ({})) };

/** The findings come in the order of the file. @throws InputError when the file is not a program. */
export async function examineProgram(
  file: ProgramFile,
  dialect: Dialect,
  options: CheckOptions = {},
): Promise<Examination> {
  const { analyse } = await guideTo(dialect);
  const analysis = analyse(file, dialect, { dialects: DIALECTS, ...options });
  const contest = options.tenLiner && analysis.lines.length > 0 ? judgeTenLiner(analysis, dialect) : undefined;
  const findings = [...analysis.findings, ...(contest?.warnings ?? [])];
  findings.sort((a, b) => a.line - b.line || a.column - b.column);
  const { needs, machine, lines } = analysis;
  return { findings, needs, machine, lines, tenLiner: contest?.entry };
}

/** For an editor's margin. A file that is not a program has that as the fault of its first line. */
export async function checkProgram(
  file: ProgramFile,
  dialect: Dialect,
  options?: AnalysisOptions,
): Promise<readonly Finding[]> {
  try {
    return (await examineProgram(file, dialect, options)).findings;
  } catch (problem) {
    if (!(problem instanceof InputError)) throw problem;
    return [{ line: 1, column: 1, endColumn: 1, source: '', severity: 'error', message: problem.message }];
  }
}
