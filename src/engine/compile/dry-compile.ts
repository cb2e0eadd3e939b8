/** Compiling a statement only to find its problems. The code is thrown away. */
import { outcomeOf, Refusal } from '#base/errors.ts';
import type { Fault } from '#grammar/ast.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Statement } from '../program/language.ts';
import type { Place } from '../program/places.ts';
import { Compiler, type Problem } from './compiler.ts';
import { NO_EMITTER } from './emitter.ts';

/** A problem, and the statement that has it. */
export interface PlacedProblem extends Problem {
  readonly place: Place;
}

export interface Verdict {
  /** Where parsing stopped, if it did. */
  readonly fault: Fault | undefined;
  readonly problems: readonly Problem[];
}

export const startOf = (statement: Statement): number => statement.lexemes.at(0)?.offset ?? statement.offset;

export function dryCompile(basic: Interpreter, place: Place, statement: Statement): Verdict {
  const compiler = new Compiler(basic, place, statement, NO_EMITTER);
  const error = outcomeOf(() => compiler.compileStatement());
  if (error) compiler.noteProblem(error.reason, error instanceof Refusal ? error : statement);
  return { fault: compiler.fault, problems: compiler.result.problems };
}

/** A statement's first fault, or each of its jumps to a missing line. */
export function problemsAt(basic: Interpreter, place: Place, statement: Statement): PlacedProblem[] {
  const { fault, problems } = dryCompile(basic, place, statement);
  const jumps = problems.filter(({ reason }) => reason === 'undefinedLine');
  const first = fault ?? problems.find((problem) => !jumps.includes(problem));
  return (first ? [first] : jumps).map(({ reason, offset }) => ({
    reason,
    offset: Math.max(offset, startOf(statement)),
    place,
  }));
}
