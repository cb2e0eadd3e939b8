/** Writes a program as another kind of file. */
import { InputError } from '#base/errors.ts';
import { decoded, formOf } from '#dialects/index.ts';
import { interpreterOf } from '#engine/basic-computer.ts';
import type { Computer, ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { Label } from '#engine/form.ts';
import { writeUnicodeListing } from '#engine/listing/listing.ts';
import { LITERAL } from '#engine/listing/text.ts';
import type { Settings } from '#session/settings.ts';
import { bootAlone, loaded } from '../boot.ts';
import { renumberProgram } from './renumber.ts';
import { differenceOf } from './same-meaning.ts';

export interface Conversion extends Label, Pick<Settings, 'options'> {
  /** The name of one of the dialect's forms, or `text` for UTF-8 as `list` prints it. */
  readonly form: string;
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

/** @throws InputError if the file is not a program, or the form cannot hold it. */
export function convertProgram(file: ProgramFile, dialect: Dialect, conversion: Conversion): Uint8Array {
  const { form, renumber, options, onNotice } = conversion;
  const computer = loaded(file, { dialect, options, onNotice });
  const source = formOf(file.bytes, dialect.forms);
  const target = dialect.forms?.find(({ name }) => name === form);
  if (source !== (target?.recording?.of ?? target)) source?.container?.refuseLoss(file);
  const typed = form === 'text' ? typedLines(computer) : [];
  if (renumber) {
    const basic = interpreterOf(computer);
    if (!basic || !dialect.lineNotation) throw new InputError(`${dialect.title} has no line numbers to renumber`);
    renumberProgram(basic, dialect.lineNotation, renumber.first, renumber.step);
  }
  const bytes =
    form === 'text'
      ? writeUnicodeListing(computer.listing().map((line, index) => withShorthand(line, typed[index])))
      : target?.write?.(computer, file, conversion, !!renumber);
  if (!bytes) throw new InputError(`${file.name} is a program for ${dialect.title}, which has no ${form} files`);
  const difference = differenceOf(computer, decoded({ name: 'the copy', bytes }), { dialect, options });
  if (difference) throw new InputError(`${file.name} cannot be written as ${form}: ${difference}`);
  return bytes;
}

/** The container with `listing` as its first program. Undefined if the dialect does not read such a file. */
export function editedContainer(file: ProgramFile, listing: ProgramFile, dialect: Dialect): ProgramFile | undefined {
  const container = formOf(file.bytes, dialect.forms ?? [])?.container;
  return container && { ...file, bytes: container.edit(file, listing, bootAlone({ dialect })) };
}
