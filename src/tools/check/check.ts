/** Finds a program's faults without running it. */
import { InputError } from '#base/errors.ts';
import { needsOf } from '#dialects/chip8/needs.ts';
import type { Remark, Severity } from '#engine/adviser.ts';
import { interpreterOf } from '#engine/basic-computer.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import { ListingError } from '#engine/listing/listing.ts';
import { decodeText } from '#engine/listing/text.ts';
import { Session, type Settings } from '#session/session.ts';
import { adviserFor } from './advisers.ts';
import { Faults } from './faults.ts';
import { Positions, type NumberedRow, type Position } from './positions.ts';
import { mistypedNames, unclosedStrings } from './quiet-slips.ts';
import { judgeTenLiner, typedLength, type TenLiner } from './ten-liner.ts';

export interface Finding extends Position {
  readonly severity: Severity;
  readonly message: string;
  readonly suggestion?: string;
}

export interface Examination {
  /** In the order of the file. */
  readonly findings: Finding[];
  /** What the program needs that typein lacks. */
  readonly needs: string[];
  /** How many lines of BASIC it has. */
  readonly lines: number;
  readonly tenLiner?: TenLiner;
}

export interface CheckOptions extends Pick<Settings, 'codePage' | 'onNotice'> {
  /** Also judges it as an entry for the ten-liner contest. */
  readonly tenLiner?: boolean;
}

/** A mistyped line number puts its line somewhere else, or in the place of another. */
function misnumbered(rows: readonly NumberedRow[]): Finding[] {
  const seen = new Set<number>();
  return rows.flatMap(({ number, row, source }, index) => {
    const before = rows[index - 1]?.number ?? -1;
    const isRepeated = seen.has(number);
    seen.add(number);
    if (!isRepeated && number > before) return [];
    const message = `line ${number} ${isRepeated ? 'replaces an earlier one' : `is out of order, after ${before}`}`;
    return { line: row, column: source.search(/\S/) + 1, source, severity: 'warning', message };
  });
}

function examineBasic(basic: Interpreter, file: ProgramFile, dialect: Dialect, options: CheckOptions): Examination {
  const adviser = adviserFor(basic);
  const positions = new Positions(basic, adviser, file);
  const faults = new Faults(dialect, basic, adviser, positions);
  const faulty = new Set(faults.problems.map(({ place }) => place));
  const lacking = new Map(
    [...basic.places.from(basic.places.start)].flatMap(([place, statement]) => {
      const what = adviser.lacking?.(place, statement, faulty.has(place));
      return what ? [[place, what] as const] : [];
    }),
  );
  const errors = faults.problems.filter(({ place }) => !lacking.has(place));
  const faultyLines = new Set(errors.map(({ place }) => place.line));
  const lengthOf = (line: number): number => typedLength(positions.rowOf(line).typed);
  const contest = options.tenLiner ? judgeTenLiner(basic, lengthOf) : undefined;
  const warnings: Remark[] = [
    ...Array.from(lacking, ([{ line, offset }, what]) => ({
      line,
      offset,
      message: `this needs ${what}, which typein does not have`,
    })),
    ...[...mistypedNames(basic), ...unclosedStrings(basic)].filter(({ line }) => !faultyLines.has(line)),
    ...(adviser.warnings?.(lengthOf) ?? []),
    ...(contest?.warnings ?? []),
  ];
  const findings: Finding[] = [
    ...errors.map((problem) => ({
      ...positions.of(problem.place.line, problem.offset),
      severity: faults.severityOf(problem),
      ...faults.wordingOf(problem),
    })),
    ...warnings.map(({ line, offset, ...wording }) => ({
      ...positions.of(line, offset),
      severity: 'warning' as const,
      ...wording,
    })),
    ...misnumbered(positions.numbered),
  ];
  findings.sort((a, b) => a.line - b.line || a.column - b.column);
  return {
    findings,
    needs: [...new Set(lacking.values())],
    lines: basic.program.lines.length,
    tenLiner: contest?.entry,
  };
}

/** The lines that a refusal to load names, as an assembler's does. */
function refusalOf(problem: InputError, { name, bytes }: ProgramFile): Finding[] | undefined {
  if (problem instanceof ListingError) return problem.faults.map((fault) => ({ ...fault, severity: 'error' }));
  const { message } = problem;
  const match = message.startsWith(name) && /^:(\d+): (.*)/s.exec(message.slice(name.length));
  if (!match) return undefined;
  const line = Number(match[1]);
  const source = decodeText(bytes).split(/\r\n?|\n/)[line - 1] ?? '';
  return [{ line, column: Math.max(0, source.search(/\S/)) + 1, source, severity: 'error', message: match[2] }];
}

/** @throws InputError when the file is not a program. */
export function examineProgram(file: ProgramFile, dialect: Dialect, options: CheckOptions = {}): Examination {
  const { computer } = new Session({ dialect, codePage: options.codePage, onNotice: options.onNotice });
  try {
    computer.load(file);
  } catch (problem) {
    const refusal = problem instanceof InputError && refusalOf(problem, file);
    if (!refusal) throw problem;
    return { findings: refusal, needs: [], lines: 0 };
  }
  const basic = interpreterOf(computer);
  if (!basic) return { findings: [], needs: needsOf(computer), lines: 0 };
  return examineBasic(basic, file, dialect, options);
}

/** For an editor's margin. A file that is not a program has that as the fault of its first line. */
export function checkProgram(file: ProgramFile, dialect: Dialect): Finding[] {
  try {
    return examineProgram(file, dialect).findings;
  } catch (problem) {
    if (!(problem instanceof InputError)) throw problem;
    return [{ line: 1, column: 1, source: '', severity: 'error', message: problem.message }];
  }
}
