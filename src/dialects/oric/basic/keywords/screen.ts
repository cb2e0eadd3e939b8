/** The text screen. */
import { fail } from '#base/errors.ts';
import { cellAddress, COLUMNS, ROWS } from '#dialects/oric/hardware/addresses.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { refined, type Parameter } from '#engine/compile/parameters.ts';
import { define, type OricBasic } from '../basic.ts';
import { COSTS } from '../costs.ts';
import { DISP_TYPE_MISMATCH } from '../errors.ts';
import { PLOT_COLUMN, PLOT_ROW_ADDRESS } from '../pointers.ts';
import { byte, INTEGER, numberOrString, upTo, wholeBetween, word } from '../types.ts';
import { command } from './commands.ts';

function requireText({ machine }: OricBasic): void {
  if (machine.modes.allowsDrawing) fail(DISP_TYPE_MISMATCH);
}

function setColumn({ version, machine }: OricBasic, x: number): void {
  machine.memory[PLOT_COLUMN] = wholeBetween(0, COLUMNS - 1, x + version.plotOrigin);
}

function setRow({ machine }: OricBasic, y: number): void {
  machine.setWord(PLOT_ROW_ADDRESS, cellAddress(0, y + 1));
}

/** PLOT and SCRN keep their place in the same bytes, so a SCRN among PLOT's arguments moves it. */
const column: Parameter<void> = {
  compile(compiler, x) {
    const { basic } = compiler;
    return js`(${requireText}(${basic}), ${setColumn}(${basic}, ${byte.compile(compiler, x)}))`;
  },
};

const row = refined(upTo(ROWS - 2), setRow);

const chosenCell = ({ machine }: OricBasic): number => machine.wordAt(PLOT_ROW_ADDRESS) + machine.memory[PLOT_COLUMN];

export const screenKeywords: Keyword<OricBasic>[] = [
  define.statement({
    name: 'CLS',
    help: 'Clears the screen, all but the status line.',
    example: '10 CLS',
    run: ({ machine }) => machine.screen.clear(),
  }),
  command({
    name: 'PAPER',
    syntax: 'PAPER colour',
    help: 'Sets the background: 0 to 7 are black, red, green, yellow, blue, magenta, cyan and white.',
    example: '10 PAPER 4:INK 7',
    cost: 2500,
    takes: [word],
  }),
  command({
    name: 'INK',
    syntax: 'INK colour',
    help: 'Sets the colour of text, from 0 to 7 as for PAPER.',
    example: '10 INK 1:PRINT "RED"',
    cost: 2500,
    takes: [word],
  }),
  define.statement({
    name: 'PLOT',
    syntax: 'PLOT x, y, code | PLOT x, y, text$',
    help: 'Stores a byte or a string on the screen, attributes and inverse included. The cursor stays.',
    example: '10 PLOT 10,5,CHR$(1)+"RED"',
    cost: 1900,
    takes: [column, row, numberOrString],
    run(basic, _column, _row, value) {
      const text = typeof value === 'string' ? value : String.fromCharCode(wholeBetween(0, 255, value));
      basic.timing.spend(COSTS.copyByte * text.length);
      const start = chosenCell(basic);
      for (let index = 0; index < text.length; index++) basic.machine.bus.write(start + index, text.charCodeAt(index));
    },
  }),
  define.function({
    name: 'SCRN',
    syntax: 'SCRN(x, y)',
    help: 'The byte on the screen at a place, counted as for PLOT.',
    example: '10 PLOT 10,5,"A":PRINT SCRN(10,5)',
    cost: 1700,
    takes: [column, row],
    gives: INTEGER,
    run: (basic) => basic.machine.peek(chosenCell(basic)),
  }),
];
