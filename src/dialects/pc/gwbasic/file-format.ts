/** GW-BASIC's tokenised program files, and the protected ones that are those in cipher. */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import { textOfWord, wordInText } from '#base/words.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Environment } from '#engine/environment.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';
import { SEGMENT_BYTES } from '../basic/segment.ts';

const TOKENISED = 0xff;
const PROTECTED = 0xfe;
const END_OF_FILE = 0x1a;
/** Where GW-BASIC 3.23 kept the first line. Each line starts with the address of the next. */
export const FIRST_ADDRESS = 0x126e;
const LAST_LINK = '\0\0';
/** A line's link and its number. A zero follows its tokens. */
export const LINE_HEADER_BYTES = 4;

const SHORT_KEY = [0x1e, 0x1d, 0xc4, 0x77, 0x26, 0x97, 0xe0, 0x74, 0x59, 0x88, 0x7c];
const LONG_KEY = [0xa9, 0x84, 0x8d, 0xcd, 0x75, 0x83, 0x43, 0x63, 0x24, 0x83, 0x19, 0xf7, 0x9a];

/** A string, a remark, a two-byte token, a number or any other byte. Only a number can hold a zero. */
const PIECE = /"[^"\0]*"?|\x8f[^\0]*|[\xfd-\xff][^\0]|\x0f.|[\x0b\x0c\x0e\x1c].{2}|\x1d.{4}|\x1f.{8}|[^\0]/sy;

export interface GwProgramImage {
  readonly lines: readonly Line[];
  /** LOAD took in the byte after the program too, and SAVE wrote it out again. */
  readonly spareByte: Bytes;
}

const countDown = (key: readonly number[], index: number): number => key.length - (index % key.length);
const maskAt = (index: number): number => SHORT_KEY[index % SHORT_KEY.length] ^ LONG_KEY[index % LONG_KEY.length];

function cipher(bytes: Uint8Array, from: readonly number[], to: readonly number[]): Uint8Array {
  return bytes.map((byte, index) => ((byte - countDown(from, index)) ^ maskAt(index)) + countDown(to, index));
}

/** UTF-16 text and JPEG pictures start with the same bytes. */
export function isGwProgram(bytes: Uint8Array): boolean {
  if (bytes[0] === PROTECTED) return !(bytes[1] === 0xff && bytes[4] === 0 && (bytes[2] === 0 || bytes[6] === 0));
  return bytes[0] === TOKENISED && bytes[2] !== 0xff && !(bytes[1] === 0xfe && bytes[5] === 0);
}

/** The tokens, strings, numbers and other bytes of a line, as far as the zero that ends it. */
export function piecesOf(tokens: Bytes, from: number = 0): Bytes[] {
  const pieces: Bytes[] = [];
  PIECE.lastIndex = from;
  for (let match = PIECE.exec(tokens); match; match = PIECE.exec(tokens)) pieces.push(match[0]);
  return pieces;
}

/** Like LOAD, it ignores the addresses and keeps the lines in the order that they come. */
export function readGwProgram({ name, bytes }: ProgramFile, notices?: Pick<Environment, 'notice'>): GwProgramImage {
  const stored = bytes.subarray(1, SEGMENT_BYTES);
  const memory = bytesToString(bytes[0] === PROTECTED ? cipher(stored, SHORT_KEY, LONG_KEY) : stored);
  const lines: Line[] = [];
  let offset = 0;
  while (!memory.startsWith(LAST_LINK, offset)) {
    const tokens = piecesOf(memory, offset + LINE_HEADER_BYTES).join('');
    const end = offset + LINE_HEADER_BYTES + tokens.length;
    if (end >= memory.length) {
      if (lines.length === 0) throw new InputError(`${name} starts like a GW-BASIC program, but has no whole line`);
      const isCut = !/^[\0\x1a]*$/.test(memory.slice(offset));
      if (isCut) notices?.notice(`${name} is cut off or damaged after line ${lines.at(-1)?.number}`);
      return { lines, spareByte: '' };
    }
    lines.push({ number: wordInText(memory, offset + 2), tokens });
    offset = end + 1;
  }
  return { lines, spareByte: memory.charAt(offset + LAST_LINK.length) };
}

export const isProtectedProgram = (bytes: Uint8Array): boolean => isGwProgram(bytes) && bytes[0] === PROTECTED;

/** The program as it lay in memory, each line with a link to the next. */
export function linkLines(lines: readonly Line[]): Bytes {
  let memory = '';
  for (const { number = 0, tokens } of lines) {
    const line = `${textOfWord(number)}${tokens}\0`;
    memory += textOfWord(FIRST_ADDRESS + memory.length + 2 + line.length) + line;
  }
  return memory + LAST_LINK;
}

export function writeGwProgram({ lines, spareByte }: GwProgramImage, isProtected: boolean): Uint8Array {
  const plain = stringToBytes(linkLines(lines) + spareByte);
  const stored = isProtected ? [PROTECTED, ...cipher(plain, LONG_KEY, SHORT_KEY)] : [TOKENISED, ...plain];
  return Uint8Array.from([...stored, END_OF_FILE]);
}
