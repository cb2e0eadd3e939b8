/** The `^` operator. QBasic took even a whole power by logarithms, so `10 ^ 2` falls just short of 100. */
import { fail } from '#base/errors.ts';
import { exp2, log2 } from '#numbers/elementary.ts';
import { extended, pow } from '#numbers/extended.ts';
import { DOUBLE_DIGITS } from '#numbers/numeral.ts';
import { fitDouble } from './types.ts';

/** Up to this exponent, 53 bits of a whole power are found sooner by multiplying. */
const FEW_FACTORS = 64;
/** Programs compare the squares of coordinates in their busiest loops, so the error of each is worked out only once. */
const SQUARE_ERRORS = new Float64Array(4096).fill(NaN);

function square(base: number, tail: number): number {
  // The error shows only where the true square is short.
  if (!Number.isInteger(base * 16) || tail !== 0) return extended.multiply(base, tail, base, tail);
  if (!Number.isInteger(base) || base >= SQUARE_ERRORS.length) return pow(base, 0, 2, 0);
  if (Number.isNaN(SQUARE_ERRORS[base])) SQUARE_ERRORS[base] = pow(base, 0, 2, 0) - base * base + extended.tail;
  extended.tail = SQUARE_ERRORS[base];
  return base * base;
}

/** Every recorded power of ten is below the true one, and programs that pick digits out with INT rely on that. */
function powerOfTen(exponent: number): number {
  const head = pow(10, 0, exponent, 0);
  extended.tail = -Math.abs(extended.tail);
  return head;
}

/** With 64 bits: it gives a head, and leaves the tail in `extended`. */
export function widePower(base: number, baseTail: number, exponent: number, exponentTail: number): number {
  if (base === 10 && Number.isInteger(exponent) && exponent > 0 && exponent <= DOUBLE_DIGITS)
    return powerOfTen(exponent);
  if (base > 0)
    return exponent === 2 && exponentTail === 0 ? square(base, baseTail) : pow(base, baseTail, exponent, exponentTail);
  if (base === 0) return exponent < 0 ? fail('illegalQuantity') : extended.round(exponent === 0 ? 1 : 0, 0);
  if (!(base < 0 && Number.isInteger(exponent))) fail('illegalQuantity');
  const size = widePower(-base, -baseTail, exponent, 0);
  return exponent % 2 === 0 ? size : extended.subtract(0, 0, size, extended.tail);
}

/** With 53 bits. */
export function quickPower(base: number, exponent: number): number {
  if ((exponent & (FEW_FACTORS - 1)) !== exponent) {
    return fitDouble(base > 0 ? exp2(exponent * log2(base)) : widePower(base, 0, exponent, 0));
  }
  let product = 1;
  for (let bits = exponent, factor = base; bits !== 0; bits >>= 1, factor *= factor) if (bits & 1) product *= factor;
  return fitDouble(product);
}
