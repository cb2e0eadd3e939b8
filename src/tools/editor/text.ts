/** An editor's text. A place in it is an offset in UTF-16, whatever its line ends are. */
import { sortedIndex } from 'es-toolkit/compat';
import type { SourceRange } from '#engine/program/source-map.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

/** A word processor's line ends count too, as they do when a listing is loaded. */
const LINE_END = /\r\n?|[\n\u2028\u2029]/g;
/** What loading a listing never adds or takes away. An accent may become part of its letter. */
const ANCHOR = /[A-Za-z\d](?!\p{M})/gu;

/** A cursor that is just after a word is still on it. */
export const touches = ({ start, end }: Span, offset: number): boolean => start <= offset && offset <= end;

/** Of some spans, the one that has the character at an offset, or else the one that ends there. */
export function spanAt<Found extends Span>(spans: readonly Found[], offset: number): Found | undefined {
  return spans.find(({ start, end }) => start <= offset && offset < end) ?? spans.find(({ end }) => end === offset);
}

export class Text {
  /** Without their line ends. */
  readonly rows: readonly string[];
  /** The offset of each row. */
  readonly starts: readonly number[];
  readonly lineEnd: string;

  constructor(readonly content: string) {
    this.rows = content.split(LINE_END);
    this.starts = [0, ...Array.from(content.matchAll(LINE_END), ({ 0: end, index }) => index + end.length)];
    this.lineEnd = /\r\n?|\n/.exec(content)?.[0] ?? '\n';
  }

  /** Counted from 0. */
  rowAt(offset: number): number {
    return sortedIndex(this.starts, offset + 1) - 1;
  }

  spanOfRow(row: number): Span {
    return { start: this.starts[row], end: this.starts[row] + this.rows[row].length };
  }

  slice({ start, end }: Span): string {
    return this.content.slice(start, end);
  }

  /** The edits must not overlap. */
  edited(edits: readonly Edit[]): string {
    let [result, copied] = ['', 0];
    for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
      result += this.content.slice(copied, start) + text;
      copied = end;
    }
    return result + this.content.slice(copied);
  }

  /**
   * Finds a range of the analysis. Its line is the one that was loaded, which may have been joined from several rows, or
   * have lost a byte order mark or a zero-width space. Then the two are matched by counting their letters and digits.
   */
  spanOf({ line, column, endColumn, source }: SourceRange): Span {
    const rowStart = this.starts.at(line - 1) ?? this.content.length;
    const inText = (offset: number): number => Math.min(offset, this.content.length);
    if (this.rows[line - 1] === source || this.content.startsWith(source, rowStart))
      return { start: inText(rowStart + column - 1), end: inText(rowStart + endColumn - 1) };
    const start = this.aligned(rowStart, source, column - 1);
    return {
      start,
      end: endColumn > column ? inText(Math.max(start, this.aligned(rowStart, source, endColumn - 2) + 1)) : start,
    };
  }

  /** The offset of one character of a loaded line. */
  private aligned(rowStart: number, source: string, index: number): number {
    let offset = rowStart + index;
    const anchor = new RegExp(ANCHOR);
    anchor.lastIndex = rowStart;
    for (const { index: inSource } of source.matchAll(ANCHOR)) {
      const found = inSource <= index && anchor.exec(this.content);
      if (!found) break;
      offset = found.index + index - inSource;
    }
    return Math.min(offset, this.content.length);
  }
}
