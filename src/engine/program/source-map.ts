/** Maps the bytes of a stored line to the columns of the file that it came from. */
import type { Interpreter } from '../interpreter.ts';
import type { ListedLine } from '../listing/listing.ts';

/** A part of one line of a file. A tape or a tokenised file has the lines of its listing. */
export interface SourceRange {
  /** Lines and columns are counted from 1. */
  readonly line: number;
  readonly column: number;
  /** The column after its last character. */
  readonly endColumn: number;
  /** The whole line, in Unicode. */
  readonly source: string;
}

/** The length of a line's number, with the blanks around it. */
export const headOf = (text: string): number => /^\s*\d*\s*/.exec(text)?.[0].length ?? 0;

function sharedLength(first: string, second: string, step: 1 | -1): number {
  const characterAt = (text: string, count: number): string | undefined => text.at(step > 0 ? count : -1 - count);
  let count = 0;
  while (count < first.length && characterAt(first, count) === characterAt(second, count)) count++;
  return count;
}

/** For each character of one text, its index in another that differs in one part. That part maps to its own start. */
function aligned(from: string, to: string): number[] {
  const sameStart = from.length === to.length ? from.length : sharedLength(from, to, 1);
  const sameEnd = from.length - sharedLength(from.slice(sameStart), to.slice(sameStart), -1);
  return Array.from({ length: from.length }, (_, at) =>
    at >= sameEnd ? at + to.length - from.length : Math.min(at, sameStart),
  );
}

/**
 * For each character that the machine read, and for the end: its index in the file's line. The two differ where a
 * preprocessor has expanded labels, or a string has a character that the machine spells otherwise.
 */
function indexesInSource({ typed, source }: ListedLine): number[] {
  const [typedHead, sourceHead] = [headOf(typed), headOf(source)];
  const texts = [typed.slice(typedHead), source.trimEnd().slice(sourceHead)];
  const pieces = texts.map((text) => text.split(/(?=[":])/));
  const [from, to] = pieces[0].length === pieces[1].length ? pieces : texts.map((text) => [text]);
  const indexes = new Array<number>(typedHead).fill(sourceHead);
  let start = sourceHead;
  from.forEach((piece, index) => {
    for (const at of aligned(piece, to[index])) indexes.push(start + at);
    start += to[index].length;
  });
  return [...indexes, start];
}

export class SourceMap {
  readonly origin: ListedLine;
  private readonly isListed: boolean;
  /** Most lines are never asked about, so these are made on demand. */
  private inTyped: readonly number[] | undefined;
  private inSource: readonly number[] | undefined;

  /** @param origin Absent if the file has no text, so that the line is mapped to what LIST shows. */
  constructor(
    private readonly basic: Pick<Interpreter, 'program' | 'toUnicode'>,
    private readonly index: number,
    origin?: ListedLine,
  ) {
    const typed = origin?.typed ?? basic.toUnicode(basic.program.textOf(basic.program.lines[index]));
    this.origin = origin ?? { row: index + 1, typed, source: typed };
    this.isListed = !origin;
  }

  /** For each stored offset, and for the end of the line: where it is in `origin.typed`. */
  get indexes(): readonly number[] {
    return (this.inTyped ??= this.findIndexes());
  }

  /** Where some stored bytes were written, without any blanks at their end. */
  rangeOf(offset: number, end: number): SourceRange {
    const { indexes } = this;
    const range = this.rangeOfText(indexes[Math.min(offset, indexes.length - 1)], indexes[end] ?? indexes.at(-1));
    const { line, column, endColumn, source } = range;
    return { line, column, endColumn: column + source.slice(column - 1, endColumn - 1).trimEnd().length, source };
  }

  /** Where a part of `origin.typed` was written. */
  rangeOfText(start: number, end: number): SourceRange {
    const { row, source } = this.origin;
    return { line: row, column: this.columnOf(start), endColumn: this.columnOf(end), source };
  }

  /** Some stored bytes, as the file spells them. */
  textOf(offset: number, end: number): string {
    const { source, column, endColumn } = this.rangeOf(offset, end);
    return source.slice(column - 1, endColumn - 1);
  }

  private columnOf(index: number): number {
    const { origin } = this;
    if (origin.typed === origin.source) return index + 1;
    this.inSource ??= indexesInSource(origin);
    return this.inSource[Math.min(index, this.inSource.length - 1)] + 1;
  }

  private findIndexes(): number[] {
    const { program } = this.basic;
    const { number, tokens } = program.lines[this.index];
    const { typed } = this.origin;
    const marks = new Array<number | undefined>(tokens.length);
    if (this.isListed) {
      const start = typed.length - program.detokenise(tokens, (offset, at) => (marks[offset] = at)).length;
      return indexesBetween(marks, start, typed.length);
    }
    const start = number === undefined ? typed.search(/\S|$/) : headOf(typed);
    const indent = tokens.search(/[^ \t]|$/);
    program.tokenise(typed.slice(start), (offset, at) => (marks[indent + offset] = at));
    marks.fill(0, 0, indent + 1).length = tokens.length;
    return indexesBetween(marks, start, Math.max(start, typed.trimEnd().length));
  }
}

/** Fills the gaps between a tokeniser's marks, for text that runs from `start` to `end`. The end comes last. */
export function indexesBetween(marks: readonly (number | undefined)[], start: number, end: number): number[] {
  const indexes: number[] = [];
  for (let offset = 0, at = 0; offset < marks.length; offset++, at++) {
    at = marks[offset] ?? at;
    indexes.push(Math.min(start + at, end));
  }
  indexes.push(end);
  return indexes;
}

/** The range of the first match in a line of a file. */
export function rangeIn(line: number, source: string, pattern: RegExp): SourceRange {
  const { 0: text = '', index = 0 } = pattern.exec(source) ?? {};
  return { line, column: index + 1, endColumn: index + text.length + 1, source };
}
