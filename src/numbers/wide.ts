/**
 * Arithmetic on mantissas a little longer than JavaScript's 53 bits: GW-BASIC's 56 and the 8087's 64.
 * A value is the sum of a head, which is the nearest JavaScript number, and a tail.
 */

/** Two views of the same eight bytes, for reading a number's bits. The low word comes first. */
export const scratch = new Float64Array(1);
export const words = new Int32Array(scratch.buffer);
/** Indexed by the biased exponent of a JavaScript number. */
const POWERS_OF_TWO = new Float64Array(2048);
for (let index = 0, power = Number.MIN_VALUE * 2 ** 51; index < POWERS_OF_TWO.length; index++, power *= 2) {
  POWERS_OF_TWO[index] = power;
}
/** Veltkamp's constant, which splits a mantissa into halves whose products are exact. */
const SPLITTER = 2 ** 27 + 1;

/** The greatest power of two that is not above a number's magnitude, as an exponent. */
export function leadingPower(value: number): number {
  scratch[0] = value;
  return ((words[1] >>> 20) & 0x7ff) - 1023;
}

/** The last 32 bits of a JavaScript number's mantissa. */
export function lowWord(value: number): number {
  scratch[0] = value;
  return words[0];
}

export const powerOfTwo = (exponent: number): number => POWERS_OF_TWO[exponent + 1023];

/** It takes any whole exponent, in two steps so that neither factor leaves the range. */
export function timesPowerOfTwo(value: number, exponent: number): number {
  const bounded = Math.max(-2046, Math.min(exponent, 2046));
  return value * powerOfTwo(bounded >> 1) * powerOfTwo(bounded - (bounded >> 1));
}

/** The greatest power of two that is not above a number's magnitude. */
export const leadingBit = (value: number): number => powerOfTwo(leadingPower(value));

/** The rounding error of `a * b`, by Dekker's method. */
export function productError(a: number, b: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** Each operation gives the result's head and leaves its tail here, so none allocates. Ties go to even. */
export class WideArithmetic {
  tail = 0;
  private readonly pivot: number;

  constructor(bits: number) {
    this.pivot = 1.5 * powerOfTwo(53 - bits);
  }

  add(a: number, aTail: number, b: number, bTail: number): number {
    const sum = a + b;
    const fromB = sum - a;
    return this.round(sum, a - (sum - fromB) + (b - fromB) + (aTail + bTail));
  }

  subtract(a: number, aTail: number, b: number, bTail: number): number {
    return this.add(a, aTail, -b, -bTail);
  }

  multiply(a: number, aTail: number, b: number, bTail: number): number {
    return this.round(a * b, productError(a, b) + (a * bTail + aTail * b) + aTail * bTail);
  }

  divide(a: number, aTail: number, b: number, bTail: number): number {
    const quotient = a / b;
    const remainder = a - quotient * b - productError(quotient, b) + aTail - quotient * bTail;
    return this.round(quotient, remainder / b);
  }

  floor(head: number, tail: number): number {
    return this.round(Math.floor(head), Number.isInteger(head) ? Math.floor(tail) : 0);
  }

  round(estimate: number, error: number): number {
    this.tail = 0;
    if (error === 0 || !Number.isFinite(error)) return estimate;
    const head = estimate + error;
    const rest = error - (head - estimate);
    const top = leadingBit(head);
    const isUnderTop = Math.abs(head) === top && rest < 0 !== head < 0;
    // Adding a large number and taking it away again rounds off the bits that do not fit beside it.
    const pivot = (isUnderTop ? top / 2 : top) * this.pivot;
    const tail = rest + pivot - pivot;
    const nearest = head + tail;
    this.tail = tail - (nearest - head);
    return nearest;
  }
}

/** Negative, zero or positive. */
export function compareWide(a: number, aTail: number, b: number, bTail: number): number {
  return a === b ? aTail - bTail : a - b;
}
