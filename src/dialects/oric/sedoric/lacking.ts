/** What a program needs of a disk system, when typein does not have it. */
import type { BasicError } from '#base/errors.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Place } from '#engine/program/places.ts';
import { DISK_CONTROLLER } from '../hardware/bus.ts';
import { commandAt, isAssignment, isSedoricKeyword, LACKING, placeAfterBang } from './reading.ts';

/** Undefined unless the statement reads as one of Sedoric's other commands, with or without its `!`. */
export function lackedBy(parts: CoreParts, place: Place): string | undefined {
  const start = placeAfterBang(parts, place) ?? place;
  const [statement, line] = [parts.places.statementAt(start), parts.places.lineOf(start)];
  if (!line || !statement?.lexemes.length || isAssignment(statement) || isSedoricKeyword(statement.keyword))
    return undefined;
  const command = commandAt(parts, line.tokens, statement)?.text ?? '';
  return LACKING.has(command) ? `the ${command} command of the Sedoric disk system` : undefined;
}

/** What the statement that has just failed was in need of, if that is why it failed. */
export function neededAfter(parts: CoreParts, reason: BasicError['reason']): string | undefined {
  const { place } = parts.runtime;
  const isBang = parts.places.statementAt(place)?.keyword === '!';
  if (reason === DISK_CONTROLLER) return lackedBy(parts, place) ?? "the disk controller, or Sedoric's own machine code";
  if (isBang && reason === 'illegalQuantity')
    return lackedBy(parts, place) ?? 'a disk system or other extension for its !';
  return !isBang && reason === 'syntax' ? lackedBy(parts, place) : undefined;
}
