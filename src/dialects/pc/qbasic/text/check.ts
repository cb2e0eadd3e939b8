/**
 * QBasic refused to start a program that had a fault anywhere in it. Each statement is checked by compiling it, which
 * also declares the names in it, so that every variable has its place before the first is used.
 */
import type { Problem } from '#engine/compile/compiler.ts';
import { startOf, type PlacedProblem, type Verdict } from '#engine/compile/dry-compile.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Place, Places } from '#engine/program/places.ts';
import { UNFINISHED_BLOCK } from '../errors.ts';
import type { Outline } from './outline.ts';

export type DryCompiler = (place: Place, statement: Statement) => Verdict;

function problemAt(places: Places, outline: Outline, place: Place, compile: DryCompiler): Problem | undefined {
  const statement = places.statementAt(place);
  if (!statement) return undefined;
  const offset = startOf(statement);
  const { fault, problems } = compile(place, statement);
  const misplaced = outline.blocks.faults.get(place);
  if (fault) return fault;
  if (misplaced) return { reason: misplaced, offset };
  // A block that is never closed is reported once, where it opens.
  const problem = problems.find(({ reason }) => reason !== UNFINISHED_BLOCK);
  return problem && { ...problem, offset: Math.max(offset, problem.offset) };
}

/** The first fault of each statement that has one. The main program goes first, since procedures use its names. */
export function faultsOf(places: Places, outline: Outline, compile: DryCompiler): PlacedProblem[] {
  const faults: PlacedProblem[] = [];
  for (const isMain of [true, false]) {
    for (const [place, { scope }] of outline.contexts) {
      const problem = isMain === !scope.owner.main && problemAt(places, outline, place, compile);
      if (problem) faults.push({ reason: problem.reason, offset: problem.offset, place });
    }
  }
  return faults.sort((a, b) => a.place.line - b.place.line || a.offset - b.offset);
}
