/** From a byte of a stored line back to where it was written. */
import { isTape } from '#dialects/oric/formats/tap.ts';
import { isGwProgram } from '#dialects/pc/gwbasic/file-format.ts';
import type { Adviser } from '#engine/adviser.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import type { Line } from '#engine/program/line-store.ts';

/** A double-precision number takes so many bytes, and nothing takes more. */
const LONGEST_TOKEN = 9;

export interface Position {
  /** In the file, counted from 1. For a tape or a tokenised file, in its listing. */
  readonly line: number;
  readonly column: number;
  /** The whole line, in Unicode. */
  readonly source: string;
}

export interface Row {
  readonly row: number;
  /** What was tokenised, with its number. */
  readonly typed: string;
  /** What the file has, which may have labels or definitions in it. */
  readonly source: string;
}

export interface NumberedRow extends Row {
  readonly number: number;
}

export const headOf = (text: string): number => /^\s*\d*\s*/.exec(text)?.[0].length ?? 0;

function sharedLength(first: readonly string[], second: readonly string[]): number {
  const index = first.findIndex((character, at) => character !== second[at]);
  return index < 0 ? first.length : index;
}

/** Inside the part that differs, the best that can be given is its start. */
function indexInSource({ typed, source }: Row, index: number): number {
  if (typed.length === source.length) return index;
  const [from, to] = [typed, source.trimEnd()].map((text) => [...text.slice(headOf(text))]);
  const sameStart = sharedLength(from, to);
  const inBody = index - headOf(typed);
  const fromEnd = from.length - inBody;
  const isInSameEnd = inBody >= sameStart && fromEnd <= sharedLength(from.toReversed(), to.toReversed());
  return headOf(source) + (isInSameEnd ? to.length - fromEnd : Math.min(inBody, sameStart));
}

export class Positions {
  /** The file's numbered lines in its own order, with those that later ones replaced. */
  readonly numbered: readonly NumberedRow[] = [];
  /** The file has no text of its own. */
  private readonly isListed: boolean;
  private readonly byNumber: ReadonlyMap<number | undefined, Row>;

  constructor(
    private readonly basic: Interpreter,
    private readonly adviser: Adviser,
    file: ProgramFile,
  ) {
    this.isListed = isTape(file.bytes) || isGwProgram(file.bytes);
    if (!this.isListed) this.numbered = adviser.rowsOf?.(file) ?? [];
    this.byNumber = new Map(this.numbered.map((row) => [row.number, row]));
  }

  rowOf(index: number): Row {
    const { basic } = this;
    const line = basic.program.lines[index];
    const known = this.byNumber.get(line.number);
    if (known) return known;
    const { row, text } = this.adviser.originOf?.(index) ?? { row: index + 1, text: basic.program.textOf(line) };
    const source = basic.toUnicode(text);
    return { row, typed: source, source };
  }

  /** Where a byte of a stored line is in the text that was typed. */
  indexOf(line: number, offset: number): number {
    const { program } = this.basic;
    const { number, tokens }: Line = program.lines[line];
    const { typed } = this.rowOf(line);
    if (this.isListed) {
      // LIST adds spaces that were never stored.
      const listed = `${number} ${program.detokenise(tokens.slice(0, offset))}`.length;
      return typed[listed] === ' ' && tokens[offset] !== ' ' ? listed + 1 : listed;
    }
    const start = number === undefined ? typed.length - typed.trimStart().length : headOf(typed);
    const wanted = Math.max(0, offset - (/^[ \t]*/.exec(tokens)?.[0].length ?? 0));
    // The longest start of the text that is stored in no more than so many bytes.
    for (let end = typed.trimEnd().length; end > start;) {
      const excess = program.tokenise(typed.slice(start, end)).length - wanted;
      if (excess <= 0) return end;
      end -= Math.ceil(excess / LONGEST_TOKEN);
    }
    return start;
  }

  of(line: number, offset: number): Position {
    const row = this.rowOf(line);
    return { line: row.row, column: indexInSource(row, this.indexOf(line, offset)) + 1, source: row.source };
  }
}
