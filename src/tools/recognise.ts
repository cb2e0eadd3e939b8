/** What an editor makes of the text and the files that it is handed. */
import { hasEnding } from '#base/disk.ts';
import { catchInputError } from '#base/errors.ts';
import { DIALECTS, formOf, isProgramName } from '#dialects/index.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { isNumbered, readsAsBasic } from '#engine/listing/article.ts';
import { readText } from '#engine/listing/text.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { checkProgram } from './check/check.ts';

const TEXT_NAME = /\.(?:txt|md)$|^[^.]*$/i;

/** Data often starts with numbers or looks like assignments, so only a program's name is taken on trust. */
export function isProgram(file: ProgramFile): boolean {
  const form = formOf(file.bytes);
  const container = form?.container;
  if (container) return !catchInputError(() => container.members(file).every(({ kind }) => kind === 'data'));
  if (isProgramName(file.name)) return true;
  const isText = TEXT_NAME.test(file.name);
  if (!catchInputError(() => chooseDialect(file))) return false;
  if (form) return isText && form.write !== undefined;
  return readText(file).lines.some((line) => readsAsBasic(line) && (isText || isNumbered(line)));
}

/** Of files that came together, the one to run. Undefined if all are data. */
export function programAmong(files: readonly ProgramFile[]): ProgramFile | undefined {
  const programs = files.filter(isProgram);
  return programs.find(({ name }) => isProgramName(name)) ?? programs.at(0);
}

/** Undefined if an editor could not hold the file just as it is. */
export function plainTextOf(file: ProgramFile, dialect: Dialect): string | undefined {
  const isBinary = !dialect.language && !hasEnding(file.name, dialect.editor.endings);
  if (isBinary || formOf(file.bytes)) return undefined;
  const { lines, isUnicode, hasMore } = readText(file, true);
  return isUnicode && !hasMore && !lines.some((line) => line.includes('\n')) ? lines.join('\n') : undefined;
}

/** The dialect for a pasted listing. The one in use stays unless the listing gives a reason to change. */
export async function dialectOfPasted(text: string, current: Dialect): Promise<Dialect> {
  const bytes = new TextEncoder().encode(text);
  const errorsIn = async (dialect: Dialect): Promise<number> => {
    const findings = await checkProgram({ name: `pasted${dialect.editor.endings[0]}`, bytes }, dialect);
    return findings.filter(({ severity }) => severity === 'error').length;
  };
  const lines = text.split('\n');
  for (const dialect of lines.some(isNumbered) ? [] : DIALECTS)
    if (!dialect.language && (await errorsIn(dialect)) === 0 && (await errorsIn(current)) > 0) return dialect;
  const guess = catchInputError(() => chooseDialect({ name: 'pasted.bas', bytes })) ?? current;
  if (guess === current) return current;
  const errors = await errorsIn(current);
  if (!current.language) return errors > 0 && lines.some(readsAsBasic) ? guess : current;
  const isPlain = guess.recognise.yieldsTo?.(current.name) ?? false;
  return (await errorsIn(guess)) + Number(isPlain) <= errors ? guess : current;
}
