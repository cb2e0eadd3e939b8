/** Joins the rows of a line that was too long for its page. */
import { codeOf, isBlank, isNumbered, readsAsBasic } from './article.ts';

/** What a line means, with or without its number. Undefined if it is not sound. */
export type Reader = (line: string) => string | undefined;

/** No page was narrower than a Spectrum's screen. */
const NARROWEST = 30;
/** So many rows that run on from the right margin show that it is one. */
const ENOUGH_WRAPS = 3;

const indentOf = (row: string): number => row.length - row.trimStart().length;

/** Whether a line stops where no author would: inside a string, or with more to come. */
function isUnfinished(line: string): boolean {
  const code = line.replace(/"[^"]*"|(?:REM|').*/gis, '_');
  return /"|(?::|THEN|ELSE|DATA[^:]*,)\s*$/i.test(code);
}

/** How a file's page was laid out, as far as its rows show. */
export class Page {
  /** Whether the file shows beyond doubt that it was wrapped. */
  readonly isWrapped: boolean;
  private readonly width: number;
  /** It broke each row at the margin, even inside a word. */
  private readonly breaksWords: boolean;
  private readonly hangingIndent: number;

  /** @param rows Those of the listing, with any others blank. */
  constructor(
    rows: readonly string[],
    private readonly read: Reader,
  ) {
    this.width = rows.reduce((widest, row) => Math.max(widest, row.length), NARROWEST);
    const breaks = rows.flatMap((next, index) => {
      const row = rows[index - 1] ?? '';
      return !isBlank(next) && !isNumbered(next) && this.isFull(row, next) ? [{ row, next }] : [];
    });
    this.isWrapped = breaks.filter(({ next }) => !readsAsBasic(next)).length >= ENOUGH_WRAPS;
    const keepsSpaces = breaks.some(({ row }) => row.length < this.width && row.endsWith(' '));
    this.breaksWords = !keepsSpaces && 2 * breaks.filter(({ row }) => row.length === this.width).length > breaks.length;
    const indent = breaks.reduce((least, { next }) => Math.min(least, indentOf(next)), Infinity);
    this.hangingIndent = indent > 1 ? indent : 0;
  }

  /** Whether the start of the next row would not have fitted on this one. */
  isFull(row: string, next: string): boolean {
    // An editor may have trimmed the space that was at the margin.
    const needed = this.isWrapped && this.breaksWords ? 2 : 1 + (/\S+ ?/.exec(next)?.[0].length ?? 0);
    return !isBlank(row) && row.length + needed > this.width;
  }

  /** Whether a line cannot end here, whichever way it is read. */
  needsMore(ways: readonly string[]): boolean {
    return ways.every((line) => isUnfinished(line) || this.read(line) === undefined);
  }

  /** Whether a line would be sound with the next row. */
  fits(line: string, row: string, next: string): boolean {
    return this.joins(line, row, next).some((way) => this.read(way) !== undefined);
  }

  /** The ways to go on with a line, whose last row is `row`. The likeliest is first. */
  joins(line: string, row: string, next: string): string[] {
    const rest = next.slice(Math.min(this.hangingIndent, indentOf(next)));
    const [tight, spaced] = [line + rest, `${line} ${rest}`];
    if (this.isWrapped && this.breaksWords) return [line + ' '.repeat(Math.max(0, this.width - row.length)) + rest];
    if (/\s$/.test(row) || /^\s/.test(rest)) return [tight];
    const word = `${/\S*$/.exec(row.slice(-this.width))?.[0]}${/\S*/.exec(rest)?.[0]}`;
    const isInWord = row.length >= this.width && (this.breaksWords || word.length > this.width - this.hangingIndent);
    const isInNumber = row.length >= this.width && /\d$/.test(row) && /^\d/.test(rest);
    return isInWord || isInNumber ? [tight, spaced] : [spaced, tight];
  }

  /** The one sound way among those for a whole line, or else why there is none. */
  choose(ways: readonly string[]): { line: string } | 'unsound' | 'ambiguous' {
    const sound = ways.filter((way) => this.read(way) !== undefined);
    // Where the layout is sure, a line that has a fault of its own is left for BASIC to find.
    if (this.isWrapped) return { line: sound.at(0) ?? ways[0] };
    if (sound.length === 0) return 'unsound';
    return new Set(sound.map(this.read)).size > 1 ? 'ambiguous' : { line: sound[0] };
  }
}

/** Whether a line ends in a remark, which would swallow anything. */
export const endsInRemark = (line: string): boolean => /(?:REM|')$/i.test(codeOf(line));
