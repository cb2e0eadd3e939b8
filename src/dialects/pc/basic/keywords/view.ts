/** Which part of the screen is drawn on, and in what coordinates. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { compileList, optional, type Parameter } from '#engine/compile/parameters.ts';
import { frame, frameAndArguments, type Frame } from '#grammar/pc-graphics.ts';
import { define, type PcBasic } from '../basic.ts';
import { areaBetween, type Area } from '../graphics/canvas.ts';
import type { Graphics } from '../graphics/graphics.ts';
import type { Pen } from '../graphics/line.ts';
import { between, integer, real, SINGLE } from '../types.ts';
import { compileGraphics } from './points.ts';

function compileArea(compiler: Compiler<PcBasic>, coordinate: Parameter<number>, { corners }: Frame): Js {
  const [from, to] = corners.map(
    ({ x, y }) => js`{ x: ${compiler.argument(coordinate, x)}, y: ${compiler.argument(coordinate, y)} }`,
  );
  return compiler.keep(js`${areaBetween}(${from}, ${to})`);
}

function checkNotFlat({ left, top, right, bottom }: Area): void {
  if (left === right || top === bottom) fail('illegalQuantity');
}

function checkFits({ canvas: { whole } }: Graphics, view: Area): void {
  checkNotFlat(view);
  if (view.left < 0 || view.top < 0 || view.right > whole.right || view.bottom > whole.bottom) fail('illegalQuantity');
}

/** The border is drawn just outside the view. */
export function drawBorder(pen: Pen, { left, top, right, bottom }: Area): void {
  pen.canvas.view = pen.canvas.whole;
  pen.box({ x: left - 1, y: top - 1 }, { x: right + 1, y: bottom + 1 });
}

function setView(graphics: Graphics, isAbsolute: boolean, view: Area, fill?: number, border?: number): void {
  const { canvas } = graphics;
  const [filler, pen] = [fill, border].map((colour) =>
    graphics.given(colour) === undefined ? undefined : graphics.pen(colour),
  );
  canvas.view = canvas.whole;
  if (filler) canvas.fill(view, filler.colour);
  if (pen) drawBorder(pen, view);
  graphics.setView(view, isAbsolute);
}

function setWindow({ across, down }: Graphics, isScreenLike: boolean, window: Area | undefined): void {
  if (window) checkNotFlat(window);
  across.setSpan(window && { low: window.left, high: window.right, isFlipped: false });
  down.setSpan(window && { low: window.top, high: window.bottom, isFlipped: !isScreenLike });
}

export const viewKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'VIEW',
    syntax: 'VIEW [[SCREEN] (x, y)-(x, y) [, [fill] [, border]]]',
    help: "Keeps drawing inside a box. Coordinates count from its corner or, with SCREEN, still from the screen's.",
    example: '10 SCREEN 1:VIEW (40,40)-(140,100),1,3:CIRCLE (50,30),45,2',
    cost: 2000,
    rule: frameAndArguments,
    compile(compiler, node) {
      const graphics = compileGraphics(compiler);
      if (!node)
        return compiler.perform(js.method(graphics, 'setView', js.field(js.field(graphics, 'canvas'), 'whole'), false));
      const view = compileArea(compiler, integer, node);
      compiler.perform(js`${checkFits}(${graphics}, ${view})`);
      const colours = commas(compileList(compiler, [optional(integer), optional(integer)], node.args));
      compiler.perform(js`${setView}(${graphics}, ${node.hasScreen}, ${view}, ${colours})`);
    },
  }),
  define.irregularStatement({
    name: 'WINDOW',
    syntax: 'WINDOW [[SCREEN] (x, y)-(x, y)]',
    help: 'Gives the view coordinates of your own. They grow upwards or, with SCREEN, downwards.',
    example: '10 SCREEN 1:WINDOW (0,-1)-(7,1):LINE (0,0)-(7,1)',
    cost: 4000,
    rule: frame,
    compile(compiler, node) {
      const graphics = compileGraphics(compiler);
      const window = node && compileArea(compiler, real, node);
      compiler.perform(js`${setWindow}(${graphics}, ${node?.hasScreen}, ${window})`);
    },
  }),
  define.function({
    name: 'PMAP',
    syntax: 'PMAP(coordinate, which)',
    help: "Turns WINDOW's x (0) or y (1) into dots, or dots into its x (2) or y (3).",
    example: '10 SCREEN 1:WINDOW (0,0)-(1,1):PRINT PMAP(1,0)',
    cost: 1500,
    takes: [real, between(0, 3)],
    gives: SINGLE,
    run(basic, coordinate, which) {
      const { display, machine } = basic;
      const dots = which < 2 ? 0 : display.rules.fit(display.rules.round(coordinate));
      if (machine.video.active.isText) return 0;
      const { across, down } = display.graphics;
      const axis = which % 2 === 0 ? across : down;
      return which < 2 ? axis.toPhysical(coordinate) : basic.numbers.toSingle(axis.toLogical(dots));
    },
  }),
];
