/**
 * The Oric's reals. A stored one has a 32-bit mantissa; the running result has 8 bits more, which
 * are rounded off only where the ROM pushes or stores it. Both fit a JavaScript number exactly.
 * In each operation the left operand is a stored real, and the right is a running result.
 */
import { fail } from '#base/errors.ts';
import { leadingPower, powerOfTwo, scratch, words } from './wide.ts';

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

/** That 2^(e-1), by Rump's method. Reading the exponent's bits instead makes a sum or a product a third slower. */
function topBit(x: number): number {
  const large = x * (2 ** 52 + 1);
  return Math.abs(large - large * (1 - 2 ** -53));
}

/** What the last of a running result's 40 bits is worth. */
export const unitOf = (x: number): number => topBit(x) * 2 ** -39;

export const isWhole = (x: number): boolean => (x | 0) === x;

/** Whether a mantissa has no more than 13 bits. */
function isShort(x: number): boolean {
  scratch[0] = x;
  return (words[0] | (words[1] & 255)) === 0;
}

/** The mantissa of |x| as a whole number of so many bits. */
function mantissaOf(x: number, width: number): number {
  return Math.floor(Math.abs(x) * twoTo(width - exponentOf(x)));
}

const outOfRange = (size: number): number => (size >= TOO_LARGE ? fail('overflow') : 0);

export function inRange(x: number): number {
  const size = Math.abs(x);
  return size < TOO_LARGE && size >= SMALLEST ? x : +outOfRange(size);
}

/** Multiplying by this makes an exact half round away from zero, and is too slight to change any other rounding. */
export const TIE_BREAKER = 1 + 2 ** -50;

/** The nearest number of 32 bits. Adding a large multiple and taking it away again rounds off the rest. */
export function nearest(x: number): number {
  const large = x * (2 ** 21 + 1);
  return large - (large - x);
}

/** A running result as it is stored: halves go away from zero. */
export function round(x: number): number {
  return isWhole(x) ? x : inRange(nearest(x * TIE_BREAKER));
}

/** Adds two mantissas that count in the same unit. A carry pushes the last bit off the end. */
export function addMantissas(left: number, right: number): number {
  const sum = left + right;
  return Math.abs(sum) < 2 ** 40 ? sum : Math.trunc(sum / 2) * 2;
}

/** The smaller operand is first shifted to the larger's exponent, and loses the bits that fall off the end. */
function addFractions(left: number, right: number): number {
  if (left === 0 || right === 0) return left + right;
  // Math.max would branch. The factor makes up for any rounding in the two sums.
  const twiceLarger = (Math.abs(left + right) + Math.abs(left - right)) * (1 + 2 ** -45);
  const unit = topBit(twiceLarger) * 2 ** -40;
  return inRange(addMantissas(Math.trunc(left / unit), Math.trunc(right / unit)) * unit);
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

function multiplyExactly(left: number, right: number): number {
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

/** The ROM's bug needs two zeros in a row among the multiplier's five bytes, and something below them. */
export function meetsMultiplyBug(multiplier: number): boolean {
  scratch[0] = multiplier;
  const middleByte = (words[1] & 0x1f) | (words[0] >>> 29);
  return middleByte === 0 && words[0] !== 0 && (words[0] >>> 21 === 0 || (words[1] & 0x1fe0) === 0);
}

/**
 * Cuts JavaScript's own product down to 40 bits. That is right unless it was rounded up to a number that needs no
 * cutting, which cannot be if one operand is so short that the product fits.
 */
function multiplyFractions(left: number, right: number): number {
  const unit = topBit(left) * topBit(right) * 2 ** -38;
  const scaled = (left * right) / unit;
  const product = Math.trunc(scaled);
  const isSure = product !== scaled || isShort(left) || isShort(right);
  const isUsual = isSure && unit > 2 ** -160 && unit < 2 ** 80 && !meetsMultiplyBug(right);
  return isUsual ? product * unit : +multiplyExactly(left, right);
}

export function multiply(left: number, right: number): number {
  const exact = left * right;
  if (exact === 0) return 0;
  return isWhole(exact) && isWhole(left) && (right << 8) >> 8 === right ? exact : +multiplyFractions(left, right);
}

/** By long division, in two halves. */
function divideExactly(left: number, right: number): number {
  const divisor = mantissaOf(right, STORED_BITS);
  const dividend = mantissaOf(left, STORED_BITS) * 2 ** 17;
  const high = Math.floor(dividend / divisor);
  const low = Math.floor(((dividend - high * divisor) * 2 ** 16) / divisor);
  return Math.sign(left * right) * (high * 2 ** 16 + low);
}

/** The divisor is rounded first, and the quotient is worked out to 34 bits. */
export function divide(left: number, right: number): number {
  if (right === 0) fail('divisionByZero');
  if (left === 0) return 0;
  const divisor = round(right);
  const unit = (topBit(left) / topBit(divisor)) * 2 ** -33;
  const scaled = left / divisor / unit;
  const quotient = Math.trunc(scaled);
  // As in a product, JavaScript's result may have been rounded up to a number that needs no cutting.
  return inRange((quotient !== scaled || isShort(divisor) ? quotient : +divideExactly(left, divisor)) * unit);
}

/** A running result as a comparison sees it: rounded, but with no carry out of the last byte. */
export function comparable(x: number): number {
  if (isWhole(x)) return x;
  const unit = topBit(x) * 2 ** -31;
  const mantissa = Math.trunc(x / unit);
  return (Math.abs(mantissa) & 255) === 255 ? mantissa * unit : round(x);
}

/** INT leaves alone a number that has no stored bits after the point. */
export function floor(x: number): number {
  return Math.abs(x) >= 2 ** 31 ? x : Math.floor(x);
}

/** Exponent, then the mantissa from its high byte, with the sign in place of the leading 1. */
export function toBytes(x: number): number[] {
  if (x === 0) return [0, 0, 0, 0, 0];
  const mantissa = mantissaOf(x, STORED_BITS) - (x > 0 ? 2 ** 31 : 0);
  const exponent = exponentOf(x) + EXPONENT_BIAS;
  return [exponent, mantissa >>> 24, (mantissa >> 16) & 255, (mantissa >> 8) & 255, mantissa & 255];
}

export function fromBytes(bytes: ArrayLike<number>, at: number = 0): number {
  if (bytes[at] === 0) return 0;
  const mantissa =
    (((bytes[at + 1] | 0x80) << 24) | (bytes[at + 2] << 16) | (bytes[at + 3] << 8) | bytes[at + 4]) >>> 0;
  return (bytes[at + 1] & 0x80 ? -mantissa : mantissa) * twoTo(bytes[at] - EXPONENT_BIAS - STORED_BITS);
}
