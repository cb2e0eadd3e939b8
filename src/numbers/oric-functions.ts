/**
 * The Oric's powers, logarithms and angles, by the method of Microsoft's 6502 BASIC: bring the
 * argument into a small range, then sum a series. The order of the steps decides the last digit.
 */
import { fail } from '#base/errors.ts';
import { add, divide, exponentOf, fromBytes, inRange, multiply, round, subtract, twoTo, unitOf } from './oric-real.ts';
import { Series } from './oric-series.ts';

/** A constant, given as the five bytes that PEEK shows. */
const real = (bytes: number): number => fromBytes([32, 24, 16, 8, 0].map((shift) => (bytes / twoTo(shift)) & 255));

export const PI = real(0x82490fda9e);
const HALF_PI = real(0x81490fdaa2);
const TWO_PI = real(0x83490fdaa2);
const ROOT_TWO = real(0x813504f334);
const LN_TWO = real(0x80317217f8);
const LN_TEN = real(0x82135d8dde);
const LOG2_E = real(0x8138aa3b29);

const LOG_SERIES = new Series([0x7f5e56cb79, 0x80139b0b64, 0x8076389316, 0x8238aa3b20].map(real));
const EXP_SERIES = new Series(
  [0x7134583e56, 0x74167eb31b, 0x772feee385, 0x7a1d841c2a, 0x7c6359580a, 0x7e75fde7c6, 0x8031721810, 0x8100000000].map(
    real,
  ),
);
const SINE_SERIES = new Series(
  [0x84e61a2d1b, 0x862807fbf8, 0x8799688901, 0x872335dfe1, 0x86a55de728, 0x83490fdaa2].map(real),
);
const ARCTANGENT_SERIES = new Series(
  [
    0x76b383bdd3, 0x791ef4a6f5, 0x7b83fcb010, 0x7c0c1f67ca, 0x7cde53cbc1, 0x7d1464704c, 0x7db7ea517a, 0x7d6330887e,
    0x7e9244993a, 0x7e4ccc91c7, 0x7faaaaaa13, 0x8100000000,
  ].map(real),
);

/** What EXP adds to the byte below the mantissa, in place of rounding. */
const EXP_NUDGE = 0x50;
/** From so much of a turn, none of the sums that fold an angle loses a bit. */
const LEAST_UNCUT_TURNS = 2 ** -8;

export function naturalLog(x: number): number {
  if (x <= 0) fail('illegalQuantity');
  const exponent = exponentOf(x);
  // These sums are all about 1 or a half, so it is known where each is cut, and whether the cut can matter.
  const ratio = 1 - divide(ROOT_TWO, ROOT_TWO / 2 + x * twoTo(-exponent));
  const fraction = round(Math.trunc(LOG_SERIES.oddAt(ratio) * 2 ** 40) / 2 ** 40 - 0.5);
  return multiply(LN_TWO, add(fraction, exponent));
}

export const commonLog = (x: number): number => divide(round(naturalLog(x)), LN_TEN);

/** @param losesNudge BASIC 1.0 drops `EXP_NUDGE` in the rare case that adding it carries through the whole mantissa. */
export function exponential(x: number, losesNudge: boolean): number {
  const product = multiply(LOG2_E, x);
  if (product === 0) return 1;
  const unit = Math.sign(product) * unitOf(product);
  const nudged = product / unit + EXP_NUDGE;
  const stored = (nudged - (nudged & 255)) * unit;
  const lowByte = losesNudge ? ((nudged - EXP_NUDGE) & 255) >> 1 : nudged & 255;
  const hasDoubled = nudged >= 2 ** 40;
  const twos = hasDoubled ? stored + 2 * lowByte * unit : nudged * unit;
  const whole = Math.floor(stored);
  if (whole >= 127) fail('overflow');
  return whole <= -128 ? 0 : inRange(EXP_SERIES.at(round(0 - subtract(whole, twos))) * twoTo(whole));
}

export function power(base: number, exponent: number, losesNudge: boolean): number {
  if (exponent === 0) return 1;
  if (base === 0) return 0;
  const stored = round(exponent);
  const logarithm = naturalLog(Number.isInteger(stored) ? Math.abs(base) : base);
  const size = exponential(multiply(stored, logarithm), losesNudge);
  return base < 0 && stored % 2 !== 0 ? 0 - size : size;
}

export const squareRoot = (x: number, losesNudge: boolean): number => power(round(x), 0.5, losesNudge);

const turnsIn = (angle: number): number => round(divide(round(angle), TWO_PI));

/** How far an angle falls short of a quarter of a turn. */
const shortOfQuarter = (turns: number): number => subtract(0.25, subtract(turns, Math.floor(turns)));

/** The angle within a quarter of a turn of 0 that has the same sine. */
function folded(turns: number): number {
  if (Math.abs(turns) >= LEAST_UNCUT_TURNS) {
    const part = turns - Math.floor(turns);
    return part <= 0.25 ? part : Math.abs(0.75 - part) - 0.25;
  }
  const short = shortOfQuarter(turns);
  return short >= 0 ? subtract(0.25, short) : 0 - subtract(0.25, Math.abs(add(0.5, short)));
}

export const sine = (x: number): number => SINE_SERIES.oddAt(folded(turnsIn(x)));

export const cosine = (x: number): number => sine(add(HALF_PI, x));

export function tangent(x: number): number {
  const unfolded = turnsIn(x);
  const short = shortOfQuarter(unfolded);
  const turns = round(folded(unfolded));
  const cosineSign = short < 0 && add(0.5, short) >= 0 ? -1 : 1;
  const cosineOfX = SINE_SERIES.oddAt(cosineSign * subtract(0.25, Math.abs(turns)));
  return divide(round(SINE_SERIES.oddAt(turns)), cosineOfX);
}

export function arctangent(x: number): number {
  const size = Math.abs(x);
  const angle = size < 1 ? ARCTANGENT_SERIES.oddAt(size) : subtract(HALF_PI, ARCTANGENT_SERIES.oddAt(divide(1, size)));
  return x < 0 ? 0 - angle : angle;
}
