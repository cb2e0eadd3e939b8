/** The text screen. */
import { fail } from '../../../core/errors.ts';
import type { Keyword } from '../../../core/keyword.ts';
import { stringToBytes } from '../../../machines/charset.ts';
import { cellAddress, COLUMNS, ROWS } from '../../../machines/oric/addresses.ts';
import { define, type OricBasic } from '../basic.ts';
import { COSTS } from '../costs.ts';
import { DISP_TYPE_MISMATCH } from '../errors.ts';
import { address, byte, INTEGER, numberOrString, upTo, wholeBetween } from '../types.ts';
import { command } from './commands.ts';

const row = upTo(ROWS - 2);

function addressOf({ version, machine }: OricBasic, x: number, y: number): number {
  if (machine.display.allowsDrawing) fail(DISP_TYPE_MISMATCH);
  return cellAddress(wholeBetween(0, COLUMNS - 1, x + version.plotOrigin), y + 1);
}

export const screenKeywords: Keyword<OricBasic>[] = [
  define.statement({
    name: 'CLS',
    syntax: 'CLS',
    help: 'Clears the screen, all but the status line.',
    example: '10 CLS',
    takes: [],
    run: ({ machine }) => machine.screen.clear(),
  }),
  command({
    name: 'PAPER',
    syntax: 'PAPER colour',
    help: 'Sets the background: 0 to 7 are black, red, green, yellow, blue, magenta, cyan and white.',
    example: '10 PAPER 4:INK 7',
    cost: 2500,
    takes: [address],
  }),
  command({
    name: 'INK',
    syntax: 'INK colour',
    help: 'Sets the colour of text, from 0 to 7 as for PAPER.',
    example: '10 INK 1:PRINT "RED"',
    cost: 2500,
    takes: [address],
  }),
  define.statement({
    name: 'PLOT',
    syntax: 'PLOT x, y, code | PLOT x, y, text$',
    help: 'Stores a byte or a string on the screen, attributes and inverse included. The cursor stays.',
    example: '10 PLOT 10,5,CHR$(1)+"RED"',
    cost: 1900,
    takes: [byte, row, numberOrString],
    run(basic, x, y, value) {
      const bytes = typeof value === 'string' ? stringToBytes(value) : [wholeBetween(0, 255, value)];
      basic.spend(COSTS.copyByte * bytes.length);
      const start = addressOf(basic, x, y);
      bytes.forEach((each, index) => basic.machine.write(start + index, each));
    },
  }),
  define.function({
    name: 'SCRN',
    syntax: 'SCRN(x, y)',
    help: 'The byte on the screen at a place, counted as for PLOT.',
    example: '10 PLOT 10,5,"A":PRINT SCRN(10,5)',
    cost: 1700,
    takes: [byte, row],
    gives: INTEGER,
    run: (basic, x, y) => basic.machine.memory[addressOf(basic, x, y)],
  }),
];
