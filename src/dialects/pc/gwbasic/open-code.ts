/**
 * The usual cases of GW-BASIC's arithmetic on singles, written out for hot code. Each must give what its function in
 * `mbf-single.ts` gives, and calls that function for any other case.
 */
import type { Compiler } from '#engine/compile/compiler.ts';
import { interrupting, js, pure, type Js } from '#engine/compile/js.ts';
import { add, divide, EIGHTH, HALF, multiply, NUDGE, ROUNDING_BITS } from '#numbers/mbf-single.ts';
import { scratch, words } from '#numbers/wide.ts';
import type { GwBasic } from './basic.ts';
import { singleToInteger, toInteger } from './types.ts';

type Operation = (compiler: Compiler<GwBasic>, left: Js, right: Js) => Js;

/** Well inside the range of singles, and not zero. A square is shorter code than two magnitudes. */
const isOrdinary = (value: Js): Js => js`${value} * ${value} > ${2 ** -250} && ${value} * ${value} < ${2 ** 252}`;

const isJustOverTie = (exact: Js, reach: Js | number): Js =>
  pure`(${scratch}[0] = ${exact}, (${words}[0] & ${ROUNDING_BITS}) - ${HALF + 1} >>> 0 < ${reach})`;

export const sum: Operation = (compiler, left, right) => {
  const call = (a: Js, b: Js): Js => interrupting`${add}(${a}, ${b}, ${compiler.basic.warnings})`;
  return compiler.openCode([left, right], call, (a, b) => {
    const exact = compiler.temporary();
    const reach = js`(${a} * ${b} >= 0 ? ${EIGHTH - 1} : ${HALF - 1})`;
    const countsBoth = js`(${a} * ${b} >= 0 | ${a} * ${b} * ${-(2 ** 23)} > ${exact} * ${exact})`;
    return js`(${exact} = ${a} + ${b}) << 8 >> 8 === ${exact} ? ${exact}
      : !${isJustOverTie(exact, reach)} && ${countsBoth} && ${isOrdinary(exact)} ? Math.fround(${exact})
      : +${call(a, b)}`;
  });
};

const product: Operation = (compiler, left, right) => {
  const call = (a: Js, b: Js): Js => interrupting`${multiply}(${a}, ${b}, ${compiler.basic.warnings})`;
  return compiler.openCode([left, right], call, (a, b) => {
    const exact = compiler.temporary();
    return js`${exact} = ${a} * ${b} + 0, ${exact} === 0 || ${isOrdinary(exact)}
      ? Math.fround(${exact} * (${isJustOverTie(exact, EIGHTH - 1)} ? ${NUDGE} : 1)) : +${call(a, b)}`;
  });
};

const quotient: Operation = (compiler, left, right) => {
  const call = (a: Js, b: Js): Js => interrupting`${divide}(${a}, ${b}, ${compiler.basic.warnings})`;
  return compiler.openCode([left, right], call, (a, b) => {
    const exact = compiler.temporary();
    return js`${exact} = ${a} / ${b}, ${isOrdinary(exact)} ? Math.fround(${exact}) : +${call(a, b)}`;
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
