/** The arrays that GET, PUT and PALETTE USING take. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Reference } from '#grammar/ast.ts';
import type { ArrayBytes } from '../../basic/basic.ts';
import type { QBasic } from '../basic.ts';
import type { QbArray } from '../data/array.ts';
import { arrayNamed, arrayOf, isWholeArray, locateNow } from './references.ts';

class ArraySpan implements ArrayBytes {
  readonly length: number;
  readonly elementBytes: number;
  readonly holdsWholeNumbers: boolean;

  constructor(
    private readonly memory: Uint8Array,
    array: QbArray,
    private readonly start: number = array.start,
  ) {
    if (array.bounds.length === 0) fail('illegalQuantity');
    this.length = array.end - start;
    this.elementBytes = array.layout.bytes;
    this.holdsWholeNumbers = array.layout.type.bank === 'integers';
  }

  read(first: number, length: number): Uint8Array {
    return this.memory.subarray(this.start + first, this.start + Math.min(first + length, this.length));
  }

  write(bytes: Uint8Array): void {
    this.memory.set(bytes, this.start);
  }
}

export function compileArraySpan(compiler: Compiler<QBasic>, reference: Reference): Js {
  const { basic } = compiler;
  const start = reference.subscripts && !isWholeArray(reference) ? locateNow(compiler, reference).address : undefined;
  const variable = arrayNamed(basic, reference);
  if (variable.layout.type === STRING) return compiler.raise('typeMismatch', reference).js;
  return js`new ${ArraySpan}(${basic.dataMemory.bytes}, ${arrayOf(basic, variable)}, ${start})`;
}
