/** What an editor makes of the text and the files that it is handed. */
import { catchInputError } from '#base/errors.ts';
import { dialectNamed } from '#dialects/index.ts';
import { isArray, isTape, readTape } from '#dialects/oric/formats/tap.ts';
import { isGwProgram } from '#dialects/pc/gwbasic/file-format.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { isNumbered, readsAsBasic } from '#engine/listing/article.ts';
import { isQuickBasicBinary } from '#engine/listing/foreign.ts';
import { readText } from '#engine/listing/text.ts';
import { checkProgram } from '#tools/check/check.ts';
import { chooseDialect } from './choose-dialect.ts';

const PROGRAM_NAME = /\.(?:bas|tap|asm|ch8|c8)$/i;
const TEXT_NAME = /\.(?:txt|md)$|^[^.]*$/i;

/** Data often starts with numbers or looks like assignments, so only a program's name is taken on trust. */
function isProgram(file: ProgramFile): boolean {
  if (isTape(file.bytes)) return !catchInputError(() => readTape(file).every(isArray));
  if (PROGRAM_NAME.test(file.name)) return true;
  const isText = TEXT_NAME.test(file.name);
  if (!catchInputError(() => chooseDialect(file)) || isQuickBasicBinary(file)) return false;
  if (isGwProgram(file.bytes)) return isText;
  return readText(file).lines.some((line) => readsAsBasic(line) && (isText || isNumbered(line)));
}

/** Of files that came together, the one to run. Undefined if all are data. */
export function programAmong(files: readonly ProgramFile[]): ProgramFile | undefined {
  const programs = files.filter(isProgram);
  return programs.find(({ name }) => PROGRAM_NAME.test(name)) ?? programs.at(0);
}

/** Undefined if an editor could not hold the file just as it is. */
export function plainTextOf(file: ProgramFile, dialect: Dialect): string | undefined {
  const isChip8Binary = !dialect.language && !/\.asm$/i.test(file.name);
  if (isChip8Binary || isTape(file.bytes) || isGwProgram(file.bytes) || isQuickBasicBinary(file)) return undefined;
  const { lines, isUnicode, hasMore } = readText(file, true);
  return isUnicode && !hasMore && !lines.some((line) => line.includes('\n')) ? lines.join('\n') : undefined;
}

/** The dialect for a pasted listing. The one in use stays unless the listing gives a reason to change. */
export async function dialectOfPasted(text: string, current: Dialect): Promise<Dialect> {
  const bytes = new TextEncoder().encode(text);
  const errorsIn = async (dialect: Dialect): Promise<number> => {
    const findings = await checkProgram({ name: dialect.language ? 'pasted.bas' : 'pasted.asm', bytes }, dialect);
    return findings.filter(({ severity }) => severity === 'error').length;
  };
  const chip8 = dialectNamed('chip8');
  if ((await errorsIn(chip8)) === 0 && !text.split('\n').some(isNumbered) && (await errorsIn(current)) > 0)
    return chip8;
  const guess = dialectNamed(catchInputError(() => chooseDialect({ name: 'pasted.bas', bytes })) ?? current.name);
  if (guess === current) return current;
  if (current === chip8) return (await errorsIn(chip8)) > 0 && text.split('\n').some(readsAsBasic) ? guess : current;
  // These two are also what a listing is taken for when it has no word of a larger dialect.
  const isPlain = guess.name === 'gwbasic' || (guess.name === 'oric1' && current.name === 'atmos');
  return (await errorsIn(guess)) + Number(isPlain) <= (await errorsIn(current)) ? guess : current;
}

/** How a dialect's listings are written. An Oric's are crunched: it finds a keyword even in the middle of a name. */
export function styleOf({ name, language }: Dialect): { isCrunched: boolean; hasLineNumbers: boolean } {
  return { isCrunched: name === 'oric1' || name === 'atmos', hasLineNumbers: name !== 'qbasic' && !!language };
}
