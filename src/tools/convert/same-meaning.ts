/** Makes sure that what is written is the program that was read, by loading it again. */
import { caught, InputError } from '#base/errors.ts';
import { interpreterOf } from '#engine/basic-computer.ts';
import type { Computer, ProgramFile } from '#engine/computer.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import { lexemesOf } from '#engine/program/language.ts';
import type { Line } from '#engine/program/line-store.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import type { Settings } from '#session/settings.ts';
import { loaded } from '../boot.ts';

/** All that a line does: not its spaces or remarks, nor which of several ways a whole number is stored in. */
function meaningOf({ language, program }: Interpreter, { number, tokens }: Line): string {
  const partOf = ({ kind, text, raw = '' }: Lexeme): string => {
    const digits = kind === 'number' ? program.detokenise(text) : '';
    return /^\d{1,5}$/.test(digits) ? digits : `${kind} ${text} ${text === 'DATA' ? raw.trimStart() : ''}`;
  };
  return JSON.stringify([number, ...lexemesOf(language.definition.scan, tokens).map(partOf)]);
}

/** The lines that do something, or that a jump may lead to. */
const linesOf = ({ program }: Interpreter): Line[] =>
  program.ownLines.filter(({ number, tokens }) => number !== undefined || tokens.trim() !== '');

/** Why a file does not load as the same program, if it does not. */
export function differenceOf(computer: Computer, copy: ProgramFile, settings: Settings): string | undefined {
  const basic = interpreterOf(computer);
  if (!basic || basic.program.lines.length === 0) return undefined;
  const reloaded = caught(InputError, () => loaded(copy, { ...settings, onNotice: undefined }));
  if (reloaded instanceof InputError) return `it would not load again (${reloaded.message})`;
  const other = interpreterOf(reloaded) as Interpreter;
  const [lines, again] = [basic, other].map(linesOf);
  const isSame = (line: Line, twin?: Line): boolean =>
    line.number === twin?.number &&
    (line.tokens === twin?.tokens || (!!twin && meaningOf(basic, line) === meaningOf(other, twin)));
  const changed = lines.findIndex((line, index) => !isSame(line, again[index]));
  if (changed < 0) return again.length > lines.length ? 'it would gain a line' : undefined;
  const isMoved = lines[changed].number !== again.at(changed)?.number;
  return `line ${lines[changed].number ?? changed + 1} would ${isMoved ? 'move or be lost' : 'change'}`;
}
