/** Maps the bytes of a stored line to the columns of the file that it came from, and back. */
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

function sharedLength(first: readonly string[], second: readonly string[]): number {
  const index = first.findIndex((character, at) => character !== second[at]);
  return index < 0 ? first.length : index;
}

/** A preprocessor may have expanded labels in the source. All of the part that differs maps to that part's start. */
function columnsOf(indexes: readonly number[], { typed, source }: ListedLine): number[] {
  if (typed.length === source.length) return indexes.map((index) => index + 1);
  const [typedHead, sourceHead] = [headOf(typed), headOf(source)];
  const [from, to] = [[...typed.slice(typedHead)], [...source.trimEnd().slice(sourceHead)]];
  const sameStart = sharedLength(from, to);
  const sameEnd = Math.max(sameStart, from.length - sharedLength(from.toReversed(), to.toReversed()));
  const inSource = (at: number): number => (at >= sameEnd ? at + to.length - from.length : Math.min(at, sameStart));
  return indexes.map((index) => sourceHead + inSource(index - typedHead) + 1);
}

export class SourceMap {
  readonly origin: ListedLine;
  /** For each stored offset, and for the end of the line: where it is in `origin.typed`. */
  readonly indexes: readonly number[];
  private readonly columns: readonly number[];

  /** @param origin Absent if the file has no text, so that the line is mapped to what LIST shows. */
  constructor({ program, toUnicode }: Pick<Interpreter, 'program' | 'toUnicode'>, index: number, origin?: ListedLine) {
    const line = program.lines[index];
    const typed = origin?.typed ?? toUnicode(program.textOf(line));
    const marks = new Array<number | undefined>(line.tokens.length);
    let start: number;
    if (origin) {
      start = line.number === undefined ? typed.search(/\S|$/) : headOf(typed);
      const indent = line.tokens.search(/[^ \t]|$/);
      program.tokenise(typed.slice(start), (offset, at) => (marks[indent + offset] = at));
      marks.fill(0, 0, indent + 1);
    } else start = typed.length - program.detokenise(line.tokens, (offset, at) => (marks[offset] = at)).length;
    const end = origin ? Math.max(start, typed.trimEnd().length) : typed.length;
    const indexes: number[] = [];
    for (let offset = 0, at = 0; offset < line.tokens.length; offset++, at++) {
      at = marks[offset] ?? at;
      indexes.push(Math.min(start + at, end));
    }
    this.indexes = [...indexes, end];
    this.origin = origin ?? { row: index + 1, typed, source: typed };
    this.columns = columnsOf(this.indexes, this.origin);
  }

  /** Where some stored bytes were written, without any blanks at their end. */
  rangeOf(offset: number, end: number): SourceRange {
    const { row, source } = this.origin;
    const [column, after] = [offset, end].map((each) => this.columns[Math.min(each, this.columns.length - 1)]);
    return { line: row, column, endColumn: column + source.slice(column - 1, after - 1).trimEnd().length, source };
  }

  /** The stored byte that a column belongs to. It is -1 inside the line's number. */
  offsetAt(column: number): number {
    return this.columns.findLastIndex((start) => start <= column);
  }
}

/** The range of the first match in a line of a file. */
export function rangeIn(line: number, source: string, pattern: RegExp): SourceRange {
  const { 0: text = '', index = 0 } = pattern.exec(source) ?? {};
  return { line, column: index + 1, endColumn: index + text.length + 1, source };
}
