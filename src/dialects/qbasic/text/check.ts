/**
 * QBasic refused to start a program that had a fault anywhere in it. Each statement is checked by compiling it, which
 * also declares the names in it, so that every variable has its place before the first is used.
 */
import type { Problem } from '../../../core/compiler.ts';
import { startOf, tryOut, type PlacedProblem } from '../../../core/checking.ts';
import type { Interpreter } from '../../../core/interpreter.ts';
import type { Place } from '../../../core/places.ts';
import { UNFINISHED_BLOCK } from '../errors.ts';
import type { Outline } from './outline.ts';

function problemAt(basic: Interpreter, outline: Outline, place: Place): Problem | undefined {
  const statement = basic.places.statementAt(place);
  if (!statement) return undefined;
  const offset = startOf(statement);
  const compiler = tryOut(basic, place, statement);
  const misplaced = outline.faults.get(place);
  if (compiler.fault) return compiler.fault;
  if (misplaced) return { reason: misplaced, offset };
  // A block that is never closed is reported once, where it opens.
  const problem = compiler.problems.find(({ reason }) => reason !== UNFINISHED_BLOCK);
  return problem && { ...problem, offset: Math.max(offset, problem.offset) };
}

/** The first fault of each statement that has one. The main program goes first, since procedures use its names. */
export function faultsOf(basic: Interpreter, outline: Outline): PlacedProblem[] {
  const faults: PlacedProblem[] = [];
  for (const isMain of [true, false]) {
    for (const [place, { scope }] of outline.contexts) {
      const problem = isMain === !scope.owner.main && problemAt(basic, outline, place);
      if (problem) faults.push({ reason: problem.reason, offset: problem.offset, place });
    }
  }
  return faults.sort((a, b) => a.place.line - b.place.line || a.offset - b.offset);
}
