/** A file as QBasic's lines, each of which remembers where it stood. */
import { catchInputError, InputError } from '#base/errors.ts';
import { codePageOf } from '#dialects/pc/options.ts';
import { isQuickBasicBinary } from '#dialects/pc/quickbasic/binary-file.ts';
import { linesOfBinary } from '#dialects/pc/quickbasic/binary-text.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Environment } from '#engine/environment.ts';
import { readNumberedListing, readSourceListing, splitNumber } from '#engine/listing/listing.ts';
import { LONGEST_LINE, refuseLongLine } from '#engine/listing/text.ts';
import type { Language } from '#engine/program/language.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { SourceLine } from './program.ts';
import { FRACTIONAL_NUMBER } from './scanner.ts';

/** An underscore that is in no string or remark joins the next line to its own. */
const CONTINUED = /^(?:"[^"]*"|[^"'])*_[ \t]*$/;
const UNPARSED = /\b(?:REM|DATA)\b/i;
/** Each is compiled on loading. QBasic itself had room for some 10,000. */
export const MOST_STATEMENTS = 50_000;

export function lineOf(text: Bytes, row: number): SourceLine {
  const numbered = FRACTIONAL_NUMBER.test(text) ? undefined : splitNumber(text);
  const tokens = numbered ? numbered.text.replace(/^(?:[ \t]*$| )/, '') : text;
  return { number: numbered?.number, tokens, origin: { row, text } };
}

/** It counts without scanning, so that it is quick. */
function refuseTooMany({ name }: ProgramFile, texts: readonly Bytes[]): void {
  const code = texts.join('\n').replace(/"[^"\n]*"?|'.*/g, '');
  if (code.split(/:|\bTHEN\b|\bELSE\b|\n/i, MOST_STATEMENTS + 1).length > MOST_STATEMENTS)
    throw new InputError(`${name} is too large: it has over ${MOST_STATEMENTS} statements`);
}

/** A line that was included goes with the line above it, in case its own file is lost. */
function readBinarySource(file: ProgramFile): SourceLine[] {
  const listed = linesOfBinary(file);
  const texts = listed.map(({ text }) => text);
  refuseTooMany(file, texts);
  const lines: (SourceLine & { included?: SourceLine[] })[] = [];
  for (const { text, isIncluded } of listed) {
    if (text.length > LONGEST_LINE) refuseLongLine(`${file.name}:${lines.length + 1}`);
    const above = lines.at(-1);
    const list = isIncluded && above ? (above.included ??= []) : lines;
    // The copy already has what its own $INCLUDEs brought.
    list.push(lineOf(isIncluded ? text.replace(/\$(?=INCLUDE)/, '') : text, list.length + 1));
  }
  return lines;
}

export function readSource(file: ProgramFile, environment: Environment): SourceLine[] {
  if (isQuickBasicBinary(file.bytes)) return readBinarySource(file);
  const listed = readSourceListing(file, { charset: codePageOf(environment.options) }, environment);
  const texts = listed.map(({ typed }) => typed);
  refuseTooMany(file, texts);
  const lines: SourceLine[] = [];
  for (let index = 0; index < texts.length; index++) {
    const { row } = listed[index];
    let text = texts[index];
    while (CONTINUED.test(texts[index]) && !UNPARSED.test(text) && index + 1 < texts.length) {
      text = text.trimEnd().slice(0, -1) + texts[++index];
      if (text.length > LONGEST_LINE) refuseLongLine(`${file.name}:${row}`);
    }
    lines.push(lineOf(text, row));
  }
  // A bare number is a label, unless a line with statements has it too: then it is a page's.
  const taken = new Set(lines.flatMap(({ number, tokens }) => (tokens === '' ? [] : (number ?? []))));
  return lines.filter(({ number = -1, tokens }) => tokens !== '' || !taken.has(number));
}

/** The lines of a numbered listing that a page has wrapped. Undefined if the file cannot be read so. */
export function readWrappedSource(
  file: ProgramFile,
  language: Language,
  environment: Pick<Environment, 'notice' | 'options'>,
): SourceLine[] | undefined {
  const charset = codePageOf(environment.options);
  const rules = { charset, language, highestNumber: Infinity, split: splitNumber, tokenise: (text: Bytes) => text };
  const listed = catchInputError(() => readNumberedListing(file, rules, environment));
  return listed?.map(({ typed, row }) => lineOf(typed, row));
}
