import type { Compiler } from '../../../core/compiler.ts';
import type { Js } from '../../../core/js.ts';
import type { Place } from '../../../core/places.ts';
import type { QBasic } from '../basic.ts';

/** Where a statement that has been divided, as by `compileInside`, is entered. */
export const insideOf = ({ places }: QBasic, { line, offset }: Place, step: number = 1): Place =>
  places.at(line, offset, step);

/**
 * Compiles the part of a statement that only a jump reaches, such as the test of a CASE. Its cost is charged there,
 * and not when the statement is reached from above.
 */
export function compileInside(compiler: Compiler<QBasic>, build: () => void, beforeCost?: Js): void {
  const { basic, cost, code } = compiler;
  compiler.resumeAt(compiler.newStep());
  if (beforeCost) compiler.emit(beforeCost);
  const start = code.length;
  build();
  code.splice(start, 0, compiler.charge(basic.priceOf(compiler.cost)));
  compiler.cost = cost;
}
