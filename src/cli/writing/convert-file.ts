import { lstatSync } from 'node:fs';
import { parse } from 'node:path';
import { InputError, catchInputError } from '#base/errors.ts';
import { decoded, dialectNamed, DIALECTS, formOf, FORMS } from '#dialects/index.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { checkProgram } from '#tools/check/check.ts';
import { convertProgram, type Conversion } from '#tools/convert/convert.ts';
import type { DialectOptions } from '../commands/options.ts';
import { attempt, identityOf, replaceFile } from '../files.ts';
import { say } from '../messages.ts';
import { chooseProgram, dialectFor, type OpenedProgram } from '../programs.ts';

export interface ConvertOptions extends DialectOptions {
  readonly to?: string;
  readonly renumber?: boolean;
  readonly first?: number;
  readonly step?: number;
  readonly name?: string;
  readonly autorun?: boolean;
  readonly force?: boolean;
}

const USUAL_STEP = 10;
const TEXT_ENDINGS = ['.txt', '.lst', ...DIALECTS.map(({ editor }) => editor.endings[0])];

/** A program with no telling word goes into any form. Another dialect's goes by way of its text. */
async function sourceFor(
  program: OpenedProgram,
  named: string | undefined,
  conversion: Conversion,
): Promise<[ProgramFile, Dialect]> {
  const { file } = program;
  const isText = !formOf(file.bytes);
  const own = dialectFor(program, isText ? named : undefined);
  const owners = DIALECTS.filter(({ forms }) =>
    forms?.some(({ name, matches, recording }) => (matches ?? recording) && name === conversion.form),
  );
  if (owners.length === 0 || owners.includes(own) || !own.language || (isText && named))
    return [file, dialectFor(program, named)];
  const other = named ? dialectNamed(named) : owners[0];
  const bytes = isText ? file.bytes : convertProgram(file, own, { ...conversion, form: 'text', renumber: undefined });
  const text = { name: file.name, bytes };
  if (named || (await checkProgram(text, other)).every(({ severity }) => severity !== 'error')) return [text, other];
  throw new InputError(
    `${file.name} reads as ${own.title}, and has errors for ${other.title}: --dialect ${other.name} writes it all the same`,
  );
}

export async function convertFile(from: string, to: string, options: ConvertOptions): Promise<void> {
  const { name: stem, ext } = parse(to);
  const ending = ext.toLowerCase();
  const asked = TEXT_ENDINGS.includes(ending) ? 'text' : FORMS.find(({ endings }) => endings?.includes(ending))?.name;
  const form = options.to ?? asked;
  if (!form) throw new InputError(`the name ${to} does not say what to write: add --to`);
  if (
    !FORMS.some(({ name, container, recording }) => (container ?? recording) && name === form) &&
    (options.name ?? options.autorun) !== undefined
  ) {
    throw new InputError('--name and --autorun are only for a tape');
  }
  const program = await chooseProgram(from, options, say);
  const { first = USUAL_STEP, step = USUAL_STEP } = options;
  const conversion: Conversion = {
    form,
    renumber: options.renumber ? { first, step } : undefined,
    name: options.name,
    defaultName: stem.toUpperCase(),
    autoruns: options.autorun,
    options: options.dialectOptions,
    onNotice: say,
  };
  const [source, dialect] = await sourceFor(program, options.dialect, conversion);
  const bytes = convertProgram(source, dialect, conversion);
  attempt('write', to, () => {
    const existing = lstatSync(to, { throwIfNoEntry: false });
    if (existing && program.archive && identityOf(to) === identityOf(from))
      throw new Error('the other files in it would be lost');
    if (existing && !options.force) throw new Error('it exists, and only --force replaces it');
    if (existing && !existing.isFile()) throw new Error('it is not an ordinary file');
    replaceFile(to, bytes);
  });
  if (catchInputError(() => chooseDialect(decoded({ name: to, bytes }))) !== dialect)
    say(`nothing in ${to} says that it is for ${dialect.title}, so run it with --dialect ${dialect.name}`);
}
