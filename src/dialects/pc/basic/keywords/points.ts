/** Compiles the points that the drawing statements take. */
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Coordinates } from '#grammar/pc-graphics.ts';
import type { PcBasic } from '../basic.ts';
import type { Graphics } from '../graphics/graphics.ts';
import { real } from '../types.ts';

/** Text mode is refused before any argument is looked at. */
export function compileGraphics(compiler: Compiler<PcBasic>): Js<Graphics> {
  return compiler.keep(js.field(compiler.basic.display, 'graphics'));
}

/** Makes it the last point. */
export function compileMove(compiler: Compiler<PcBasic>, graphics: Js<Graphics>, { isStep, x, y }: Coordinates): void {
  compiler.perform(
    js.method(graphics, isStep ? 'moveBy' : 'moveTo', compiler.argument(real, x), compiler.argument(real, y)),
  );
}

/** Gives the point in the screen's dots. With no coordinates, that is the last point. */
export function compilePoint(compiler: Compiler<PcBasic>, graphics: Js<Graphics>, point: Coordinates | undefined): Js {
  if (point) compileMove(compiler, graphics, point);
  return compiler.keep(js.field(graphics, 'cursor'));
}
