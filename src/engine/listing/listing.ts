/** Text listings, as people really save them. */
import { stringToBytes, toMachine, withSigns, type Charset } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import type { ProgramFile, SourceFault } from '../computer.ts';
import type { Environment } from '../environment.ts';
import type { Language } from '../program/language.ts';
import type { Bytes } from '../program/line-store.ts';
import { isBlank, sourceLines } from './article.ts';
import { otherMachineOf } from './foreign.ts';
import { findNumberedLines, type FoundLine } from './numbered-lines.ts';
import { readingOf } from './reading.ts';
import { LONGEST_LINE, NOT_ASCII_IN_CODE, readText, refuseLongLine, type TextFile } from './text.ts';

export interface NumberedLine {
  readonly number: number;
  /** All that follows the number. */
  readonly text: Bytes;
}

/** A line of a program, and where its file has it. */
export interface ListedLine {
  /** Counted from 1. */
  readonly row: number;
  /** In the machine's characters, with any number. */
  readonly typed: Bytes;
  /** In Unicode. */
  readonly source: string;
}

/** How a dialect with line numbers reads its lines. */
export interface ListingRules {
  readonly charset: Charset;
  readonly language: Language;
  readonly highestNumber: number;
  /** Whether a line may go on after a bare LF. */
  readonly continuesLines?: boolean;
  split(line: Bytes): NumberedLine | undefined;
  tokenise(text: Bytes): Bytes;
}

type Notices = Pick<Environment, 'notice' | 'prose'>;

const MOST_WARNINGS = 100;
const SHOWN_CHARACTERS = 80;
/** The quotes, dashes, signs and hard space of Windows-1252. */
const WINDOWS_TYPOGRAPHY = /[\x82\x84\x91-\x94\x96\x97\xa0\xd7\xf7]/;

/** Lines that stop the load. The message shows the first. */
export class ListingError extends InputError {
  constructor(
    name: string,
    readonly faults: readonly SourceFault[],
  ) {
    const [{ line, column, message, source }] = faults;
    const start = column > SHOWN_CHARACTERS ? column - SHOWN_CHARACTERS / 2 : 0;
    super(`${name}:${line}: ${message} (${source.slice(start, start + SHOWN_CHARACTERS).trim()})`);
  }
}

export function splitNumber(line: Bytes): NumberedLine | undefined {
  const match = /^[ \t]*(\d+)(.*)$/s.exec(line);
  return match ? { number: Number(match[1]), text: match[2] } : undefined;
}

/** As in `lines 1-8 and 12`. Blank lines do not break a range. */
function describeRows(indexes: readonly number[], rows: Rows): string {
  const ranges: [first: number, last: number][] = [];
  for (const index of indexes) {
    const range = ranges.at(-1);
    if (range && rows.text.lines.slice(range[1] + 1, index).every(isBlank)) range[1] = index;
    else ranges.push([index, index]);
  }
  const named = ranges.slice(0, 8).map((range) => [...new Set(range)].map((index) => rows.numbers[index]).join('-'));
  const last = ranges.length > named.length ? 'more' : named.pop();
  return `${indexes.length > 1 ? 'lines' : 'line'} ${named.length > 0 ? `${named.join(', ')} and ` : ''}${last}`;
}

/** A file's rows, on their way to being a machine's lines. */
class Rows {
  /** Where each starts in the file, counted from 1. A line of GW-BASIC may go on over several. */
  readonly numbers: number[] = [];
  readonly faults: SourceFault[] = [];
  private readonly warnings = new Set<string>();
  private readonly charset: Charset;

  constructor(
    private readonly name: string,
    readonly text: TextFile,
    charset: Charset,
  ) {
    this.charset = withSigns(charset);
    let number = 1;
    for (const line of text.lines) {
      this.numbers.push(number);
      number += line.split('\n').length;
    }
  }

  bytesOf(line: string, onLacking?: (character: string) => string): Bytes {
    return this.text.isUnicode ? toMachine(line, this.charset, onLacking) : line;
  }

  refuse(index: number, message: string, column?: number): void {
    const source = this.unicodeOf(this.text.lines[index]);
    this.faults.push({ message, line: this.numbers[index], column: column ?? source.search(/\S|$/) + 1, source });
  }

  take({ row: index, text }: FoundLine): ListedLine {
    const row = this.numbers[index];
    if (text.length > LONGEST_LINE) refuseLongLine(`${this.name}:${row}`);
    if (/[^\0-\x7f]/.test(text)) this.refuseStrangers(index, text);
    const typed = this.bytesOf(text, (character) => {
      const warning = `${this.name}:${row}: the machine has no ${character}, so it became ?`;
      if (this.warnings.size < MOST_WARNINGS) this.warnings.add(warning);
      return '?';
    });
    return { row, typed, source: this.unicodeOf(text) };
  }

  /** Stops at any fault, and otherwise says what was skipped or changed. */
  conclude(lines: readonly FoundLine[], notices: Notices): void {
    const { name, text } = this;
    const { notice } = notices;
    if (this.faults.length > 0)
      throw new ListingError(
        name,
        this.faults.toSorted((a, b) => a.line - b.line),
      );
    const isUsed = text.lines.map(isBlank);
    for (const { row, lastRow } of lines) isUsed.fill(true, row, lastRow + 1);
    const skipped = isUsed.flatMap((used, index) => (used ? [] : [index]));
    const joined = lines.filter(({ row, lastRow }) => lastRow > row).map(({ row }) => row + 1);
    const span = `${this.numbers[lines[0]?.row]}-${this.numbers[lines.at(-1)?.lastRow ?? 0]}`;
    notices.prose?.(text.lines.flatMap((line, index) => (isUsed[index] && !isBlank(line) ? [] : this.unicodeOf(line))));
    if (skipped.length > 0) notice(`${name}: skipped ${describeRows(skipped, this)}; the program is lines ${span}`);
    if (joined.length > 0) notice(`${name}: took ${describeRows(joined, this)} for the rest of the line above`);
    if (text.hasMore) notice(`${name}: a Ctrl-Z ends the file, as it did in DOS, so the lines after it are not read`);
    for (const warning of this.warnings) notice(warning);
  }

  private unicodeOf(line: string): string {
    return this.text.isUnicode ? line : line.replace(/[\x80-\xff]/g, (byte) => this.charset.toUnicode(byte));
  }

  /** BASIC would take these for spaces or for keywords, and give a wrong result. */
  private refuseStrangers(index: number, text: string): void {
    const { isUnicode } = this.text;
    const found = [...text.matchAll(NOT_ASCII_IN_CODE)].filter(
      ([, stranger]) => stranger && (isUnicode || WINDOWS_TYPOGRAPHY.test(stranger)),
    );
    if (found.length === 0) return;
    const strangers = [...new Set(found.map(([each]) => (isUnicode ? each : `0x${hex(each.charCodeAt(0), 2)}`)))];
    const named = `${strangers.slice(0, 4).join(' and ')} ${strangers.length > 1 ? 'are' : 'is'} outside a string`;
    const message = isUnicode
      ? `${named}, and no part of BASIC: a quote may be missing, or a sign mistyped`
      : `the ${strangers.length > 1 ? 'bytes' : 'byte'} ${named}: the file seems to have the curly quotes or dashes of Windows-1252, so save it as UTF-8`;
    this.refuse(index, message, Math.min(found[0].index, this.text.lines[index].length) + 1);
  }
}

/** @throws ListingError rather than leave out anything that may be part of the program. */
export function readNumberedListing(
  file: ProgramFile,
  rules: ListingRules,
  notices: Notices = { notice() {} },
): (NumberedLine & ListedLine)[] {
  const rows = new Rows(file.name, readText(file, rules.continuesLines), rules.charset);
  const { lines, strays } = findNumberedLines(rows.text.lines, (line) => {
    const typed = rows.bytesOf(line);
    return readingOf(rules.language, rules.tokenise(rules.split(typed)?.text ?? typed));
  });
  if (lines.length + strays.length === 0)
    throw new InputError(`${file.name} is not a program: it has no numbered lines of BASIC`);
  const machine = otherMachineOf(lines.map(({ text }) => text));
  if (machine) notices.notice(`${file.name} seems to be for ${machine}, whose BASIC typein does not have`);
  for (const { row, cause } of strays) rows.refuse(row, cause);
  const listed = lines.flatMap((found) => {
    const line = rows.take(found);
    const numbered = rules.split(line.typed.trimStart());
    if (numbered && numbered.number <= rules.highestNumber)
      return { row: line.row, typed: line.typed, source: line.source, number: numbered.number, text: numbered.text };
    rows.refuse(found.row, `line numbers go up to ${rules.highestNumber}`);
    return [];
  });
  rows.conclude(lines, notices);
  return listed;
}

/** For a dialect that needs no line numbers, and for BASIC's own LOAD. */
export function readSourceListing(
  file: ProgramFile,
  { charset, continuesLines }: Pick<ListingRules, 'charset' | 'continuesLines'>,
  notices: Notices,
  choose: typeof sourceLines = sourceLines,
): ListedLine[] {
  const rows = new Rows(file.name, readText(file, continuesLines), charset);
  const lines = choose(rows.text.lines).map((row) => ({ row, lastRow: row, text: rows.text.lines[row] }));
  const listed = lines.map((line) => rows.take(line));
  rows.conclude(lines, notices);
  return listed;
}

export function writeListing(lines: readonly Bytes[]): Uint8Array {
  return stringToBytes(lines.map((line) => `${line}\n`).join(''));
}

export function writeUnicodeListing(lines: readonly string[]): Uint8Array {
  return new TextEncoder().encode(lines.map((line) => `${line}\n`).join(''));
}

/** CR LF ends a line, and LF CR is a break inside one. */
export function writeDosListing(lines: readonly Bytes[], fileEnd: Bytes = ''): Uint8Array {
  return stringToBytes(lines.map((line) => `${line.replaceAll('\n', '\n\r')}\r\n`).join('') + fileEnd);
}
