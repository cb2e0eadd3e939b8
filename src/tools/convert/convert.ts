/** Writes a program as another kind of file. */
import { InputError } from '#base/errors.ts';
import { assemble } from '#dialects/chip8/assembler/assembler.ts';
import type { GwBasic } from '#dialects/pc/gwbasic/basic.ts';
import { LONGEST_LINE } from '#dialects/pc/gwbasic/program-files.ts';
import { interpreterOf } from '#engine/basic-computer.ts';
import type { Computer, ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { writeDosListing, writeUnicodeListing } from '#engine/listing/listing.ts';
import { LITERAL, readText } from '#engine/listing/text.ts';
import type { Line } from '#engine/program/line-store.ts';
import type { Settings } from '#session/session.ts';
import { isGwBasic, isOric, isQBasic } from './families.ts';
import { renumberProgram } from './renumber.ts';
import { differenceOf, loaded } from './same-meaning.ts';
import { refuseIfMoreOnTape, tapeOf, type TapeLabel } from './tape.ts';

/** `text` is UTF-8, as `list` prints it. `ascii` is what a PC's SAVE with ,A wrote. */
export type Form = 'text' | 'ascii' | 'tap' | 'tokenised' | 'protected' | 'ch8';

export interface Conversion extends TapeLabel, Pick<Settings, 'codePage'> {
  readonly form: Form;
  readonly renumber?: { readonly first: number; readonly step: number };
  readonly onNotice: (message: string) => void;
}

const PRINT = new RegExp(`${LITERAL}|((?:\\?|PRINT) ?)`, 'gis');

/** Each stored line as a text file had it, if the file is one. */
function typedLines(computer: Computer): (string | undefined)[] {
  const basic = interpreterOf(computer);
  if (!basic) return [];
  const typed = new Map(basic.program.listed.map((row) => [row.number, row.typed]));
  return basic.program.lines.map(({ number = -1 }) => typed.get(number));
}

/** Puts back each `?` that stood for PRINT, since a ten-liner's lines must not grow. */
function withShorthand(line: string, typed: string = ''): string {
  const spellings = Array.from(typed.matchAll(PRINT), (match) => match.at(1) ?? []).flat();
  return line.replace(PRINT, (found, word?: string) => {
    const spelling = word && spellings.shift();
    return spelling?.startsWith('?') ? spelling : found;
  });
}

/** What SAVE with ,A wrote, but with each constant exact and no line cut short. */
function asciiOf({ program }: GwBasic): Uint8Array {
  const texts = program.lines.map((line) => program.sourceOf(line));
  const long = program.lines[texts.findIndex((text) => text.length > LONGEST_LINE)] as Line | undefined;
  if (long)
    throw new InputError(`an ascii file cannot hold line ${long.number}: it has over ${LONGEST_LINE} characters`);
  return writeDosListing(texts, '\x1a');
}

function write(computer: Computer, file: ProgramFile, conversion: Conversion): Uint8Array | undefined {
  const { form } = conversion;
  const basic = interpreterOf(computer);
  if (isOric(basic)) return form === 'tap' ? tapeOf(basic, file, conversion) : undefined;
  if (isQBasic(basic)) return form === 'ascii' ? basic.programFiles.save('text') : undefined;
  if (isGwBasic(basic)) {
    if (form === 'ascii') return asciiOf(basic);
    return form === 'tap' || form === 'ch8' ? undefined : basic.programFiles.save(form);
  }
  if (form !== 'ch8') return undefined;
  return /\.asm$/i.test(file.name) ? assemble(file.name, readText(file).lines) : file.bytes;
}

/** @throws InputError if the file is not a program, or the form cannot hold it. */
export function convertProgram(file: ProgramFile, dialect: Dialect, conversion: Conversion): Uint8Array {
  const { form, renumber, codePage, onNotice } = conversion;
  const computer = loaded(file, { dialect, codePage, onNotice });
  if (form !== 'tap') refuseIfMoreOnTape(file);
  const typed = form === 'text' ? typedLines(computer) : [];
  if (renumber) {
    const basic = interpreterOf(computer);
    if (!basic) throw new InputError(`${dialect.title} has no line numbers to renumber`);
    renumberProgram(basic, renumber.first, renumber.step);
  }
  const bytes =
    form === 'text'
      ? writeUnicodeListing(computer.listing().map((line, index) => withShorthand(line, typed[index])))
      : write(computer, file, conversion);
  if (!bytes) throw new InputError(`${file.name} is a program for ${dialect.title}, which has no ${form} files`);
  const difference = differenceOf(computer, { name: 'the copy', bytes }, { dialect, codePage });
  if (difference) throw new InputError(`${file.name} cannot be written as ${form}: ${difference}`);
  return bytes;
}
