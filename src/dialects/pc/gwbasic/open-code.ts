/**
 * The usual cases of GW-BASIC's arithmetic on singles, written out for hot code. Each must give what its function in
 * `mbf-single.ts` gives, and calls that function for any other case.
 */
import type { Compiler } from '#engine/compile/compiler.ts';
import { interrupting, js, pure, type Js } from '#engine/compile/js.ts';
import { add, addBitByBit, divide, EIGHTH, HALF, multiply, NUDGE, ROUNDING_BITS } from '#numbers/mbf-single.ts';
import { scratch, words } from '#numbers/wide.ts';
import type { GwBasic } from './basic.ts';
import { singleToInteger, toInteger } from './types.ts';

type Operation = (compiler: Compiler<GwBasic>, left: Js, right: Js) => Js;

/** The high word of a number holds its exponent and the top of its mantissa. */
const [LOWEST_WORD, HIGHEST_WORD] = [1023 - 125, 1023 + 126].map((exponent) => exponent << 20);

/** These three ask about the number that is in `scratch`. It is well inside the range of singles, and not zero. */
const IS_ORDINARY = pure`(${words}[1] & ${2 ** 31 - 1}) - ${LOWEST_WORD} >>> 0 < ${HIGHEST_WORD - LOWEST_WORD}`;
/** It is not just under a power of two, where GW-BASIC ignored a small operand that `Math.fround` counts. */
const IS_CLEAR_OF_POWER = pure`${words}[1] + 1 << 12 !== 0`;
/** How far it lies above the tie that follows an even single. Anything below that tie gives a large number. */
const OVER_TIE = pure`(${words}[0] & ${ROUNDING_BITS}) - ${HALF + 1}`;

export const sum: Operation = (compiler, left, right) => {
  const { warnings } = compiler.basic;
  const call = (a: Js, b: Js): Js => interrupting`${add}(${a}, ${b}, ${warnings})`;
  return compiler.openCode([left, right], call, (a, b) => {
    const exact = compiler.temporary();
    const isClearOfTie = js`${OVER_TIE} >>> ((${a} * ${b} < 0) << 1) >= ${EIGHTH}`;
    return pure`(${exact} = ${a} + ${b}) << 8 >> 8 === ${exact} ? ${exact}
      : (${scratch}[0] = ${exact}, ${isClearOfTie} && ${IS_ORDINARY} && ${IS_CLEAR_OF_POWER}) ? Math.fround(${exact})
      : ${interrupting`+${addBitByBit}(${a}, ${b}, ${warnings})`}`;
  });
};

const product: Operation = (compiler, left, right) => {
  const call = (a: Js, b: Js): Js => interrupting`${multiply}(${a}, ${b}, ${compiler.basic.warnings})`;
  return compiler.openCode([left, right], call, (a, b) => {
    const exact = compiler.temporary();
    return pure`${scratch}[0] = ${exact} = ${a} * ${b}, ${IS_ORDINARY}
      ? Math.fround(${OVER_TIE} >>> 0 < ${EIGHTH - 1} ? ${exact} * ${NUDGE} : ${exact})
      : ${exact} === 0 ? 0 : +${call(a, b)}`;
  });
};

const quotient: Operation = (compiler, left, right) => {
  const call = (a: Js, b: Js): Js => interrupting`${divide}(${a}, ${b}, ${compiler.basic.warnings})`;
  return compiler.openCode([left, right], call, (a, b) => {
    const exact = compiler.temporary();
    return pure`${scratch}[0] = ${exact} = ${a} / ${b}, ${IS_ORDINARY} ? Math.fround(${exact}) : +${call(a, b)}`;
  });
};

export const SINGLE_OPERATIONS: Readonly<Record<string, Operation>> = {
  '+': sum,
  '-': (compiler, left, right) => sum(compiler, left, js`0 - ${right}`),
  '*': product,
  '/': quotient,
};

export const integerFromSingle = (compiler: Compiler<GwBasic>, single: Js): Js =>
  compiler.openCode(
    [single],
    (value) => pure`${singleToInteger}(${value})`,
    (value) => pure`(${value} << 16 >> 16 === ${value} ? ${value} : ${toInteger}(${value})) | 0`,
  );
