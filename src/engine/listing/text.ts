/** A file's bytes as lines of text, in whichever of the two allowed character sets it is. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { bytesToString, plainTwinOf } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import type { ProgramFile } from '../computer.ts';
import { describeForeign } from './foreign.ts';

/** Each is far above any real listing: QBasic itself could load about 160 KB, in lines of 255 characters. */
const LARGEST_LISTING_MB = 1;
const MOST_LINES = 50_000;
export const LONGEST_LINE = 10_000;

/** A keyword that is a word by itself or starts a statement, and is not the start of a name like REMAINDER. */
const keyword = (word: string): string =>
  String.raw`${word}(?:(?<![A-Z]${word})\b|(?<=(?:^|[\d:]|THEN|ELSE) {0,9}${word})(?![\w.]*[$%!#&]? ?[=(]))`;
/** The parts of a line that are text, not code. */
export const LITERAL = String.raw`"[^"]*"?|(?:${keyword('REM')}|').*|${keyword('DATA')}(?:"[^"]*"?|[^:"])*`;
/** Captures each character beyond ASCII that is outside those. */
export const NOT_ASCII_IN_CODE = new RegExp(`${LITERAL}|([^\\0-\\x7f])`, 'gisu');
/** What follows a line end when a numbered line does, or nothing. */
const NEW_LINE = String.raw`(?=\s{0,255}(?:\d+\s*[A-Za-z'?]|$))`;

export interface TextFile {
  readonly lines: readonly string[];
  /** Otherwise each character is a byte of the machine's own set. */
  readonly isUnicode: boolean;
  /** Whether numbered lines come after the Ctrl-Z that ends it. */
  readonly hasMore: boolean;
}

/** For Unicode text that starts with these bytes: UTF-8, unless a byte order mark says otherwise. */
export const decoderFor = (start: Uint8Array): InstanceType<typeof TextDecoder> =>
  new TextDecoder(getBOMEncoding(start) ?? 'utf-8');

export const decodeText = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes).normalize();

/** Ctrl-Z ends a file, except in a string or a remark that goes on to a line end, where it is the PC's arrow. */
function endOfFile(text: string): number {
  const blanked = text.replace(/"[^"\r\n]*"|(?:REM|')[^\0\r\n]{0,255}(?=[\r\n])/gi, (kept) => ' '.repeat(kept.length));
  return `${blanked}\x1a`.indexOf('\x1a');
}

function decode(bytes: Uint8Array): { text: string; rest: string; isUnicode: boolean } {
  const isMarked = getBOMEncoding(bytes) !== null;
  const whole = isMarked ? decodeText(bytes) : bytesToString(bytes);
  const end = endOfFile(whole);
  const [text, rest] = [whole.slice(0, end), whole.slice(end)];
  if (isMarked) return { text, rest, isUnicode: true };
  try {
    const unicode = new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(0, end));
    return { text: unicode.normalize(), rest, isUnicode: true };
  } catch {
    return { text, rest, isUnicode: false };
  }
}

/** Undoes what word processors and web pages do to quotes and spaces, but not inside strings. */
export function straighten(line: string): string {
  const typography = /"[^"]*"?|[“”„‟″]([^“”‟″"]*)([“”‟″"]?)|[\p{Zs}\p{Cf}‘’]/gu;
  return line.replace(typography, (found, quoted?: string, close?: string) => {
    if (quoted !== undefined) return `"${quoted}${close ? '"' : ''}`;
    // A zero-width space or a soft hyphen was never there to be seen.
    return found.startsWith('"') ? found : (plainTwinOf(found) ?? '');
  });
}

/** A PC had ÷ and ≤ among its letters, but its BASIC did not know them. */
export function plainOperators(line: string): string {
  return line.replace(NOT_ASCII_IN_CODE, (found, sign?: string) => (sign && plainTwinOf(sign)) ?? found);
}

/** Among CR LF line ends, GW-BASIC used a bare LF to go on with a line. A numbered line is a new one. */
function splitLines(text: string, mayContinue: boolean): string[] {
  const count = (end: string): number => text.match(new RegExp(end + NEW_LINE, 'g'))?.length ?? 0;
  const continues = mayContinue && /^\s*\d/.test(text) && text.includes('\r\n') && count('\r\n') >= count('(?<!\r)\n');
  const lineEnd = continues ? String.raw`(?!(?<=\n)\r\n\r[^\n])\r\n|(?<!\n)\r|\n${NEW_LINE}` : String.raw`\r\n?|\n`;
  // A word processor has line ends of its own, and a page may end with no other.
  return text
    .split(new RegExp(String.raw`${lineEnd}|[\u2028\u2029]|(?<=\S)[\f\v](?=\d+ [A-Z])`))
    .map((line) => line.replaceAll('\n\r', '\n').replace(/^(\s*)\f+|(?<!\f)\f+$/g, '$1'));
}

/** @param where The file's name and the line's number. */
export function refuseLongLine(where: string): never {
  throw new InputError(`${where}: this line is too long: it has over ${LONGEST_LINE} characters`);
}

/** @param mayContinue Whether the dialect has lines that go on after a bare LF. */
export function readText({ name, bytes }: ProgramFile, mayContinue: boolean = false): TextFile {
  const foreign = describeForeign(bytes, name);
  if (foreign) throw new InputError(`${name} is ${foreign}`);
  const largest = LARGEST_LISTING_MB * 2 ** 20;
  const { text: content, rest, isUnicode } = decode(bytes.subarray(0, largest + 1));
  if (bytes.length > largest && rest === '')
    throw new InputError(`${name} is too large for a listing: it is over ${LARGEST_LISTING_MB} MB`);
  const text = content.replace(/(?<!\0)\0+$/, '');
  if (text.trim() === '') throw new InputError(`${name} is empty`);
  // A listing from a damaged disk can have zeros in it.
  if (text.includes('\0') && !/^\s*\d+ /.test(text))
    throw new InputError(`${name} is not a listing: it is not plain text`);
  if (text.split(/\r\n?|[\n\u2028\u2029]/, MOST_LINES + 1).length > MOST_LINES)
    throw new InputError(`${name} is too large: it has over ${MOST_LINES} lines`);
  const lines = splitLines(text.replaceAll('\0', ''), mayContinue);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) refuseLongLine(`${name}:${long + 1}`);
  const hasMore = /^\x1a[\r\n]*\d+ /.test(rest);
  const tidy = (line: string): string => (/[^\0-\x7f]/.test(line) ? plainOperators(straighten(line)) : line);
  return { lines: isUnicode ? lines.map(tidy) : lines, isUnicode, hasMore };
}
