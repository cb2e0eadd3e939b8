/**
 * QBasic worked with the 8087's 64-bit mantissa, and rounded only to store. A DOUBLE result always has those bits here,
 * as a head and a tail. For speed, a SINGLE result has JavaScript's 53, unless it goes where the rest could show.
 */
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, pure, type Js } from '#engine/compile/js.ts';
import type { Code, ValueType } from '#engine/compile/values.ts';
import { extended } from '#numbers/extended.ts';
import { fitDouble, WIDE_SINGLE } from './types.ts';

export interface WideCode extends Code {
  /** What `js`, the head, leaves out. It is good once that has run. */
  readonly tail?: Js;
  /** For a result of 53 bits: how to work it out with 64 instead. */
  readonly refinement?: Refinement;
}

interface Refinement {
  /** The code that it can stand in for. A value that has been kept across a call is no longer that code. */
  readonly of: Js;
  readonly doubt: Doubt;
  compile(): WideCode;
}

/**
 * How far 53 bits may mislead. One division of SINGLEs never lands on the wrong side of a whole number, but a further
 * step may: `1 / 49 * 49` is 1 only with 64 bits.
 */
export type Doubt = 'none' | 'quotient' | 'rough';

export const headAndTail = (code: WideCode): Js => js`${code.js}, ${code.tail ?? 0}`;

export const doubtOf = ({ refinement }: WideCode): Doubt => refinement?.doubt ?? 'none';

/** Takes the result of an operation that leaves its tail in `extended`. */
export function wideResult(compiler: Compiler, operation: Js, type: ValueType): WideCode {
  const [head, tail] = [compiler.temporary(), compiler.temporary()];
  return {
    js: pure`(${head} = ${operation}, ${tail} = ${pure.field(extended, 'tail')}, ${fitDouble}(${head}))`,
    type,
    tail,
  };
}

/** A SINGLE result of 53 bits. */
export function quickResult(quick: Js, doubt: Doubt, compile: () => WideCode): WideCode {
  return { js: quick, type: WIDE_SINGLE, refinement: { of: quick, doubt, compile } };
}

export function withAllBits(code: WideCode): WideCode {
  return code.refinement?.of === code.js ? code.refinement.compile() : code;
}

/** For a value that is about to be compared, or cut to a whole number. */
export const beyondDoubt = (code: WideCode): WideCode => (doubtOf(code) === 'rough' ? withAllBits(code) : code);
