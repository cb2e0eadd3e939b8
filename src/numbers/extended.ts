/**
 * The elementary functions with the 8087's 64-bit mantissa. Each takes a head and a tail, gives a head, and leaves its
 * tail in `extended`.
 *
 * The steps and their roundings are those that best fit recordings of QBasic, which imitated the chip in software. Its
 * own series are not known, so the 64th bit may differ. The 8087's wider range of exponents is left out.
 */
import { nearestPower, quadrantsIn } from './elementary.ts';
import {
  ARCTANGENT,
  COSINE,
  DOUBLING,
  LOGARITHM,
  QUADRANT,
  QUARTER_ANGLE_TAILS,
  QUARTER_ANGLES,
  SINE,
} from './series.ts';
import { productError, timesPowerOfTwo, WideArithmetic } from './wide.ts';

export const extended = new WideArithmetic(64);

/** What the 64-bit constants have beyond JavaScript's. */
const LN_2_TAIL = 2.3201926491189795e-17;
const LOG2_E_TAIL = 2.0383000842727483e-17;
const RIGHT_ANGLE_TAIL = 6.1257422745431e-17;
/** QBasic's series fell short by about this much. */
const LOGARITHM_SHORTFALL = 2.5 * 2 ** -64;
/** Brings a subnormal number into the normal range. */
const LIFT = 64;

const negate = (x: number, tail: number): number => extended.subtract(0, 0, x, tail);

/** Sums a series in the square of x. */
function inSquare(series: typeof SINE, x: number, tail: number): number {
  return series.wideAt(x * x, productError(x, x) + 2 * x * tail);
}

function oddSeries(series: typeof SINE, x: number, tail: number): number {
  return extended.multiply(inSquare(series, x, tail), series.tail, x, tail);
}

export function sqrt(x: number, tail: number): number {
  const root = Math.sqrt(x);
  return extended.round(root, (x - root * root - productError(root, root) + tail) / (2 * root));
}

function turnedSine(radians: number, tail: number, turn: number): number {
  const count = quadrantsIn(radians);
  const rough = radians - count * QUADRANT.high - count * QUADRANT.middle;
  const rest = extended.add(extended.add(rough, 0, -count * QUADRANT.low, 0), extended.tail, tail, 0);
  const quadrant = (count + turn) & 3;
  const value =
    quadrant & 1
      ? extended.round(inSquare(COSINE, rest, extended.tail), COSINE.tail)
      : oddSeries(SINE, rest, extended.tail);
  return quadrant & 2 ? negate(value, extended.tail) : value;
}

export const sin = (radians: number, tail: number): number => turnedSine(radians, tail, 0);
export const cos = (radians: number, tail: number): number => turnedSine(radians, tail, 1);

export function tan(radians: number, tail: number): number {
  const sine = sin(radians, tail);
  const sineTail = extended.tail;
  return extended.divide(sine, sineTail, cos(radians, tail), extended.tail);
}

export function atan(x: number, tail: number): number {
  if (x < 0) return negate(atan(-x, -tail), extended.tail);
  if (x > 1) {
    const complement = atan(extended.divide(1, 0, x, tail), extended.tail);
    return extended.subtract(Math.PI / 2, RIGHT_ANGLE_TAIL, complement, extended.tail);
  }
  const quarters = (x * 4 + 0.5) | 0;
  const under = extended.add(extended.multiply(x, tail, quarters / 4, 0), extended.tail, 1, 0);
  const underTail = extended.tail;
  const rest = extended.divide(extended.subtract(x, tail, quarters / 4, 0), extended.tail, under, underTail);
  const angle = oddSeries(ARCTANGENT, rest, extended.tail);
  return extended.add(angle, extended.tail, QUARTER_ANGLES[quarters], QUARTER_ANGLE_TAILS[quarters]);
}

/** The chip took only a fraction from 0 to a half, so a negative one needed a division. */
function exp2(x: number, tail: number): number {
  const whole = Math.round(x);
  const rest = extended.subtract(x, tail, whole, 0);
  const size = Math.abs(rest);
  const sizeTail = rest < 0 ? -extended.tail : extended.tail;
  const gain = extended.multiply(DOUBLING.wideAt(size, sizeTail), DOUBLING.tail, size, sizeTail);
  const sum = extended.add(gain, extended.tail, 1, 0);
  const mantissa = rest < 0 ? extended.divide(1, 0, sum, extended.tail) : sum;
  extended.tail = timesPowerOfTwo(extended.tail, whole);
  return timesPowerOfTwo(mantissa, whole);
}

/** y times the logarithm of x to base 2, which was one instruction of the chip. */
function timesLog2(y: number, yTail: number, x: number, xTail: number): number {
  const whole = x < 1 ? nearestPower(timesPowerOfTwo(x, LIFT)) - LIFT : nearestPower(x);
  const mantissa = timesPowerOfTwo(x, -whole);
  const tail = timesPowerOfTwo(xTail, -whole);
  const under = extended.add(mantissa, tail, 1, 0);
  const underTail = extended.tail;
  const z = extended.divide(extended.subtract(mantissa, tail, 1, 0), extended.tail, under, underTail);
  const zTail = extended.tail;
  const sum = inSquare(LOGARITHM, z, zTail);
  const ratio = extended.round(sum, LOGARITHM.tail - sum * LOGARITHM_SHORTFALL);
  const ratioTail = extended.tail;
  const ofMantissa = extended.multiply(extended.multiply(y, yTail, z, zTail), extended.tail, ratio, ratioTail);
  return extended.add(ofMantissa, extended.tail, extended.multiply(y, yTail, whole, 0), extended.tail);
}

export const exp = (x: number, tail: number): number =>
  exp2(extended.multiply(x, tail, Math.LOG2E, LOG2_E_TAIL), extended.tail);

export const log = (x: number, tail: number): number => timesLog2(Math.LN2, LN_2_TAIL, x, tail);

/** Of a positive base. Even a whole power went by logarithms, so 10 ^ 2 falls just short of 100. */
export function pow(base: number, baseTail: number, exponent: number, exponentTail: number): number {
  return exp2(timesLog2(exponent, exponentTail, base, baseTail), extended.tail);
}
