/**
 * GW-BASIC's singles: Microsoft Binary Format with a 24-bit mantissa, held in plain JavaScript numbers.
 * GW-BASIC rounds ties to even, but looks at too few bits, so a value just over a half can be a false tie.
 * The method is that of Microsoft's published source of 1983.
 */
import { leadingPower, lowWord, powerOfTwo } from './wide.ts';

/** Neither of these stops a program: GW-BASIC reports it and goes on with the largest number. */
export interface Warnings {
  overflow(): void;
  divisionByZero(): void;
}

/** Magnitudes lie from SMALLEST up to, but not including, LIMIT. */
export const SMALLEST = 2 ** -128;
export const LIMIT = 2 ** 127;
export const LARGEST = LIMIT - 2 ** 103;

/** Below this, `Math.fround` keeps fewer than 24 bits. */
const SMALLEST_IEEE = 2 ** -126;
const STICKY = 0x20;
const BELOW_STICKY = 0x1f;

const isOrdinary = (value: number): boolean =>
  Math.abs(value) < LIMIT && (Math.abs(value) > SMALLEST_IEEE || value === 0);

/** In a JavaScript number's low word: a single's last bit and all below it, and two fractions of that bit. */
export const ROUNDING_BITS = 2 ** 30 - 1;
export const HALF = 2 ** 28;
export const EIGHTH = 2 ** 26;
/** Multiplying by this moves a false tie below the half, so that `Math.fround` rounds it down as GW-BASIC did. */
export const NUDGE = 1 - 2 ** -25;

/** Whether a value lies above an even single by more than a half of the last bit, but by less than `reach` more. */
const isJustOverTie = (exact: number, reach: number): boolean =>
  ((lowWord(exact) & ROUNDING_BITS) - HALF - 1) >>> 0 < reach - 1;

const largest = (sign: number): number => (sign < 0 ? -LARGEST : LARGEST);

/** The nearest single. */
export function round(value: number, warnings: Warnings): number {
  const rounded = Math.fround(value);
  if (Math.abs(rounded) < LIMIT) {
    if (Math.abs(rounded) > SMALLEST_IEEE) return rounded;
    const tiny = Math.fround(value * LIMIT) / LIMIT;
    return Math.abs(tiny) < SMALLEST ? 0 : tiny;
  }
  warnings.overflow();
  return largest(value);
}

/** Only three bits beyond the mantissa take part in rounding. */
function roundShort(exact: number, warnings: Warnings): number {
  const nudged = isJustOverTie(exact, EIGHTH) ? exact * NUDGE : exact;
  const nearest = Math.fround(nudged);
  return isOrdinary(nearest) ? nearest : +round(nudged, warnings);
}

/** Shifts a mantissa and its guard byte right, by bytes and then by bits. Lost bits set the sticky bit. */
function align(mantissa: number, places: number): number {
  let bits = mantissa;
  for (let bytes = places >> 3; bytes > 0; bytes--) {
    bits = (bits >>> 8) | (bits & 0xff || (bits >>> 8) & BELOW_STICKY ? STICKY : 0);
  }
  // Once a bit has reached the sticky place, every later shift leaves another there.
  const count = places & 7;
  const passing = ((2 * STICKY) << count) - STICKY;
  return (bits | (-(bits & passing) & passing)) >>> count;
}

/** Right for any two numbers, but slow. */
export function addBitByBit(a: number, b: number, warnings: Warnings): number {
  const larger = Math.abs(a) < Math.abs(b) ? b : a;
  const smaller = larger === a ? b : a;
  const exponent = leadingPower(larger);
  const places = exponent - leadingPower(smaller);
  if (places > 24) return larger;
  const mantissa = Math.abs(smaller) * powerOfTwo(31 + places - exponent);
  const aligned = align(mantissa | 0, places) * powerOfTwo(exponent - 31);
  const sum = smaller < 0 ? larger - aligned : larger + aligned;
  // A sum that overflowed had not yet been given its sign.
  return roundShort(sum <= -LIMIT ? -sum : sum, warnings);
}

/**
 * Whether `Math.fround` is sure to give GW-BASIC's sum. With opposite signs it often is not: GW-BASIC subtracts the
 * sticky bit too, which can make a tie of anything above a half, and it ignores a much smaller operand.
 */
function roundsPlainly(a: number, b: number, sum: number): boolean {
  if (a * b >= 0) return !isJustOverTie(sum, EIGHTH);
  return !isJustOverTie(sum, HALF) && a * b * -(2 ** 23) > sum * sum;
}

/** Whole numbers of 24 bits need no rounding. */
export function add(a: number, b: number, warnings: Warnings): number {
  const sum = a + b;
  return (sum << 8) >> 8 === sum ? sum : +addFractions(a, b, warnings);
}

/** `add`, for a sum that is unlikely to be whole. */
function addFractions(a: number, b: number, warnings: Warnings): number {
  const sum = a + b;
  const nearest = Math.fround(sum);
  return roundsPlainly(a, b, sum) && isOrdinary(nearest) ? nearest : +addBitByBit(a, b, warnings);
}

export function subtract(a: number, b: number, warnings: Warnings): number {
  return add(a, 0 - b, warnings);
}

export function multiply(a: number, b: number, warnings: Warnings): number {
  // Adding 0 takes the sign from a zero.
  return roundShort(a * b + 0, warnings);
}

/**
 * One step of Horner's rule, `sum * x + coefficient`, for a polynomial that stays well inside the range. A product
 * that is too small for a single is too small to change the coefficient.
 */
export function hornerStep(sum: number, x: number, coefficient: number, warnings: Warnings): number {
  const exact = sum * x;
  const product = Math.fround(isJustOverTie(exact, EIGHTH) ? exact * NUDGE : exact);
  const total = product + coefficient;
  return roundsPlainly(product, coefficient, total) ? Math.fround(total) : +addBitByBit(product, coefficient, warnings);
}

export function divideByZero(dividend: number, warnings: Warnings): number {
  warnings.divisionByZero();
  return largest(dividend);
}

export function divide(a: number, b: number, warnings: Warnings): number {
  const nearest = Math.fround(a / b);
  if (Math.abs(nearest) > SMALLEST_IEEE && Math.abs(nearest) < LIMIT) return nearest;
  return +(b === 0 ? divideByZero(a, warnings) : round(a / b, warnings));
}
