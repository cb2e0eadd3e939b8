/** Drawing. */
import type { Dot } from '#base/controls.ts';
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import type { Description, Keyword } from '#engine/compile/keyword.ts';
import {
  compileArguments,
  compileList,
  operand,
  optional,
  text,
  type Arguments,
  type Parameters,
} from '#engine/compile/parameters.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Expression } from '#grammar/ast.ts';
import { expression } from '#grammar/expressions.ts';
import { lineDrawing, pointAndArguments, type LineShape } from '#grammar/pc-graphics.ts';
import { define, type PcBasic } from '../basic.ts';
import { areaBetween } from '../graphics/canvas.ts';
import { drawEllipse, FULL_TURN } from '../graphics/circle.ts';
import { draw } from '../graphics/draw.ts';
import type { Graphics } from '../graphics/graphics.ts';
import { paint, solidTile, tileOf } from '../graphics/paint.ts';
import { MacroReader } from '../macro.ts';
import { between, fitInteger, integer, INTEGER, real, SINGLE, textOrInteger } from '../types.ts';
import { compileGraphics, compileMove, compilePoint } from './points.ts';

const BACKGROUND = 0;
const LONGEST_TILE = 64;

const colour = optional(integer);
const angle = optional(real);

const colourOrTile = optional(textOrInteger);

interface AtPoint<Takes extends Parameters> extends Description {
  /** What follows the point, which has become the last point by then. */
  readonly takes: Takes;
  readonly draw: (graphics: Graphics, ...args: Arguments<Takes>) => void;
}

function statementAtPoint<const Takes extends Parameters>(entry: AtPoint<Takes>): Keyword<PcBasic> {
  return define.irregularStatement({
    ...entry,
    rule: pointAndArguments,
    compile(compiler, { point, args }) {
      const graphics = compileGraphics(compiler);
      compileMove(compiler, graphics, point);
      compileDrawing(compiler, entry.takes, args, (values) => js`${entry.draw}(${graphics}, ${commas(values)})`);
    },
  });
}

/** GW-BASIC drew as soon as it had the last argument that it could take. Until then, all but a comma stopped it. */
function compileDrawing(
  compiler: Compiler<PcBasic>,
  takes: Parameters,
  args: readonly Expression[],
  drawing: (values: Js[]) => Js,
): void {
  const surplus = args.at(takes.length);
  if (surplus && (takes.length === 1 || args[takes.length - 1].kind !== 'omitted')) {
    compiler.perform(drawing(compileArguments(compiler, takes, args).values));
    return compiler.emitError('syntax', surplus);
  }
  const values = compileList(compiler, takes, args);
  if (compiler.fault && args.length < takes.length) values.push(compiler.value(compiler.fault).js);
  compiler.perform(drawing(values));
}

const onScreen = ({ x, y }: Dot): Dot => ({ x: Math.max(x, 0), y: Math.max(y, 0) });

function drawLine(graphics: Graphics, shape: LineShape, from: Dot, to: Dot, ink?: number, style?: number): void {
  const pen = graphics.pen(ink, style);
  if (shape === 'line') pen.line(from, to);
  else if (shape === 'box') pen.box(from, to);
  else if (graphics.rules.keepsBoxesOnScreen)
    graphics.canvas.fill(areaBetween(onScreen(from), onScreen(to)), pen.colour);
  else graphics.canvas.fill(areaBetween(from, to), pen.colour);
}

const isPastFullTurn = (radians: number = 0): boolean => Math.abs(radians) > Math.fround(FULL_TURN);

/** The border is the paint's own colour unless it is given. A tile's is the foreground. */
function fillArea(graphics: Graphics, filling?: number | Bytes, border?: number, background?: number | Bytes): void {
  const { mode } = graphics.canvas.page;
  if (typeof background === 'number') fail('illegalQuantity');
  if (typeof filling === 'string') {
    if (graphics.rules.checksPictures && (filling.length > LONGEST_TILE || background === '')) fail('illegalQuantity');
    const tile = tileOf(mode, filling, background);
    graphics.ink(tile.rows[0][0]);
    if (mode.planes === 1) graphics.lastPattern = tile.rows[0];
    paint(graphics, tile, graphics.colour(graphics.given(border)));
  } else {
    const ink = graphics.ink(graphics.given(filling));
    paint(graphics, solidTile(ink), graphics.colour(graphics.given(border) ?? ink));
  }
}

/** 0 and 1 ask in dots, and 2 and 3 in the program's own coordinates. */
function cursorCoordinate(basic: PcBasic, which: number): number {
  if (basic.machine.video.active.isText) return 0;
  const { graphics } = basic.display;
  const axis = graphics[which % 2 === 0 ? 'across' : 'down'];
  if (which >= 2) return basic.numbers.toSingle(axis.coordinate);
  return graphics.isViewHalfMade ? axis.dot : axis.dot - axis.origin;
}

export const graphicsKeywords: Keyword<PcBasic>[] = [
  statementAtPoint({
    name: 'PSET',
    syntax: 'PSET [STEP](x, y) [, colour]',
    help: 'Sets one dot. STEP counts from the last point that was named.',
    example: '10 SCREEN 1:PSET (160,100),2',
    takes: [colour],
    draw: (graphics, ink) => graphics.plot(ink),
  }),
  statementAtPoint({
    name: 'PRESET',
    syntax: 'PRESET [STEP](x, y) [, colour]',
    help: 'As PSET, but with no colour it rubs the dot out.',
    example: '10 SCREEN 1:PSET (160,100):PRESET (160,100)',
    takes: [colour],
    draw: (graphics, ink = BACKGROUND) => graphics.plot(ink),
  }),
  define.irregularStatement({
    name: 'LINE',
    syntax: 'LINE [[STEP](x, y)]-[STEP](x, y) [, [colour] [, [B | BF] [, style]]]',
    help: 'Draws a line, a box (B) or a filled box (BF). The sixteen bits of the style make it dotted.',
    example: '10 SCREEN 1:LINE (10,10)-(90,50),2,BF:LINE -STEP(60,60),1,,&HF0F0',
    rule: lineDrawing,
    compile(compiler, node) {
      const graphics = compileGraphics(compiler);
      const from = compilePoint(compiler, graphics, node.from);
      const to = compilePoint(compiler, graphics, node.to);
      const rest = [node.colour, node.style].map((each) => (each ? compiler.argument(integer, each) : js`undefined`));
      const isWhole = node.style !== undefined || node.shape === 'filledBox';
      if (compiler.fault && !isWhole) rest.push(compiler.value(compiler.fault).js);
      compiler.perform(js`${drawLine}(${graphics}, ${node.shape}, ${from}, ${to}, ${commas(rest)})`);
    },
  }),
  statementAtPoint({
    name: 'CIRCLE',
    syntax: 'CIRCLE [STEP](x, y), radius [, [colour] [, [start] [, [end] [, aspect]]]]',
    help: 'Draws a circle, an ellipse or an arc. Angles are in radians, and a negative one is joined to the centre.',
    example: '10 SCREEN 1:CIRCLE (160,100),60,1,-.6,-5.7',
    takes: [real, colour, angle, angle, optional(real)],
    draw(graphics, length, ink, start, end, aspect = graphics.roundAspect) {
      const radius = fitInteger(graphics.rules.round(graphics.across.measure(length)));
      if (radius < 0 || isPastFullTurn(start) || isPastFullTurn(end)) fail('illegalQuantity');
      drawEllipse(graphics.pen(ink), { centre: graphics.cursor, radius, aspect, start, end });
    },
  }),
  statementAtPoint({
    name: 'PAINT',
    syntax: 'PAINT [STEP](x, y) [, [colour | tile$] [, [border] [, background$]]]',
    help: 'Fills outwards from a point, with a colour or a pattern, as far as the border colour.',
    example: '10 SCREEN 1:CIRCLE (160,100),60,3:PAINT (160,100),2,3',
    cost: 2000,
    takes: [colourOrTile, colour, colourOrTile],
    draw: fillArea,
  }),
  define.statementWithRule({
    name: 'DRAW',
    syntax: 'DRAW commands$',
    help: 'Moves a pen: U D L R E F G H M move, B and N change a move, A, TA, S and C set it up, P paints, X calls.',
    example: '10 SCREEN 1:DRAW "C2 R40 U30 H20 G20 D30 BE5 P1,2"',
    cost: 800,
    rule: expression,
    guard: ({ display }) => void display.graphics,
    takes: (commands) => [operand(text, commands)],
    wait: (basic, commands) => draw(basic.display.graphics, new MacroReader(basic, commands), basic.clock),
  }),
  define.irregularFunction({
    name: 'POINT',
    syntax: 'POINT(x, y) | POINT(which)',
    help: "A dot's colour, or -1 off the screen; or the last point's x (0) and y (1), in WINDOW's terms for 2 and 3.",
    example: '10 SCREEN 1:PSET (5,5),2:PRINT POINT(5,5)',
    compile(compiler, args) {
      const isDot = args.length > 1;
      const { values, surplus } = compileArguments(compiler, isDot ? [real, real] : [between(0, 3)], args);
      if (surplus) values.push(compiler.raise('syntax', surplus).js);
      const { basic } = compiler;
      if (isDot && args[0].kind !== 'omitted') {
        const graphics = js.field(basic.display, 'graphics');
        return { js: js.method(graphics, 'colourAt', ...(values as [Js, Js])), type: INTEGER };
      }
      return { js: js`${cursorCoordinate}(${basic}, ${commas(values)})`, type: SINGLE };
    },
  }),
];
