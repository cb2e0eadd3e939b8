/** Printing, on the screen and on paper. */
import { fail } from '#base/errors.ts';
import { COLUMNS, ROWS } from '#dialects/oric/hardware/addresses.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { PrintItem } from '#grammar/common.ts';
import { positionedItems, type Position } from '#grammar/oric.ts';
import { define, type OricBasic } from '../basic.ts';
import { DISP_TYPE_MISMATCH } from '../errors.ts';
import { PRINT_COLUMN, PRINTER_COLUMN } from '../pointers.ts';
import { byte, INTEGER, numberOrString, upTo, wholeBetween } from '../types.ts';

type Item = PrintItem | Position;

function requirePositioning({ version, console, machine }: OricBasic): void {
  if (!version.knowsColumns || console.isOnPrinter) fail('syntax');
  if (machine.modes.isHires) fail(DISP_TYPE_MISMATCH);
}

function compileItem(compiler: Compiler<OricBasic>, item: Item): Js {
  const { console, version } = compiler.basic;
  switch (item.kind) {
    case ';':
      return js``;
    case ',':
      return js`${js.method(console, 'nextZone')};`;
    case '@': {
      if (!version.knowsColumns) compiler.noteProblem('syntax', { offset: item.column.offset - 1 });
      compiler.perform(js`${requirePositioning}(${compiler.basic})`);
      const column = compiler.argument(upTo(COLUMNS - 1), item.column);
      return js`${js.method(console, 'moveTo', column, js`${compiler.argument(upTo(ROWS - 2), item.row)} + 1`)};`;
    }
    case 'TAB(':
      return js`${js.method(console, 'tab', compiler.argument(byte, item.value))};`;
    case 'SPC(':
      return js`${js.method(console, 'print', js`' '.repeat(${compiler.argument(byte, item.value)})`)};`;
    case 'value': {
      const value = compiler.value(item.value);
      return js`${js.method(console, value.type === STRING ? 'print' : 'printNumber', value.js)};`;
    }
  }
}

function compileItems(compiler: Compiler<OricBasic>, items: readonly Item[]): void {
  for (const item of items) compiler.emit(compileItem(compiler, item));
  if (compiler.fault) return compiler.emitFault(compiler.fault);
  if ((items.at(-1)?.kind ?? 'value') === 'value') compiler.perform(js.method(compiler.basic.console, 'newLine'));
}

export const printKeywords: Keyword<OricBasic>[] = [
  define.irregularStatement({
    name: 'PRINT',
    syntax: 'PRINT [value | , | ; | TAB(column) | SPC(count) | @column,row;] ...',
    help: 'Prints values at the cursor, and starts a new line unless it ends with a comma or semicolon. Only the Atmos has @.',
    example: '10 PRINT "SIX SEVENS: ";6*7',
    cost: 300,
    rule: positionedItems,
    compile: compileItems,
  }),
  define.irregularStatement({
    name: 'LPRINT',
    syntax: 'LPRINT [value | , | ; | TAB(column) | SPC(count)] ...',
    help: 'Prints values on the printer.',
    example: '10 LPRINT "SIX SEVENS: ";6*7',
    cost: 300,
    rule: positionedItems,
    compile(compiler, items) {
      const { console } = compiler.basic;
      compiler.perform(js.method(console, 'usePrinter', true));
      compileItems(compiler, items);
      compiler.perform(js.method(console, 'usePrinter', false));
    },
  }),
  define.function({
    name: 'POS',
    syntax: 'POS(0)',
    help: "The cursor's column. On the Atmos, POS(1) is the printer's.",
    example: '10 PRINT "ABC";POS(0)',
    cost: 1000,
    takes: [numberOrString],
    gives: INTEGER,
    run({ version, machine }, device) {
      if (!version.knowsColumns) return machine.screen.column;
      if (typeof device === 'string') fail('typeMismatch');
      return machine.memory[wholeBetween(0, 255, device) === 0 ? PRINT_COLUMN : PRINTER_COLUMN];
    },
  }),
];
