/** GW-BASIC's program in and out of its three kinds of file. */
import type { ProgramFile } from '../../core/dialect.ts';
import { fail } from '../../core/errors.ts';
import type { Bytes, Line } from '../../core/line-store.ts';
import { isGwProgram, isProtectedProgram, readGwProgram, writeGwProgram } from '../../formats/gw-program.ts';
import {
  readNumberedListing,
  readSourceListing,
  splitNumber,
  writeDosListing,
  type NumberedLine,
} from '../../formats/listing.ts';
import { HIGHEST_LINE, type ProgramForm } from '../pc/basic.ts';
import { BAD_FILE_MODE, DIRECT_STATEMENT_IN_FILE } from '../pc/errors.ts';
import { END_OF_FILE } from '../pc/files/rules.ts';
import type { GwBasic } from './basic.ts';
import type { GwProgram } from './program.ts';

/** What the original's buffer held of a line, after its number. */
const LONGEST_LISTED = 255;

/** Digits after the fifth are the start of the line's text. */
function splitLine(text: Bytes): NumberedLine | undefined {
  const head = /^[ \t]*0*\d{0,5}/.exec(text)?.[0] ?? '';
  const line = splitNumber(head);
  return line && { number: line.number, text: text.slice(head.length) };
}

function replaceProgram(basic: GwBasic, file: ProgramFile, readText: () => Line[]): void {
  const image = isGwProgram(file.bytes) ? readGwProgram(file, basic.environment) : undefined;
  if (image) basic.program.replace(image.lines);
  else basic.program.load(readText());
  basic.program.spareByte = image?.spareByte ?? '';
  basic.program.isProtected = isProtectedProgram(file.bytes);
  basic.programEdited();
}

/** A file that the command line names. */
export function openProgram(basic: GwBasic, file: ProgramFile): void {
  replaceProgram(basic, file, () =>
    readNumberedListing(file, basic.machine.codePage, HIGHEST_LINE, basic.environment, splitLine).map((line) =>
      basic.tokenised(line),
    ),
  );
}

/** BASIC stops at a line that has no number, and keeps those before it. */
function readLines(basic: GwBasic, file: ProgramFile): { lines: Line[]; hasDirect: boolean } {
  const isEmpty = file.bytes.length === 0 || file.bytes[0] === END_OF_FILE.charCodeAt(0);
  const texts = isEmpty ? [] : readSourceListing(file, basic.machine.codePage, basic.environment).lines;
  const lines: Line[] = [];
  for (const text of texts.filter((each) => each.trim() !== '')) {
    const line = splitLine(text);
    if (!line) return { lines, hasDirect: true };
    lines.push(basic.tokenised(line));
  }
  return { lines, hasDirect: false };
}

export function loadProgram(basic: GwBasic, file: ProgramFile): void {
  if (isGwProgram(file.bytes)) return openProgram(basic, file);
  const { lines, hasDirect } = readLines(basic, file);
  replaceProgram(basic, file, () => lines);
  if (hasDirect) fail(DIRECT_STATEMENT_IN_FILE);
}

export function mergeProgram(basic: GwBasic, file: ProgramFile, kept: readonly Line[] = basic.program.lines): void {
  if (isGwProgram(file.bytes)) fail(BAD_FILE_MODE);
  const { lines, hasDirect } = readLines(basic, file);
  basic.program.load([...kept, ...lines]);
  basic.programEdited();
  if (hasDirect) fail(DIRECT_STATEMENT_IN_FILE);
}

/** @param notice Hears of each line that is too long for a text file. */
export function writeProgram(program: GwProgram, form: ProgramForm, notice: (message: string) => void): Uint8Array {
  if (form !== 'text') return writeGwProgram(program, form === 'protected');
  const texts = program.lines.map((line) => {
    const text = program.textOf(line);
    const longest = `${line.number} `.length + LONGEST_LISTED;
    if (text.length > longest)
      notice(`line ${line.number} is cut at ${LONGEST_LISTED} characters: SAVE without ,A keeps it`);
    return text.slice(0, longest);
  });
  return writeDosListing(texts, END_OF_FILE);
}
