/** Looking at a program without running it. */
import { Compiler, type Problem, type Surroundings } from './compiler.ts';
import type { ProgramFile } from './dialect.ts';
import { BasicError, Refusal } from './errors.ts';
import type { Interpreter } from './interpreter.ts';
import { js } from './js.ts';
import type { Statement } from './language.ts';
import type { Bytes } from './line-store.ts';
import type { Place } from './places.ts';

export type Severity = 'error' | 'warning';

/** Something to say about a byte of a stored line. */
export interface Remark {
  /** An index into the line store. */
  readonly line: number;
  readonly offset: number;
  readonly message: string;
  readonly suggestion?: string;
}

/** A problem, and the statement that has it. */
export interface PlacedProblem extends Problem {
  readonly place: Place;
}

/** What a dialect knows about its own programs' faults, beyond what its compiler finds. */
export interface Adviser {
  messageOf(reason: Problem['reason']): string;
  /** A text file's numbered lines in its own order: each as it was tokenised, and as the file has it. */
  rowsOf?(file: ProgramFile): readonly { number: number; row: number; typed: Bytes; source: string }[];
  /** Where a line stood in its file, in a dialect whose lines need no numbers. */
  originOf?(line: number): { readonly row: number; readonly text: Bytes };
  /** Present where the original checked the whole program itself. */
  problems?(): readonly PlacedProblem[];
  /** Hears of each statement before it is compiled, in the order of the text. */
  meet?(statement: Statement): void;
  /** Whether the original passed over a statement without reading it. */
  skips?(statement: Statement): boolean;
  /** Whether running the program may take the problem away. */
  mayPass?(problem: PlacedProblem): boolean;
  /** The cause of a problem, if it is peculiar to the dialect. */
  explain?(problem: PlacedProblem): Pick<Remark, 'message' | 'suggestion'> | undefined;
  /** What a statement needs that typein lacks. */
  lacking?(place: Place, statement: Statement, isFaulty: boolean): string | undefined;
  /** @param typedLength How many keys it takes to type a line. */
  warnings?(typedLength: (line: number) => number): Remark[];
}

/** For code that is thrown away, and so belongs to no region. */
const NOWHERE: Surroundings = { jump: () => js``, resumeAt: () => js``, charge: () => js`` };

export const startOf = (statement: Statement): number => statement.lexemes.at(0)?.offset ?? statement.offset;

/** Compiles a statement only for the problems that this finds. */
export function tryOut(basic: Interpreter, place: Place, statement: Statement): Pick<Compiler, 'fault' | 'problems'> {
  const compiler = new Compiler(basic, place, statement, NOWHERE);
  try {
    compiler.compileStatement();
  } catch (problem) {
    if (!(problem instanceof BasicError)) throw problem;
    const { offset } = problem instanceof Refusal ? problem : statement;
    compiler.problems.push({ reason: problem.reason, offset });
  }
  return compiler;
}

/** A statement's first fault, or each of its jumps to a missing line. */
export function problemsAt(basic: Interpreter, place: Place, statement: Statement): PlacedProblem[] {
  const compiler = tryOut(basic, place, statement);
  const jumps = compiler.problems.filter(({ reason }) => reason === 'undefinedLine');
  const fault = compiler.fault ?? compiler.problems.find((problem) => !jumps.includes(problem));
  return (fault ? [fault] : jumps).map(({ reason, offset }) => ({
    reason,
    offset: Math.max(offset, startOf(statement)),
    place,
  }));
}
