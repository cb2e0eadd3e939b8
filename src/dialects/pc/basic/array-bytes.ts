/** A numeric array as the bytes that it has in memory, which is how GET, PUT and PALETTE USING see it. */
import type { Compiler } from '#engine/compile/compiler.ts';
import type { Js } from '#engine/compile/js.ts';
import type { Target } from '#grammar/ast.ts';
import type { PcBasic } from './basic.ts';

/** It runs from the element that a statement names to the end of the array. */
export interface ArrayBytes {
  readonly length: number;
  readonly elementBytes: number;
  readonly holdsWholeNumbers: boolean;
  /** Fewer, if the array ends first. */
  read(first: number, length: number): Uint8Array;
  write(bytes: Uint8Array): void;
}

export function compileArrayBytes(compiler: Compiler<PcBasic>, array: Target): Js {
  return array.kind === 'fault' ? compiler.value(array).js : compiler.basic.semantics.arrayBytes(compiler, array);
}
