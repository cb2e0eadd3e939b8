/** Compiles the points that the drawing statements take, and the GET and PUT of sprites. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Expression, Target } from '#grammar/ast.ts';
import type { Coordinates, SpritePlacing, SpriteTaking } from '#grammar/pc-graphics.ts';
import type { PcBasic } from '../basic.ts';
import type { Graphics } from '../graphics/graphics.ts';
import { getSprite, putSprite } from '../graphics/sprites.ts';
import { real } from '../types.ts';

/** Text mode is refused before any argument is looked at. */
export function compileGraphics(compiler: Compiler<PcBasic>): Js<Graphics> {
  return compiler.keep(js.field(compiler.basic.display, 'graphics'));
}

/** Moves the graphics cursor to a point. */
export function compileMove(compiler: Compiler<PcBasic>, graphics: Js<Graphics>, { isStep, x, y }: Coordinates): void {
  const move = isStep ? 'moveBy' : 'moveTo';
  compiler.perform(js.method(graphics, move, compiler.argument(real, x), compiler.argument(real, y)));
}

/** Gives the point in the screen's dots. With no coordinates, that is where the graphics cursor is. */
export function compilePoint(compiler: Compiler<PcBasic>, graphics: Js<Graphics>, point: Coordinates | undefined): Js {
  if (point) compileMove(compiler, graphics, point);
  return compiler.keep(js.field(graphics, 'cursor'));
}

export function compileArrayBytes(compiler: Compiler<PcBasic>, array: Target): Js {
  return array.kind === 'fault' ? compiler.value(array).js : compiler.basic.semantics.arrayBytes(compiler, array);
}

/** The GET and PUT of graphics have their entries in `records.ts`, since files use the same words. */
const SPRITE_COST = 1500;

/** GW-BASIC checked the first corner before it read any further. */
function checkCorner({ rules, canvas, cursor }: Graphics): void {
  if (!rules.getsPastEdge && !canvas.contains(cursor.x, cursor.y)) fail('illegalQuantity');
}

export function compileSpriteTaking(compiler: Compiler<PcBasic>, node: SpriteTaking, surplus?: Expression): void {
  compiler.spend(SPRITE_COST);
  const graphics = compileGraphics(compiler);
  const from = compilePoint(compiler, graphics, node.from);
  compiler.perform(js`${checkCorner}(${graphics})`);
  const to = compilePoint(compiler, graphics, node.to);
  compiler.perform(js`${getSprite}(${graphics}, ${from}, ${to}, ${compileArrayBytes(compiler, node.array)})`);
  if (surplus) compiler.emitError('syntax', surplus);
}

export function compileSpritePlacing(
  compiler: Compiler<PcBasic>,
  { point, array, action }: SpritePlacing,
  surplus?: Expression,
): void {
  compiler.spend(SPRITE_COST);
  const graphics = compileGraphics(compiler);
  compileMove(compiler, graphics, point);
  compiler.perform(js`${checkCorner}(${graphics})`);
  const bytes = compileArrayBytes(compiler, array);
  // With no action named, GW-BASIC looked for the statement's end before it drew.
  const isRefused = !action && (surplus ?? compiler.fault);
  compiler.perform(isRefused ? bytes : js`${putSprite}(${graphics}, ${bytes}, ${action ?? 'XOR'})`);
  if (surplus) compiler.emitError('syntax', surplus);
}
