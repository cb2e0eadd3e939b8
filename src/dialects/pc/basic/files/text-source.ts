/** How INPUT #, LINE INPUT # and INPUT$ take text apart, wherever it comes from. */
import { fail } from '#base/errors.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import { INPUT_PAST_END } from '../errors.ts';

export interface TextSource {
  /** The next character; empty at the end. */
  peek(): Bytes;
  take(): Bytes;
  /** For INPUT$ and text in quotes, where a file's own byte is not the character that it reads as. */
  takeByte?(): Bytes;
  /**
   * Takes many characters at once, but no control code or `stop`. It may give fewer than there are.
   * It saves the several calls that each character would otherwise take.
   */
  takeRun?(most: number, stop?: Bytes, otherStop?: Bytes): Bytes;
  /** The keyboard must wait until what has been typed is enough. */
  gather?(isEnough: (typed: Bytes) => boolean): Task;
}

export function readCharacters(source: TextSource, count: number): Bytes {
  let text = '';
  while (text.length < count) text += (source.takeByte?.() ?? source.take()) || fail(INPUT_PAST_END);
  return text;
}

function skip(source: TextSource, character: Bytes): boolean {
  const isNext = source.peek() === character;
  if (isNext) source.take();
  return isNext;
}

function skipSpaces(source: TextSource): void {
  while (source.peek() === ' ') source.take();
}

/** A line ends at CR. After LF, a CR is only part of a line break inside the line. Zeros are passed over. */
export function readLine(source: TextSource, longest: number): Bytes {
  if (source.peek() === '') fail(INPUT_PAST_END);
  let line = '';
  let previous = '';
  while (line.length < longest) {
    const run = source.takeRun?.(longest - line.length);
    if (run) line += previous = run;
    if (line.length === longest) break;
    const character = source.take();
    if (character === '') break;
    if (character === '\r' && previous !== '\n') {
      skip(source, '\n');
      break;
    }
    if (character !== '\0') line += previous = character;
  }
  return line;
}

/** What follows a closing quote or a number's space, up to the next item. */
function skipSeparator(source: TextSource): void {
  skipSpaces(source);
  if (!skip(source, ',') && skip(source, '\r')) skip(source, '\n');
}

function readQuoted(source: TextSource, longest: number): Bytes {
  let text = '';
  while (text.length < longest) {
    text += source.takeRun?.(longest - text.length, '"') ?? '';
    if (text.length === longest) break;
    const character = source.takeByte?.() ?? source.take();
    if (character === '' || character === '"') {
      skipSeparator(source);
      break;
    }
    if (character !== '\0') text += character;
  }
  return text;
}

/** A comma or the end of the line ends an item, and so does a space if it is a number. Takes the rest of that ending. */
function endsItem(source: TextSource, character: Bytes, isNumber: boolean): boolean {
  if (character === '\r') skip(source, '\n');
  else if (character === ' ' && isNumber) skipSeparator(source);
  else return character === '' || character === ',';
  return true;
}

export function readItem(source: TextSource, isNumber: boolean, longest: number): Bytes {
  skipSpaces(source);
  if (source.peek() === '') fail(INPUT_PAST_END);
  while (skip(source, ' ') || skip(source, '\0') || skipBreak(source));
  if (!isNumber && skip(source, '"')) return readQuoted(source, longest);
  let text = '';
  while (text.length < longest) {
    text += source.takeRun?.(longest - text.length, ',', isNumber ? ' ' : ',') ?? '';
    if (text.length === longest) break;
    if (skipBreak(source)) continue;
    const character = source.take();
    if (endsItem(source, character, isNumber)) break;
    if (character !== '\0') text += character;
  }
  return text.endsWith(' ') ? text.replace(/ +$/, '') : text;
}

/** A line break inside a line counts for nothing in an item. */
function skipBreak(source: TextSource): boolean {
  const isBreak = skip(source, '\n');
  if (isBreak) skip(source, '\r');
  return isBreak;
}
