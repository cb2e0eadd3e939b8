/** A file's bytes as lines of text, in whichever of the two allowed character sets it is. */
import type { ProgramFile } from '../core/dialect.ts';
import { InputError } from '../core/errors.ts';
import { bytesToString } from '../machines/charset.ts';
import { describeForeign } from './foreign.ts';
import { isGwProgram } from './gw-program.ts';

const END_OF_FILE = '\x1a';
/** Each is far above any real listing: QBasic itself could load about 160 KB, in lines of 255 characters. */
const LARGEST_LISTING_MB = 1;
const MOST_LINES = 50_000;
export const LONGEST_LINE = 10_000;

export interface TextFile {
  readonly lines: readonly string[];
  /** Otherwise each character is a byte of the machine's own set. */
  readonly isUnicode: boolean;
}

function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).normalize();
  } catch {
    return undefined;
  }
}

/** Ctrl-Z ends a file, except inside a string, where it is the PC's arrow. */
function beforeEndOfFile(bytes: Uint8Array): Uint8Array {
  const text = bytesToString(bytes).replace(/"[^"\r\n]*"/g, (quoted) => ' '.repeat(quoted.length));
  const end = text.indexOf(END_OF_FILE);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** Undoes what word processors and web pages do to a listing, but not inside its strings. */
export function straighten(line: string): string {
  return line.replace(/"[^"]*"?|[“”„]([^“”"]*)([“”"]?)|[\u00a0\u202f‘’]/g, (found, quoted?: string, close?: string) => {
    if (quoted !== undefined) return `"${quoted}${close ? '"' : ''}`;
    if (found.startsWith('"')) return found;
    return '‘’'.includes(found) ? "'" : ' ';
  });
}

/** Among CR LF line ends, GW-BASIC used a bare LF to go on with a line. A numbered line is a new one. */
function splitLines(text: string): string[] {
  const continuesLines = /^\s*\d/.test(text) && text.includes('\r\n');
  const lineEnd = continuesLines ? /\r\n|(?<!\n)\r|\n(?=\s{0,255}(?:\d+ +[A-Za-z'?]|$))/ : /\r\n?|\n/;
  return text.split(lineEnd);
}

/** @param where The file's name and the line's number. */
export function refuseLongLine(where: string): never {
  throw new InputError(`${where}: this line is too long: it has over ${LONGEST_LINE} characters`);
}

export function readText({ name, bytes }: ProgramFile): TextFile {
  if (isGwProgram(bytes))
    throw new InputError(`${name} is a tokenised GW-BASIC program: typein list prints it as text`);
  const foreign = describeForeign(bytes);
  if (foreign) throw new InputError(`${name} is ${foreign}`);
  const largest = LARGEST_LISTING_MB * 2 ** 20;
  const content = beforeEndOfFile(bytes.subarray(0, largest + 1));
  if (content.length > largest)
    throw new InputError(`${name} is too large for a listing: it is over ${LARGEST_LISTING_MB} MB`);
  const unicode = decodeUtf8(content);
  const text = (unicode ?? bytesToString(content)).replace(/(?<!\0)\0+$/, '');
  if (text.trim() === '') throw new InputError(`${name} is empty`);
  // A listing from a damaged disk can have zeros in it.
  if (text.includes('\0') && !/^\s*\d+ /.test(text))
    throw new InputError(`${name} is not a listing: it is not plain text`);
  if (text.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES)
    throw new InputError(`${name} is too large: it has over ${MOST_LINES} lines`);
  const lines = splitLines(text.replaceAll('\0', '')).map((line) => line.replaceAll('\n\r', '\n'));
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) refuseLongLine(`${name}:${long + 1}`);
  return unicode === undefined ? { lines, isUnicode: false } : { lines: lines.map(straighten), isUnicode: true };
}
