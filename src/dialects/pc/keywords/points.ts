/** Compiles the points that the drawing statements take. */
import type { Coordinates } from '../../../../grammar/pc-graphics.ts';
import type { Compiler } from '../../../core/compiler.ts';
import { commas, js, type Js } from '../../../core/js.ts';
import type { PcBasic } from '../basic.ts';
import { real } from '../types.ts';

/** Text mode is refused before any argument is looked at. */
export function compileGraphics(compiler: Compiler<PcBasic>): Js {
  return compiler.keep(js`${compiler.basic.display}.graphics`);
}

/** Makes it the last point. */
export function compileMove(compiler: Compiler<PcBasic>, graphics: Js, { isStep, x, y }: Coordinates): void {
  const both = commas([compiler.argument(real, x), compiler.argument(real, y)]);
  compiler.emit(isStep ? js`${graphics}.moveBy(${both});` : js`${graphics}.moveTo(${both});`);
}

/** Gives the point in the screen's dots. With no coordinates, that is the last point. */
export function compilePoint(compiler: Compiler<PcBasic>, graphics: Js, point: Coordinates | undefined): Js {
  if (point) compileMove(compiler, graphics, point);
  return compiler.keep(js`${graphics}.cursor`);
}
