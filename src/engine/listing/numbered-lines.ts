/**
 * Finds every line of a numbered program in a file. A row is a line, the rest of a wrapped line, or prose. Any other
 * among the lines is a fault, since skipping it might change the program.
 */
import { memoize, once } from 'es-toolkit';
import { codeOf, isBlank, isFence, isNumbered, isProse, readsAsBasic } from './article.ts';
import { endsInRemark, Page, type Reader } from './wrapping.ts';

/** Rows are indexes into the file's lines. */
export interface FoundLine {
  readonly row: number;
  readonly lastRow: number;
  /** With its number. */
  readonly text: string;
}

export interface Stray {
  readonly row: number;
  readonly cause: string;
}

/** The ways to join a line double with each row, so only the likeliest are kept. */
const MOST_WAYS = 8;
const LIST_ITEM = /^\s*\d+(?:[.)]\d* |$)/;
/** Digits after the fifth are a line's text. */
const BARE_NUMBER = /^\s*\d{1,5}\s*$/;
/** Several times what any machine took. */
const LONGEST_JOINED = 1000;
const LOOK_AHEAD = 30;
const BEFORE_NUMBER = /(?:GOTO|GOSUB|THEN|ELSE) ?$/i;
/** What may follow one of those words. */
const DESTINATION = /^\s*\d+\s*(?:$|[:,']|ELSE)/i;
const SOLID_CODE = /^\s*[A-Z?]\S{24}/;
const MISSPELT = /^\s*[A-Z]+ ?(?:["\d(]|[A-Z]\w?[$%]?[:;,=])/;
const MISTYPED_NUMBER = /^\s*(?=[lIOo]*\d)(?=\d*[lIOo])([\dlIOo]{2,5}(?=\s)|l\d{1,4})\s*(.*)/;
/** Remarks, rules, page numbers and their like, which change nothing. */
const FURNITURE = /^\s*(?:'|REM\b|\(?continued\b)|^[-=_*~\s]*(?:(?:page\s*)?\d+[-=_*~\s]*)?$/i;
/** What a transcript shows around a listing. */
export const PROMPT_TALK = /^\s*(?:RUN|NEW|L?LIST|Ok|Ready\.?|C?(?:SAVE|LOAD)\s*".*)\s*$/i;

const numberOf = (row: string | undefined): number => parseInt(row ?? '', 10);
const isNumberedBasic = (row: string = ''): boolean => isNumbered(row) && readsAsBasic(row);

/** The rows that start with a line number, and not with some other number. */
export function numberedRows(rows: readonly string[], read?: Reader): number[] {
  // A page that breaks at spaces leaves a number alone above a long line that has none.
  const whole = rows.map((row, index) =>
    BARE_NUMBER.test(row) && SOLID_CODE.test(rows[index + 1] ?? '') ? `${row} ${rows[index + 1]}` : row,
  );
  const filled = whole.flatMap((row, index) => (isBlank(row) || BARE_NUMBER.test(row) ? [] : [index]));
  const texts = filled.map((index) => whole[index]);
  if (texts.every(isNumbered)) return filled;
  const isLine = texts.map((text, at) => {
    if (!isNumberedBasic(text)) return false;
    const isWordy = /[a-z]/.test(codeOf(text)) && !/[=("]/.test(text);
    return !isWordy || isNumberedBasic(texts[at - 1]) || isNumberedBasic(texts[at + 1]) || read?.(text) !== undefined;
  });
  // A line with a fault, or with a rare keyword, is known by its neighbour.
  const spread = (at: number, step: number): void => {
    const text = texts[at];
    const isInOrder = step * (numberOf(text) - numberOf(texts[at - step])) > 0;
    const isText = LIST_ITEM.test(text) || (isProse(text) && !(isInOrder && isNumbered(texts[at + step] ?? '')));
    isLine[at] ||= isLine[at - step] && /^\s*\d+\s*[A-Z!&_]/i.test(text) && !isText;
  };
  for (let at = 1; at < texts.length; at++) spread(at, 1);
  for (let at = texts.length - 2; at >= 0; at--) spread(at, -1);
  return filled.filter((_, at) => isLine[at]);
}

class Finder {
  readonly lines: FoundLine[] = [];
  readonly strays: Stray[] = [];
  private readonly starts: ReadonlySet<number>;
  private readonly page: Page;
  private readonly isAscending: boolean;
  /** Each row above asks this of a row again. */
  private readonly isPlainLine = memoize(
    (row: number): boolean => this.starts.has(row) && readsAsBasic(this.rows[row]) && !DESTINATION.test(this.rows[row]),
  );

  constructor(
    private readonly rows: readonly string[],
    private readonly read: Reader,
    private readonly numbered: readonly number[],
  ) {
    this.starts = new Set(numbered);
    this.isAscending = numbered.every((row, at) => at === 0 || numberOf(rows[row]) > numberOf(rows[numbered[at - 1]]));
    // An article's paragraphs may be wider than its listing.
    let isListing = false;
    const printed = rows.slice(0, numbered[numbered.length - 1] + 1).map((text, row) => {
      isListing = this.starts.has(row) || (isListing && !isBlank(text));
      return isListing ? text : '';
    });
    this.page = new Page(printed, read);
  }

  find(): void {
    let gap: number[] = [];
    for (let row = 0; row < this.rows.length; row++) {
      if (this.starts.has(row) && !this.mistyped(row)) {
        this.judge(gap, true);
        gap = [];
        row = this.takeLine(row);
      } else if (!isBlank(this.rows[row])) gap.push(row);
    }
    this.judge(gap, false);
    this.findClashes();
  }

  /** Takes the line that starts at a row, and gives its last row. */
  private takeLine(row: number): number {
    const { rows, page } = this;
    let ways = [rows[row]];
    let lastRow = row;
    while (this.runsOn(ways, lastRow, numberOf(rows[row]))) {
      if (ways[0].length > LONGEST_JOINED) break;
      ways = ways.flatMap((way) => page.joins(way, rows[lastRow], rows[lastRow + 1])).slice(0, MOST_WAYS);
      lastRow++;
    }
    const choice = lastRow === row ? { line: ways[0] } : page.choose(ways);
    if (typeof choice === 'string') {
      const how = choice === 'ambiguous' ? 'can be joined to it in two ways' : 'does not fit it';
      this.strays.push({ row: row + 1, cause: `this seems to be the rest of line ${numberOf(rows[row])}, but ${how}` });
    }
    this.lines.push({ row, lastRow, text: typeof choice === 'string' ? ways[0] : choice.line });
    return lastRow;
  }

  /** Whether the row after `last` is more of the line, which can be read in these ways so far. */
  private runsOn(ways: readonly string[], last: number, number: number): boolean {
    const next = this.rows.at(last + 1) ?? '';
    if (isBlank(next) || isFence(next) || this.mistyped(last + 1)) return false;
    const isJump = DESTINATION.test(next) && BEFORE_NUMBER.test(codeOf(ways[0].slice(-200))) && !endsInRemark(ways[0]);
    if (BARE_NUMBER.test(ways[0]) || (isJump && (this.page.isWrapped || this.page.isFull(this.rows[last], next))))
      return true;
    return isNumbered(next) ? this.runsIntoDigits(ways, last, number) : this.runsIntoText(ways, last);
  }

  private runsIntoDigits(ways: readonly string[], last: number, number: number): boolean {
    const { page } = this;
    const [row, next] = [this.rows[last], this.rows[last + 1]];
    const [isFull, isBare, isStart] = [page.isFull(row, next), BARE_NUMBER.test(next), this.starts.has(last + 1)];
    // As in most files, where this spares the test of every row for BASIC.
    if (isStart && this.isAscending && !isFull && !page.isWrapped) return false;
    const isLine = isStart && (isBare || readsAsBasic(next));
    if (isLine && !isFull && !page.isWrapped) return false;
    const isInOrder = this.isInOrder(last + 1, number);
    const fits = once((): boolean => page.fits(ways[0], row, next));
    const isCutShort = (): boolean => !this.endsSoundly(ways[0]) && this.read(ways[0]) === undefined && fits();
    if (isInOrder && isStart) return isFull && !isBare && (isCutShort() || this.isFragment(ways, next, fits));
    if (page.isWrapped) return isFull || !isLine;
    if (isLine) return isCutShort() || (/\d$/.test(row) && DESTINATION.test(next) && fits());
    return isInOrder && isBare ? isCutShort() : fits() && (isFull || page.needsMore(ways));
  }

  private runsIntoText(ways: readonly string[], last: number): boolean {
    const { page } = this;
    const [row, next] = [this.rows[last], this.rows[last + 1]];
    const isFull = page.isFull(row, next);
    const isLast = last >= this.numbered[this.numbered.length - 1];
    const needsMore = page.needsMore(ways);
    const fits = page.fits(ways[0], row, next);
    if (page.isWrapped && !isLast)
      return isFull || needsMore || !(this.isStatement(next) || isProse(next) || FURNITURE.test(next));
    if (page.isWrapped && isFull) return needsMore || (fits && (!isProse(next) || endsInRemark(ways[0])));
    if (this.isStatement(next)) return this.read(ways[0]) === undefined ? fits : isFull && needsMore;
    if (needsMore) return isFull ? !isLast || fits || !isProse(next) : fits && !isProse(next);
    if (endsInRemark(ways[0])) return isFull && !/[="]/.test(next) && !MISSPELT.test(next);
    // Any word would pass for one more item of a PRINT or a DATA.
    const isWords = /[a-z]{2}/.test(next.replace(/"[^"]*"?/g, '')) && !/[a-z]/.test(codeOf(ways[0]));
    return !isWords && fits && (isFull || /^\s*(?:[:;,]|ELSE\b)/i.test(next));
  }

  /** Reading only a line's last statement is much quicker, and nothing after it could mend an earlier one. */
  private endsSoundly(line: string): boolean {
    const last = /:([^:"]+)$/.exec(line)?.[1];
    return last !== undefined && !/"|'|REM|DATA/i.test(line) && this.read(`0 :${last}`) !== undefined;
  }

  /** Whether a row's number lies between that of the line above and that of a line soon after. */
  private isInOrder(row: number, above: number): boolean {
    const number = numberOf(this.rows[row]);
    const below = this.rows.slice(row + 1, row + LOOK_AHEAD);
    const later = below.find((text, at) => this.isPlainLine(row + 1 + at) && numberOf(text) > above);
    return number > above && !(number >= numberOf(later));
  }

  /** Whether a row that starts with a number in its proper order is still only the rest of a line, as `14,15` is. */
  private isFragment(ways: readonly string[], next: string, fits: () => boolean): boolean {
    const mayBe = this.page.isWrapped || /^\s*\d+\s*[-,.;)+*/]|^[^"]*"[^"]*$/.test(next);
    if (!mayBe || readsAsBasic(next) || this.read(next) !== undefined) return false;
    return fits() || (this.page.isWrapped && this.page.needsMore(ways));
  }

  private isStatement(row: string): boolean {
    const isCode = !isNumbered(row) && !/^\s*:/.test(row) && !FURNITURE.test(row) && !PROMPT_TALK.test(row);
    return isCode && readsAsBasic(row) && this.read(row) !== undefined;
  }

  /** What is wrong with a row like `l00 PRINT`. */
  private mistyped(row: number): string | undefined {
    const [, typed, rest] = MISTYPED_NUMBER.exec(this.rows[row]) ?? [];
    if (!typed || !readsAsBasic(rest) || /^:/.test(rest) || this.read(this.rows[row]) !== undefined) return undefined;
    return `the line number ${typed} has a letter in it: did you mean ${typed.replace(/[lI]/g, '1').replace(/o/gi, '0')}?`;
  }

  /** Finds the strays among rows that are no part of any line. */
  private judge(gap: readonly number[], isBeforeLine: boolean): void {
    const { rows } = this;
    const above = this.lines.at(-1);
    const isInside = above !== undefined && isBeforeLine;
    const hasProse = gap.some((row) => isProse(rows[row]) || isFence(rows[row]));
    gap.forEach((row, at) => {
      const text = rows[row];
      const isNear = (above !== undefined && at === 0) || (isBeforeLine && at === gap.length - 1);
      const touches = above?.lastRow === row - 1 || this.starts.has(row + 1);
      const isCode = touches && /^\s*[A-Z][\w$%(), ]*[="]/.test(text) && readsAsBasic(text) && !PROMPT_TALK.test(text);
      // As `PRNT 2` is, straight below the last line. Above the first, it would be a title like `LISTING 2`.
      const isMisspelt =
        above?.lastRow === row - 1 && MISSPELT.test(text) && !FURNITURE.test(text) && !PROMPT_TALK.test(text);
      const isUnnumbered = isCode || ((isInside || isNear || !hasProse) && this.isStatement(text));
      const isStrange = isInside && !isProse(text) && !isFence(text) && !FURNITURE.test(text) && (!hasProse || touches);
      const cause =
        this.mistyped(row) ??
        (isUnnumbered
          ? 'this statement has no line number, or is the rest of the line above'
          : (isStrange || isMisspelt) &&
            'this is neither a numbered line nor prose: it may be the rest of the line above, or a heading');
      if (cause) this.strays.push({ row, cause });
    });
  }

  /** The last of a number wins, but not if it is a page's heading or a line that the prose quotes. */
  private findClashes(): void {
    const seen = new Map<number, FoundLine>();
    let lastProse = -1;
    this.lines.forEach((line, at) => {
      const { row, text } = line;
      if (this.rows.slice((this.lines[at - 1]?.lastRow ?? row) + 1, row).some(isProse)) lastProse = row;
      const earlier = seen.get(numberOf(text));
      seen.set(numberOf(text), line);
      if (!earlier || earlier.text.trim() === text.trim()) return;
      const [above, below] = [at - 1, at + 1].map((index) => numberOf(this.lines.at(index)?.text));
      const isInOrder = above < numberOf(text) && numberOf(text) < below;
      const isHeading =
        !isInOrder && !readsAsBasic(text) && readsAsBasic(earlier.text) && this.read(text) === undefined;
      const why = isHeading ? "a page's heading, or the rest of the line above" : 'a change that the article suggests';
      if (isHeading || earlier.row < lastProse)
        this.strays.push({ row, cause: `this would replace line ${numberOf(text)}, but may be ${why}` });
    });
  }
}

export function findNumberedLines(rows: readonly string[], read: Reader): { lines: FoundLine[]; strays: Stray[] } {
  const numbered = numberedRows(rows, read);
  if (numbered.length === 0) return { lines: [], strays: [] };
  const finder = new Finder(rows, read, numbered);
  finder.find();
  return { lines: finder.lines, strays: finder.strays.sort((a, b) => a.row - b.row) };
}
