import type { Conventions } from '#dialects/microsoft/basic.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import type { Js } from '#engine/compile/js.ts';
import type { Place } from '#engine/program/places.ts';
import type { Expression } from '#grammar/ast.ts';
import type { PcBasic, Traits } from './basic.ts';
import { between, byte, INTEGER } from './types.ts';

/** Line 0 stands for no line at all after ON ... and RESUME. */
export const isLineZero = ({ basic }: Compiler<PcBasic>, node: Expression): boolean =>
  node.kind === 'number' && basic.program.lineNumberIn(node.text) === 0;

function destination(compiler: Compiler<PcBasic>, node: Expression): Place | Js {
  compiler.spend(compiler.basic.traits.costs.jump);
  const { basic } = compiler;
  // The original jumped as soon as it had read a number, whatever followed.
  let first = node;
  while (first.kind === 'binary') first = first.left;
  const number = first.kind === 'number' ? basic.program.lineNumberIn(first.text) : undefined;
  if (number === undefined) return compiler.raise('syntax', node).js;
  return basic.places.findLine(number) ?? compiler.raise('undefinedLine', node).js;
}

/** QBasic has its own way with labels and arrays. */
export function pcConventions({ longestString }: Traits): Conventions {
  return {
    integer: INTEGER,
    byte,
    length: between(0, longestString),
    subscript: between(0, 32767),
    gosubBytes: 7,
    loopsLeftByReturn: ['FOR', 'WHILE'],
    destination,
  };
}
