/** The bytes of a numeric array, for the pictures that programs keep in one. */
import { fail } from '#base/errors.ts';
import { bytesOfWord, signed, wordIn } from '#base/words.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import { STRING } from '#engine/compile/values.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import type { Reference } from '#grammar/ast.ts';
import { fromBytes, toBytes } from '#numbers/mbf-bytes.ts';
import type { Numeric } from '#numbers/mbf-double.ts';
import type { ArrayBytes } from '../basic/basic.ts';
import { INTEGER } from '../basic/types.ts';
import type { GwBasic } from './basic.ts';
import { sizeOf } from './memory/memory-map.ts';

/**
 * Any bytes whose exponent is 0 are the same zero, so a number cannot hold a picture. The bytes are kept beside the
 * elements, and stand for as long as an element has the value that they gave it.
 */
interface Shadow {
  readonly bytes: Uint8Array;
  readonly values: Numeric[];
}

export type Shadows = WeakMap<BasicArray['elements'], Shadow>;

export class ArrayImage implements ArrayBytes {
  readonly length: number;
  readonly elementBytes: number;
  readonly holdsWholeNumbers: boolean;
  private readonly elements: Numeric[];
  private readonly shadow: Shadow;
  private readonly start: number;

  constructor(shadows: Shadows, { type, elements }: BasicArray, index: number) {
    this.holdsWholeNumbers = type === INTEGER;
    this.elementBytes = sizeOf(type);
    this.elements = elements as Numeric[];
    this.start = index * this.elementBytes;
    this.length = elements.length * this.elementBytes - this.start;
    this.shadow = shadows.get(elements) ?? this.makeShadow(type.initial as Numeric);
    shadows.set(elements, this.shadow);
  }

  read(first: number, length: number): Uint8Array {
    const { elements, elementBytes } = this;
    const { bytes, values } = this.shadow;
    const start = this.start + first;
    const end = Math.min(start + length, bytes.length);
    const last = Math.ceil(end / elementBytes) - 1;
    for (let index = Math.floor(start / elementBytes); index <= last; index++) {
      const value = elements[index];
      if (value === values[index]) continue;
      values[index] = value;
      bytes.set(this.holdsWholeNumbers ? bytesOfWord(value as number) : toBytes(value), index * elementBytes);
    }
    return bytes.subarray(start, end);
  }

  write(written: Uint8Array): void {
    const { elementBytes, start } = this;
    const { bytes, values } = this.shadow;
    this.read(0, written.length).set(written);
    for (let at = start; at < start + written.length; at += elementBytes) {
      const value = this.holdsWholeNumbers
        ? signed(wordIn(bytes, at))
        : fromBytes(bytes.subarray(at, at + elementBytes));
      this.elements[at / elementBytes] = values[at / elementBytes] = value;
    }
  }

  private makeShadow(zero: Numeric): Shadow {
    return { bytes: new Uint8Array(this.start + this.length), values: this.elements.slice().fill(zero) };
  }
}

/** Naming an array here does not bring it into being. */
function imageOf(shadows: Shadows, array: BasicArray, ...subscripts: number[]): ArrayImage {
  if (array.bounds.length === 0) fail('illegalQuantity');
  if (array.type === STRING) fail('typeMismatch');
  return new ArrayImage(shadows, array, subscripts.length === 0 ? 0 : array.indexOf(...subscripts));
}

export function compileImage(compiler: Compiler<GwBasic>, { name: written, subscripts = [] }: Reference): Js {
  const { basic } = compiler;
  const array = basic.variables.array(basic.semantics.typedName(written));
  const values = subscripts.map((each) => compiler.argument(basic.conventions.subscript, each));
  return js`${imageOf}(${basic.memoryMap.shadows}, ${commas([js`${array}`, ...values])})`;
}
