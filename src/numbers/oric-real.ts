/**
 * The Oric's reals. A stored one has a 32-bit mantissa; the running result has 8 bits more, which
 * are rounded off only where the ROM pushes or stores it. Both fit a JavaScript number exactly.
 * In each operation the left operand is a stored real, and the right is a running result.
 */
import { fail } from '#base/errors.ts';
import { leadingPower, powerOfTwo } from './wide.ts';

const STORED_BITS = 32;
const RUNNING_BITS = 40;
const EXPONENT_BIAS = 128;
const TOO_LARGE = 2 ** 127;
const SMALLEST = 2 ** -128;

const POWER_OFFSET = 400;
const POWERS = Float64Array.from({ length: 2 * POWER_OFFSET }, (_, index) => powerOfTwo(index - POWER_OFFSET));

export const twoTo = (power: number): number => POWERS[power + POWER_OFFSET];

/** The e for which 2^(e-1) <= |x| < 2^e. */
export const exponentOf = (x: number): number => leadingPower(x) + 1;

const isWhole = (x: number): boolean => (x | 0) === x;

/** The mantissa of |x| as a whole number of so many bits. */
function mantissaOf(x: number, width: number): number {
  return Math.floor(Math.abs(x) * twoTo(width - exponentOf(x)));
}

/** Drops the bits of x below 2^power. */
function chop(x: number, power: number): number {
  return Math.trunc(x * twoTo(-power)) * twoTo(power);
}

export function inRange(x: number): number {
  const size = Math.abs(x);
  if (size >= TOO_LARGE) fail('overflow');
  return size < SMALLEST ? 0 : x;
}

/** Multiplying by this makes an exact half round away from zero, and is too slight to change any other rounding. */
const TIE_BREAKER = 1 + 2 ** -50;
const SPLITTER = powerOfTwo(53 - STORED_BITS) + 1;

/** A running result as it is stored: halves go away from zero. */
export function round(x: number): number {
  if (isWhole(x)) return x;
  // Adding a large multiple and taking it away again rounds off the bits that do not fit beside it.
  const nudged = x * TIE_BREAKER;
  const large = nudged * SPLITTER;
  return inRange(large - (large - nudged));
}

/** The smaller operand is first shifted to the larger's exponent, and loses the bits that fall off the end. */
function addFractions(left: number, right: number): number {
  if (left === 0 || right === 0) return left + right;
  const lowest = Math.max(exponentOf(left), exponentOf(right)) - RUNNING_BITS;
  const scale = twoTo(-lowest);
  const sum = Math.trunc(left * scale) + Math.trunc(right * scale);
  const hasCarried = Math.abs(sum) >= 2 ** RUNNING_BITS;
  return inRange((hasCarried ? Math.trunc(sum / 2) * 2 : sum) * twoTo(lowest));
}

export function add(left: number, right: number): number {
  return isWhole(left) && isWhole(right) ? left + right : +addFractions(left, right);
}

export function subtract(left: number, right: number): number {
  return add(left, 0 - right);
}

/** Shifts and adds, a byte of the multiplier at a time, from its lowest. */
function multiplyByBytes(multiplicand: number, wholeMultiplier: number): number {
  let multiplier = wholeMultiplier;
  let product = 0;
  let followsZero = false;
  while (multiplier > 0) {
    const rest = Math.floor(multiplier / 256);
    const byte = multiplier - rest * 256;
    product = Math.floor(product / 256) + multiplicand * byte;
    // The ROM's bug: a second zero byte in a row shifts the top four bytes one bit too far.
    if (byte === 0 && followsZero) product = Math.floor(product / 512) * 256 + (product % 256);
    followsZero = byte === 0;
    multiplier = rest;
  }
  return product;
}

/** The top 40 bits of the product. Unless the ROM's bug can strike, it is worked in two halves, which is quicker. */
function multiplyMantissas(multiplicand: number, multiplier: number): number {
  const lowBytes = multiplier & 0xffffff;
  if (lowBytes > 0 && lowBytes <= 0xffff) return +multiplyByBytes(multiplicand, multiplier);
  const high = Math.floor(multiplier / 2 ** 20);
  const low = lowBytes & (2 ** 20 - 1);
  return Math.floor((multiplicand * high + Math.floor((multiplicand * low) / 2 ** 20)) / 2 ** 12);
}

function multiplyFractions(left: number, right: number): number {
  const leftExponent = exponentOf(left);
  const rightExponent = exponentOf(right);
  const exponent = leftExponent + rightExponent;
  if (exponent >= EXPONENT_BIAS) fail('overflow');
  const product = multiplyMantissas(
    Math.floor(Math.abs(left) * twoTo(STORED_BITS - leftExponent)),
    Math.floor(Math.abs(right) * twoTo(RUNNING_BITS - rightExponent)),
  );
  return inRange((left * right < 0 ? -product : product) * twoTo(exponent - RUNNING_BITS));
}

export function multiply(left: number, right: number): number {
  const exact = left * right;
  if (exact === 0) return 0;
  return isWhole(exact) && isWhole(left) && (right << 8) >> 8 === right ? exact : +multiplyFractions(left, right);
}

/** The divisor is rounded first, and the quotient is worked out to 34 bits. */
export function divide(left: number, right: number): number {
  if (right === 0) fail('divisionByZero');
  if (left === 0) return 0;
  const rounded = round(right);
  const divisor = mantissaOf(rounded, STORED_BITS);
  const dividend = mantissaOf(left, STORED_BITS) * twoTo(17);
  const high = Math.floor(dividend / divisor);
  const low = Math.floor(((dividend - high * divisor) * twoTo(16)) / divisor);
  const scale = twoTo(exponentOf(left) - exponentOf(rounded) - 33);
  return inRange(Math.sign(left) * Math.sign(right) * (high * twoTo(16) + low) * scale);
}

/** A running result as a comparison sees it: rounded, but with no carry out of the last byte. */
export function comparable(x: number): number {
  if (isWhole(x)) return x;
  return (mantissaOf(x, STORED_BITS) & 255) === 255 ? chop(x, exponentOf(x) - STORED_BITS) : round(x);
}

/** INT leaves alone a number that has no stored bits after the point. */
export function floor(x: number): number {
  return Math.abs(x) >= 2 ** 31 ? x : Math.floor(x);
}

/** Exponent, then the mantissa from its high byte, with the sign in place of the leading 1. */
export function toBytes(x: number): number[] {
  if (x === 0) return [0, 0, 0, 0, 0];
  const mantissa = mantissaOf(x, STORED_BITS) - (x > 0 ? 2 ** 31 : 0);
  return [exponentOf(x) + EXPONENT_BIAS, ...[24, 16, 8, 0].map((shift) => (mantissa >>> shift) & 255)];
}

export function fromBytes(bytes: ArrayLike<number>): number {
  if (bytes[0] === 0) return 0;
  const mantissa = (((bytes[1] | 0x80) << 24) | (bytes[2] << 16) | (bytes[3] << 8) | bytes[4]) >>> 0;
  return (bytes[1] & 0x80 ? -mantissa : mantissa) * twoTo(bytes[0] - EXPONENT_BIAS - STORED_BITS);
}
