/** Putting a program line up on the screen to be changed. */
import { fail } from '#base/errors.ts';
import type { Line } from '#engine/program/line-store.ts';
import { codeOf } from '../basic/errors.ts';
import type { SharedParts } from '../basic/parts.ts';
import { failIfProtected } from '../basic/program.ts';

function lineNumbered({ program }: SharedParts, number: number): Line | undefined {
  const index = program.indexOf(number);
  return index === undefined ? undefined : program.lines[index];
}

/** Where in the line's text the running statement stopped making sense; 0 if it is not in that line. */
function indexOfFault({ places, language, program, runtime: { place } }: SharedParts, line: Line): number {
  const statement = places.statementAt(place);
  if (!statement || places.lineOf(place) !== line) return 0;
  const rule = language.statements.get(statement.keyword ?? '')?.rule;
  const offset = (rule && language.parse(statement, rule).fault?.offset) ?? statement.lexemes.at(0)?.offset;
  return program.textOf({ ...line, tokens: line.tokens.slice(0, offset) }).length;
}

/** What EDIT does. */
export function offerLine(basic: SharedParts, number: number): void {
  const { commandLine, program } = basic;
  failIfProtected(basic);
  commandLine.currentLine = number;
  commandLine.correction = { text: program.textOf(lineNumbered(basic, number) ?? fail('undefinedLine')), index: 0 };
}

/** After Ok the original looked at ERR, so a syntax error's line comes up even if a handler stopped the program. */
export function offerFaultyLine(basic: SharedParts): void {
  const { errorTrap, commandLine, program } = basic;
  if (errorTrap.code !== codeOf('syntax')) return;
  errorTrap.code = 0;
  const line = lineNumbered(basic, errorTrap.line);
  if (!line || program.isProtected) return;
  commandLine.currentLine = errorTrap.line;
  commandLine.correction = { text: program.textOf(line), index: indexOfFault(basic, line) };
}
