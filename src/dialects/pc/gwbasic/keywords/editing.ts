/** The commands that change the program, each of which goes back to the prompt, and the offer of a faulty line. */
import { fail } from '#base/errors.ts';
import { codeOf } from '#dialects/pc/basic/errors.ts';
import { lineNamed, linesIn } from '#dialects/pc/basic/keywords/list.ts';
import type { SharedParts } from '#dialects/pc/basic/parts.ts';
import { failIfProtected, HIGHEST_LINE } from '#dialects/pc/basic/program.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';
import { renumberedLines, type LineNotation } from '#engine/program/renumbering.ts';
import { lineRange, type LineRange } from '#grammar/common.ts';
import { lineNumbers } from '#grammar/pc-screen.ts';
import { define, type GwBasic } from '../basic.ts';
import { lineNumberIn, storeLineNumber } from '../constants.ts';

const USUAL_STEP = 10;

/** Each takes three bytes, so after RENUM every place in the program is where it was. */
export const STORED_LINE_NUMBERS: LineNotation = {
  highest: HIGHEST_LINE,
  read: ({ text }) => lineNumberIn(text),
  write: storeLineNumber,
};

const numberOr = (basic: GwBasic, stored: Bytes | undefined, otherwise: number): number =>
  stored ? lineNamed(basic, stored) : otherwise;

/** The step is 10 in `RENUM 100`, but `ifEmpty` where its comma is written and it is left out. */
function stepOf(basic: GwBasic, stored: Bytes | undefined, ifEmpty: number): number {
  if (stored === '.') fail('syntax');
  return stored === undefined ? USUAL_STEP : numberOr(basic, stored, ifEmpty);
}

function startNumbering(basic: GwBasic, [first, writtenStep]: readonly Bytes[]): void {
  const { commandLine } = basic;
  const number = numberOr(basic, first, writtenStep === undefined ? USUAL_STEP : 0);
  commandLine.step = stepOf(basic, writtenStep, commandLine.step) || fail('illegalQuantity');
  commandLine.nextNumber = number;
  commandLine.isQuiet = true;
  basic.runtime.halt();
}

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

function edit(basic: GwBasic, [stored]: readonly Bytes[]): void {
  const { commandLine, program } = basic;
  if (stored !== '' && stored !== '.' && program.lineNumberIn(stored) === undefined) fail('illegalQuantity');
  const number = numberOr(basic, stored, 0);
  failIfProtected(basic);
  commandLine.currentLine = number;
  commandLine.correction = { text: program.textOf(lineNumbered(basic, number) ?? fail('undefinedLine')), index: 0 };
  commandLine.isQuiet = true;
  basic.runtime.halt();
}

function deleteLines(basic: GwBasic, range: LineRange): void {
  const doomed = new Set(linesIn(basic, range));
  const lacksLast = range.last !== undefined && basic.program.indexOf(lineNamed(basic, range.last)) === undefined;
  if (lacksLast || (doomed.size === 0 && (range.first ?? range.last) !== undefined)) fail('illegalQuantity');
  basic.program.replace(basic.program.lines.filter((line) => !doomed.has(line)));
  basic.runtime.programEdited();
  basic.runtime.halt();
}

/** Variables, open files and CONT outlast it. */
function renumberLines(basic: GwBasic, [newFirst, oldFirst, writtenStep]: readonly Bytes[]): void {
  const [first, from] = [numberOr(basic, newFirst, USUAL_STEP), numberOr(basic, oldFirst, 0)];
  const step = stepOf(basic, writtenStep, 0);
  const onMissing = (missing: number, { number }: Line): void =>
    basic.console.list(`Undefined line ${missing} in ${number}`);
  basic.program.replace(renumberedLines(basic, STORED_LINE_NUMBERS, { first, from, step, onMissing }));
  basic.runtime.programRenumbered();
  basic.runtime.halt();
}

export const editingKeywords: Keyword<GwBasic>[] = [
  define.statementWithRule({
    name: 'AUTO',
    syntax: 'AUTO [first] [, [step]]',
    help: 'Types line numbers for you until Ctrl+C. A star means that the line exists; Enter alone keeps it.',
    example: '10 AUTO 100,5',
    rule: lineNumbers(2),
    checksEndFirst: true,
    takes: (numbers) => [numbers],
    run: startNumbering,
  }),
  define.irregularStatement({
    name: 'EDIT',
    syntax: 'EDIT line',
    help: 'Shows a line with the cursor on it, to be changed and entered again. A full stop is the current line.',
    example: '10 EDIT 10',
    rule: lineNumbers(1),
    compile(compiler, numbers) {
      if (compiler.fault) compiler.emitError('illegalQuantity', compiler.fault);
      else compiler.perform(js`${edit}(${compiler.basic}, ${numbers})`);
    },
  }),
  define.statementWithRule({
    name: 'DELETE',
    syntax: 'DELETE [first][-[last]]',
    help: 'Removes lines from the program, and forgets all variables.',
    example: '10 DELETE 20-\n20 PRINT "GONE"',
    rule: lineRange,
    checksEndFirst: true,
    takes: (range) => [range],
    run: deleteLines,
  }),
  define.statementWithRule({
    name: 'RENUM',
    syntax: 'RENUM [new] [, [old] [, step]]',
    help: 'Numbers the lines afresh from the old one on, and changes every GOTO and the like to match.',
    example: '1 RENUM 100\n2 GOTO 1',
    rule: lineNumbers(3),
    checksEndFirst: true,
    takes: (numbers) => [numbers],
    run: renumberLines,
  }),
];
