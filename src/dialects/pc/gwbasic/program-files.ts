/** GW-BASIC's program in and out of its three kinds of file. */
import { fail, InputError, type ErrorText } from '#base/errors.ts';
import { opaque } from '#base/snapshot.ts';
import type { BasicComputer } from '#engine/basic-computer.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Form } from '#engine/form.ts';
import { fencedLines } from '#engine/listing/article.ts';
import {
  readNumberedListing,
  readSourceListing,
  splitNumber,
  writeDosListing,
  type ListingRules,
  type NumberedLine,
} from '#engine/listing/listing.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';
import type { ProgramForm } from '../basic/basic.ts';
import { ErrorElsewhere } from '../basic/error-trap.ts';
import { BAD_FILE_MODE, DIRECT_STATEMENT_IN_FILE, LINE_BUFFER_OVERFLOW } from '../basic/errors.ts';
import { END_OF_FILE } from '../basic/files/rules.ts';
import { HIGHEST_LINE } from '../basic/program.ts';
import type { GwBasic } from './basic.ts';
import { isGwProgram, isProtectedProgram, readGwProgram, writeGwProgram } from './file-format.ts';
import type { GwProgram } from './program.ts';

/** What the original's buffer held: a line of a file that was read, or one that was listed, less its number. */
const LONGEST_LINE = 255;

/** Digits after the fifth are the start of the line's text. */
function splitLine(text: Bytes): NumberedLine | undefined {
  const head = /^[ \t]*0*\d{0,5}/.exec(text)?.[0] ?? '';
  const line = splitNumber(head);
  return line && { number: line.number, text: text.slice(head.length) };
}

function listingRules({ machine, language, program }: GwBasic): ListingRules {
  return {
    charset: machine.charset,
    language,
    highestNumber: HIGHEST_LINE,
    continuesLines: true,
    split: splitLine,
    tokenise: (text) => program.tokenise(text),
  };
}

function replaceProgram(basic: GwBasic, file: ProgramFile, readText: () => Line[]): void {
  const image = isGwProgram(file.bytes) ? readGwProgram(file, basic.environment) : undefined;
  if (image) basic.program.replace(image.lines);
  else basic.program.load(readText());
  basic.program.spareByte = image?.spareByte ?? '';
  basic.program.isProtected = isProtectedProgram(file.bytes);
  basic.program.isTraced = false;
  basic.runtime.programReplaced();
}

/** A file that the command line names. */
export function openProgram(basic: GwBasic, file: ProgramFile): void {
  const { program, environment } = basic;
  replaceProgram(basic, file, () => {
    program.listed = opaque(readNumberedListing(file, listingRules(basic), environment));
    return program.listed.map((line) => program.tokenised(line));
  });
}

/** LOAD skips no prose, but for that around Markdown's code blocks. */
function blocksOrAll(lines: readonly string[]): number[] {
  const fenced = fencedLines(lines);
  return fenced.length > 0 ? fenced : [...lines.keys()];
}

/** BASIC stops at a line that has no number or is too long, and keeps those before it. */
function readLines(basic: GwBasic, file: ProgramFile): { lines: Line[]; error?: ErrorText } {
  const isEmpty = file.bytes.length === 0 || file.bytes[0] === END_OF_FILE.charCodeAt(0);
  const texts = isEmpty
    ? []
    : readSourceListing(file, listingRules(basic), basic.environment, blocksOrAll).map(({ typed }) => typed);
  const lines: Line[] = [];
  for (const text of texts.filter((each) => each.trim() !== '')) {
    const line = splitLine(text);
    if (!line) return { lines, error: DIRECT_STATEMENT_IN_FILE };
    if (text.length > LONGEST_LINE) {
      basic.environment.notice(
        `line ${line.number} of ${file.name} is too long for BASIC's own commands: "typein run" takes it`,
      );
      return { lines, error: LINE_BUFFER_OVERFLOW };
    }
    lines.push(basic.program.tokenised(line));
  }
  return { lines };
}

export function loadProgram(basic: GwBasic, file: ProgramFile): void {
  if (isGwProgram(file.bytes)) return openProgram(basic, file);
  const { lines, error } = readLines(basic, file);
  replaceProgram(basic, file, () => lines);
  // The line that asked for the file is gone, so the error names none.
  if (error) throw new ErrorElsewhere(error, basic.places.setDirectLine(''));
}

export function mergeProgram(basic: GwBasic, file: ProgramFile, kept: readonly Line[] = basic.program.lines): void {
  if (isGwProgram(file.bytes)) fail(BAD_FILE_MODE);
  const { lines, error } = readLines(basic, file);
  // Until it had stored a line, it had cleared nothing, so ON ERROR still held.
  if (error && lines.length === 0) fail(error);
  basic.program.load([...kept, ...lines]);
  basic.runtime.programEdited();
  if (error) fail(error);
}

/** @param notice Hears of each line that is too long for a text file. */
export function writeProgram(program: GwProgram, form: ProgramForm, notice: (message: string) => void): Uint8Array {
  if (form !== 'text') return writeGwProgram(program, form === 'protected');
  const texts = program.lines.map((line) => {
    const text = program.textOf(line);
    const longest = `${line.number} `.length + LONGEST_LINE;
    if (text.length > longest)
      notice(`line ${line.number} is cut at ${LONGEST_LINE} characters: SAVE without ,A keeps it`);
    return text.slice(0, longest);
  });
  return writeDosListing(texts, END_OF_FILE);
}

type GwComputer = BasicComputer<GwBasic>;

/** What SAVE with ,A wrote, but with each constant exact and no line cut short. */
function asciiOf({ basic: { program } }: GwComputer): Uint8Array {
  const texts = program.lines.map((line) => program.sourceOf(line));
  const long = program.lines[texts.findIndex((text) => text.length > LONGEST_LINE)] as Line | undefined;
  if (long)
    throw new InputError(`an ascii file cannot hold line ${long.number}: it has over ${LONGEST_LINE} characters`);
  return writeDosListing(texts, END_OF_FILE);
}

/** The three ways in which GW-BASIC saved a program. */
export const GW_FORMS: readonly Form[] = [
  { name: 'ascii', endings: ['.asc'], write: asciiOf },
  {
    name: 'tokenised',
    matches: (bytes) => isGwProgram(bytes) && !isProtectedProgram(bytes),
    write: ({ basic }: GwComputer) => basic.programFiles.save('tokenised'),
  },
  {
    name: 'protected',
    matches: isProtectedProgram,
    write: ({ basic }: GwComputer) => basic.programFiles.save('protected'),
  },
];
