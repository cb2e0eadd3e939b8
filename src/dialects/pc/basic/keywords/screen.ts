/** The text screen's cursor, window and cells. */
import { fail } from '#base/errors.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { anyValue, operand } from '#engine/compile/parameters.ts';
import { rowRange } from '#grammar/pc-screen.ts';
import { define, type PcBasic } from '../basic.ts';
import { byte, checkRange, INTEGER, option } from '../types.ts';

const LAST_CURSOR_LINE = 31;

/** A row must be in VIEW PRINT's window, and must not be the key bar's. */
function checkRow({ machine: { text }, console, display }: PcBasic, row: number | undefined): void {
  const isLast = row === text.height;
  if (isLast && console.keys.hasBar) fail('illegalQuantity');
  if (text.hasWindow && !(isLast && display.rules.freesLastRow)) checkRange(row, text.top, text.bottom);
  else checkRange(row, 1, text.height);
}

function locate(basic: PcBasic, row?: number, column?: number, cursor?: number, first?: number, last?: number): void {
  const { text } = basic.machine;
  checkRow(basic, row);
  checkRange(column, 1, text.width);
  if (!basic.display.rules.takesLooseNumbers) checkRange(cursor, 0, 1);
  checkRange(first, 0, LAST_CURSOR_LINE);
  checkRange(last, 0, LAST_CURSOR_LINE);
  if (first === undefined && last !== undefined) fail('illegalQuantity');
  if (row !== undefined || column !== undefined) text.locate(row ?? text.row, column ?? text.column);
  if (cursor !== undefined) text.isCursorOn = cursor !== 0;
  if (first !== undefined) text.cursorShape = { first, last: last ?? first };
}

function setWindow({ machine: { text }, console, display }: PcBasic, top: number, bottom: number): void {
  const mayUseLastRow = (display.rules.freesLastRow || display.rules.keepsLastRow) && !console.keys.hasBar;
  checkRange(top, 1, bottom);
  checkRange(bottom, top, mayUseLastRow ? text.height : text.height - 1);
  text.setWindow(top, bottom);
}

function removeWindow({ machine: { text }, console, display }: PcBasic): void {
  text.removeWindow();
  text.home();
  if (display.rules.freesLastRow) text.setWindow(1, console.keys.hasBar ? text.bottom : text.height);
}

/** A row or column of 0 counts as 1, unless both are. */
export function readCell(basic: PcBasic, row: number, column: number, wantsColours: number = 0): number {
  const { text, video } = basic.machine;
  const cell = [row || 1, column || 1] as const;
  if (row === 0 && column === 0) fail('illegalQuantity');
  if (basic.display.rules.freesLastRow) checkRange(row, 1, text.height);
  else if (row !== text.height || basic.console.keys.hasBar) checkRow(basic, cell[0]);
  checkRange(column, 0, text.width);
  // It read the cell through the BIOS, and then put the BIOS's cursor back at its own.
  text.recallBiosCursor();
  if (video.active.isText) return wantsColours === 0 ? text.codeAt(...cell) : text.attributeAt(...cell);
  return wantsColours === 0 ? video.active.recogniseAt(cell[0] - 1, cell[1] - 1) : 0;
}

/** Each family reads the arguments in its own way. */
export const SCREEN_FUNCTION = {
  name: 'SCREEN',
  syntax: 'SCREEN(row, column [, colours])',
  help: 'The code of a character on the screen or, if the third argument is not 0, its colours.',
  example: '10 CLS:PRINT "A":PRINT SCREEN(1,1);SCREEN(1,1,1)',
};

export const screenKeywords: Keyword<PcBasic>[] = [
  define.statement({
    name: 'LOCATE',
    syntax: 'LOCATE [row] [, [column] [, [cursor] [, [first line] [, last line]]]]',
    help: 'Moves the cursor, counting from 1, shows (1) or hides (0) it, and chooses the lines of its cell it covers.',
    example: '10 LOCATE 12,35:PRINT "THE MIDDLE"',
    takes: [option, option, option, option, option],
    lastComma: 'ignored',
    run: locate,
  }),
  define.statementWithRule({
    name: 'VIEW PRINT',
    syntax: 'VIEW PRINT [top TO bottom]',
    help: 'Keeps printing, scrolling and CLS to some of the rows, or gives the whole screen back.',
    example: '10 PRINT "HEADING":VIEW PRINT 3 TO 10:FOR I=1 TO 20:PRINT I:NEXT',
    cost: 700,
    rule: rowRange,
    checksEndBeforeActing: true,
    takes: (rows) => [operand(byte, rows?.top), operand(byte, rows?.bottom)],
    run: (basic, top, bottom = 0) => (top === undefined ? removeWindow(basic) : setWindow(basic, top, bottom)),
  }),
  define.function({
    name: 'CSRLIN',
    help: "The cursor's row, counting from 1.",
    example: '10 PRINT CSRLIN',
    gives: INTEGER,
    run: ({ machine }) => machine.text.row,
  }),
  define.function({
    name: 'POS',
    syntax: 'POS(0)',
    help: "The cursor's column, counting from 1. The argument makes no difference.",
    example: '10 PRINT "ABC";POS(0)',
    takes: [anyValue],
    gives: INTEGER,
    run: ({ machine }) => machine.text.column,
  }),
];
