/** The colours of text, and what each value of a dot looks like. */
import { fail } from '#base/errors.ts';
import { valuesOf } from '#dialects/pc/hardware/modes.ts';
import { isColour } from '#dialects/pc/hardware/palette.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { target } from '#grammar/expressions.ts';
import { define, type ArrayBytes, type PcBasic } from '../basic.ts';
import { checkRange, option } from '../types.ts';
import { setting } from './modes.ts';
import { compileArrayBytes } from './points.ts';

const HIGHEST_COLOUR = 15;
const HIGHEST_BLINKING_COLOUR = 31;
const UNCHANGED = -1;

function setTextColours(
  { machine: { text } }: PcBasic,
  foreground?: number,
  background?: number,
  border?: number,
): void {
  checkRange(foreground, 0, HIGHEST_BLINKING_COLOUR);
  checkRange(background, 0, HIGHEST_COLOUR);
  checkRange(border, 0, HIGHEST_COLOUR);
  text.foreground = foreground ?? text.foreground;
  text.background = background ?? text.background;
}

function setCgaColours({ machine: { video } }: PcBasic, background?: number, choice?: number): void {
  if (background !== undefined) video.palette.setColour(0, background & HIGHEST_COLOUR);
  if (choice !== undefined) video.palette.chooseCgaColours(choice % 2 === 1, false);
}

/** The background is the colour of every dot whose value is 0. The VGA's own modes take none. */
function setGraphicsColours({ machine, display }: PcBasic, foreground?: number, background?: number): void {
  const { text, video } = machine;
  const { gamut } = video.mode;
  checkRange(foreground, display.rules.lowestTextColour, valuesOf(video.mode) - 1);
  if (background !== undefined && gamut !== 'vga') {
    if (!isColour(gamut, background)) fail('illegalQuantity');
    video.palette.setColour(0, background);
  }
  text.foreground = foreground ?? text.foreground;
  if (background !== undefined && gamut === 'vga') fail('illegalQuantity');
}

export function setColours({ machine: { video } }: PcBasic, first: number, colours: readonly number[]): void {
  const { mode, palette } = video;
  checkRange(first, 0, valuesOf(mode) - 1);
  if (colours.some((colour) => colour !== UNCHANGED && !isColour(mode.gamut, colour))) fail('illegalQuantity');
  colours.forEach((colour, index) => colour !== UNCHANGED && palette.setColour(first + index, colour));
}

export function setAllColours(basic: PcBasic, array: ArrayBytes): void {
  const count = valuesOf(basic.machine.video.mode);
  const { elementBytes } = array;
  if (!array.holdsWholeNumbers) fail('typeMismatch');
  if (count * elementBytes > array.length) fail('illegalQuantity');
  const view = new DataView(array.read(0, count * elementBytes).slice().buffer);
  const colourAt = (at: number): number => (elementBytes === 2 ? view.getInt16(at, true) : view.getInt32(at, true));
  const colours = Array.from({ length: count }, (_, index) => colourAt(index * elementBytes));
  setColours(basic, 0, colours);
}

export const colourKeywords: Keyword<PcBasic>[] = [
  setting({
    name: 'COLOR',
    syntax: 'COLOR [foreground] [, [background] [, border]] | COLOR [background] [, palette]',
    help: 'Sets the colours, from 0 to 15. Text blinks with 16 added. The second form is for SCREEN 1.',
    example: '10 COLOR 14,1:PRINT "YELLOW ON BLUE"',
    takes: [option, option, option],
    run(basic, first, second, third) {
      const { mode, active } = basic.machine.video;
      if (valuesOf(mode) === 2) fail('illegalQuantity');
      if (active.isText) setTextColours(basic, first, second, third);
      else if (mode.number === 1) setCgaColours(basic, first, third ?? second);
      else {
        setGraphicsColours(basic, first, second);
        if (third !== undefined && basic.display.rules.refusesBorder) fail('illegalQuantity');
      }
    },
  }),
  // Each family adds the form that has arguments.
  define.statement({
    name: 'PALETTE',
    syntax: 'PALETTE [value, colour]',
    help: 'Changes the colour of every dot of one value or, by itself, brings the usual colours back.',
    example: '10 SCREEN 1:CIRCLE (160,100),50,1:PALETTE 1,14',
    run: ({ machine }) => machine.video.palette.reset(),
  }),
  define.irregularStatement({
    name: 'PALETTE USING',
    syntax: 'PALETTE USING array(first)',
    help: 'Takes the colour of each value in turn from an array of whole numbers. A -1 leaves its value alone.',
    example: '10 DIM P%(3):P%(3)=14:SCREEN 1:PALETTE USING P%(0):PRINT "YELLOW"',
    cost: 3000,
    rule: target,
    compile(compiler, array) {
      if (compiler.fault || (array.kind === 'reference' && !array.subscripts)) compiler.emitError('syntax');
      else compiler.perform(js`${setAllColours}(${compiler.basic}, ${compileArrayBytes(compiler, array)})`);
    },
  }),
];
