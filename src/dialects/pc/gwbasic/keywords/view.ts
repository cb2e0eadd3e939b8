/** GW-BASIC's VIEW, which dropped the old view and made the new one step by step. An error left it half made. */
import type { Dot } from '#base/controls.ts';
import { fail } from '#base/errors.ts';
import { type Area, areaBetween } from '#dialects/pc/basic/graphics/canvas.ts';
import type { Graphics } from '#dialects/pc/basic/graphics/graphics.ts';
import { compileGraphics } from '#dialects/pc/basic/keywords/points.ts';
import { drawBorder } from '#dialects/pc/basic/keywords/view.ts';
import { integer, within } from '#dialects/pc/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import { compileArguments, optional } from '#engine/compile/parameters.ts';
import type { Coordinates, Frame } from '#grammar/pc-graphics.ts';
import type { GwBasic } from '../basic.ts';

/** An edge that was stored unchecked had no sign, so a negative one hid the whole screen. */
const unsigned = (edge: number): number => edge & 0xffff;

const dropView = (graphics: Graphics): void => graphics.setView(graphics.canvas.whole, false);

function storeCorner({ canvas }: Graphics, { x, y }: Dot): void {
  canvas.view = { ...canvas.whole, left: unsigned(x), top: unsigned(y) };
}

function checkEdges(low: number, high: number, highest: number): void {
  if (low < 0 || low === high || high > highest) fail('illegalQuantity');
}

function storeEdges(graphics: Graphics, isAbsolute: boolean, from: Dot, to: Dot): Area {
  const { canvas, cursor } = graphics;
  const view = areaBetween(from, to);
  canvas.view = { ...canvas.view, top: unsigned(view.top) };
  checkEdges(view.top, view.bottom, canvas.whole.bottom);
  canvas.view = { ...canvas.view, bottom: view.bottom, left: unsigned(view.left) };
  checkEdges(view.left, view.right, canvas.whole.right);
  graphics.setView(view, isAbsolute);
  graphics.across.dot = cursor.x;
  graphics.down.dot = cursor.y;
  graphics.isViewHalfMade = true;
  return view;
}

function fillView(graphics: Graphics, view: Area, colour?: number): void {
  if (colour === undefined) return;
  graphics.canvas.fill(view, graphics.ink(colour));
  graphics.across.dot = (view.left + view.right + 1) >> 1;
  graphics.down.dot = (view.top + view.bottom + 1) >> 1;
}

/** A border in a colour that the mode lacks is refused. */
function finishView(graphics: Graphics, isAbsolute: boolean, view: Area, border?: number): void {
  if (border !== undefined) drawBorder(graphics.pen(within(border, 0, graphics.highestColour)), view);
  graphics.setView(view, isAbsolute);
}

export function compileView(compiler: Compiler<GwBasic>, node: Frame | undefined): void {
  const graphics = compileGraphics(compiler);
  compiler.perform(js`${dropView}(${graphics})`);
  if (!node) return;
  const { hasScreen, corners, args } = node;
  const corner = ({ x, y }: Coordinates): Js =>
    compiler.keep(js`{ x: ${compiler.argument(integer, x)}, y: ${compiler.argument(integer, y)} }`);
  const colour = (index: number): Js | undefined =>
    compileArguments(compiler, [optional(integer)], args.slice(index, index + 1)).values.at(0);

  const from = corner(corners[0]);
  compiler.perform(js`${storeCorner}(${graphics}, ${from})`);
  const view = compiler.keep(js`${storeEdges}(${graphics}, ${hasScreen}, ${from}, ${corner(corners[1])})`);
  const fill = compiler.keep(js`${colour(0)}`);
  const last = args.slice(0, 2).at(-1);
  if (last?.kind === 'omitted') compiler.perform(compiler.value(last).js);
  if (compiler.fault && args.length < 2) return;
  compiler.perform(js`${fillView}(${graphics}, ${view}, ${fill})`);
  compiler.perform(js`${finishView}(${graphics}, ${hasScreen}, ${view}, ${colour(1)})`);
  if (args.length > 2) compiler.emitError('syntax', args[2]);
}
