import type { Compiler } from '#engine/compile/compiler.ts';
import type { Js } from '#engine/compile/js.ts';
import type { Place, Places } from '#engine/program/places.ts';
import type { QBasic } from '../basic.ts';

/** Where a statement that has been divided, as by `compileInside`, is entered. */
export const insideOf = (places: Places, { line, offset }: Place, step: number = 1): Place =>
  places.at(line, offset, step);

/**
 * Compiles the part of a statement that only a jump reaches, such as the test of a CASE. Its cost is charged there,
 * and not when the statement is reached from above.
 */
export function compileInside(compiler: Compiler<QBasic>, build: () => void, beforeCost?: Js): void {
  compiler.resumeAt(compiler.newStep());
  if (beforeCost) compiler.emit(beforeCost);
  compiler.chargedOnEntry(build);
}
