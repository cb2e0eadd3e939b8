/** The display modes, and drawing on the bitmap. */
import { fail } from '#base/errors.ts';
import { signed } from '#base/words.ts';
import { enterHires } from '#dialects/oric/firmware/routines/output.ts';
import { COMMAND_ARGUMENTS } from '#dialects/oric/hardware/addresses.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { parameter } from '#engine/compile/parameters.ts';
import { define, type OricBasic } from '../basic.ts';
import { byte, INTEGER, word } from '../types.ts';
import { drawingCommand, obeyOrFail, passedInMemory } from './commands.ts';

const distance = parameter<number>(INTEGER);

export const hiresKeywords: Keyword<OricBasic>[] = [
  define.statement({
    name: 'HIRES',
    help: 'Shows an empty picture of 240 by 200 dots, with three rows of text below it.',
    example: '10 HIRES:DRAW 239,199,1',
    run: enterHires,
  }),
  define.statement({
    name: 'TEXT',
    help: 'Goes back from HIRES to a clear text screen.',
    example: '10 HIRES:TEXT',
    run: ({ machine }) => machine.modes.text(),
  }),
  define.statement({
    name: 'LORES',
    syntax: 'LORES font',
    help: 'Clears the text screen to black, for PLOT in the standard font (0) or the mosaic one (1).',
    example: '10 LORES 1:PLOT 10,10,"ORIC"',
    cost: 18_000,
    takes: [byte],
    run: ({ machine }, font) => (font > 1 ? fail('syntax') : machine.modes.lores(font)),
  }),
  drawingCommand({
    name: 'CURSET',
    syntax: 'CURSET x, y, mode',
    help: 'Moves to a dot and plots it. The modes are 0 clear, 1 set, 2 flip and 3 leave.',
    example: '10 HIRES:CURSET 120,100,1',
    cost: 2600,
    takes: [word, word, word],
  }),
  drawingCommand({
    name: 'CURMOV',
    syntax: 'CURMOV across, down, mode',
    help: 'Moves from the cursor by so many dots, and plots there.',
    example: '10 HIRES:CURMOV 20,10,1',
    cost: 2600,
    takes: [distance, distance, word],
  }),
  drawingCommand({
    name: 'DRAW',
    syntax: 'DRAW across, down, mode',
    help: 'Draws a line from the cursor, which moves to its end.',
    example: '10 HIRES:DRAW 100,50,1:DRAW -100,50,1',
    cost: 2600,
    takes: [distance, distance, word],
  }),
  drawingCommand({
    name: 'CIRCLE',
    syntax: 'CIRCLE radius, mode',
    help: 'Draws a circle round the cursor. All of it must fit on the screen.',
    example: '10 HIRES:CURSET 120,100,3:CIRCLE 80,1',
    cost: 2600,
    takes: [word, word],
  }),
  drawingCommand({
    name: 'PATTERN',
    syntax: 'PATTERN byte',
    help: 'Sets the dashes of DRAW and CIRCLE: one bit for each dot, and 255 for a solid line.',
    example: '10 HIRES:PATTERN 240:DRAW 200,0,1',
    cost: 500,
    takes: [word],
  }),
  drawingCommand({
    name: 'FILL',
    syntax: 'FILL lines, bytes, value',
    help: 'Stores a byte in a block of the picture at the cursor: six dots, or a colour attribute.',
    example: '10 HIRES:FILL 100,1,17:FILL 100,1,20',
    cost: 2600,
    takes: [word, word, word],
  }),
  drawingCommand({
    name: 'CHAR',
    syntax: 'CHAR code, font, mode',
    help: 'Draws a character with its top left at the cursor, in the standard font (0) or the mosaic one (1).',
    example: '10 HIRES:CURSET 50,50,3:CHAR 65,0,1',
    cost: 6000,
    takes: [word, word, word],
  }),
  define.function({
    name: 'POINT',
    syntax: 'POINT(x, y)',
    help: '-1 if a dot is set, and 0 if not. It moves the cursor there.',
    example: '10 HIRES:CURSET 5,5,1:PRINT POINT(5,5)',
    cost: 2600,
    takes: passedInMemory([word, word]),
    gives: INTEGER,
    run({ machine }) {
      // It does not clear the flag first, so it fails again after any command that did.
      obeyOrFail(machine, 'POINT');
      return signed(machine.wordAt(COMMAND_ARGUMENTS));
    },
  }),
];
