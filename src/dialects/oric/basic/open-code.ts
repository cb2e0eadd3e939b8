/**
 * The usual cases of the Oric's stored sums and products, written out for hot code. Each must give what its function in
 * `oric-stored.ts` gives, and calls that function for any other case.
 */
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, pure, type Js } from '#engine/compile/js.ts';
import { TIE_BREAKER } from '#numbers/oric-real.ts';
import { storedProduct, storedSum } from '#numbers/oric-stored.ts';
import { scratch, words } from '#numbers/wide.ts';

const isWhole = (value: Js): Js => js`(${value} | 0) === ${value}`;

/** Well inside the range of reals, and not zero. A square is shorter code than two magnitudes. */
const isOrdinary = (value: Js): Js => js`${value} * ${value} > ${2 ** -238} && ${value} * ${value} < ${2 ** 238}`;

const areNear = (a: Js, b: Js): Js => js`${a} * ${a} + ${b} * ${b} < 256 * Math.abs(${a} * ${b})`;

const escapesMultiplyBug = (multiplier: Js): Js =>
  pure`(${scratch}[0] = ${multiplier}, (${words}[1] & 0x1f | ${words}[0] >>> 29) !== 0 | ${words}[0] === 0)`;

function nearest(compiler: Compiler, value: Js): Js {
  const large = compiler.temporary();
  return js`((${large} = ${value} * ${2 ** 21 + 1}) - (${large} - ${value}))`;
}

export function storedSumOf(compiler: Compiler, left: Js, right: Js): Js {
  const call = (a: Js, b: Js): Js => pure`${storedSum}(${a}, ${b})`;
  return compiler.openCode([left, right], call, (a, b) => {
    const sum = compiler.temporary();
    return js`${sum} = ${a} + ${b}, ${isWhole(a)} & ${isWhole(sum)} ? ${sum}
      : ${areNear(a, b)} && ${isOrdinary(sum)} ? ${nearest(compiler, js`${sum} * ${TIE_BREAKER}`)} : +${call(a, b)}`;
  });
}

export function storedProductOf(compiler: Compiler, left: Js, right: Js): Js {
  const call = (a: Js, b: Js): Js => pure`${storedProduct}(${a}, ${b})`;
  return compiler.openCode([left, right], call, (a, b) => {
    const [product, rounded] = [compiler.temporary(), compiler.temporary()];
    const isFarFromTie = js`${rounded} === ${nearest(compiler, js`${product} * ${1 - 2 ** -50}`)}`;
    return js`${product} = ${a} * ${b}, ${rounded} = ${nearest(compiler, js`${product} * ${TIE_BREAKER}`)},
      ${isFarFromTie} && ${isOrdinary(product)} && ${escapesMultiplyBug(b)} ? ${rounded} : +${call(a, b)}`;
  });
}
