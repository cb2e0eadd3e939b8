/**
 * GW-BASIC's SIN, LOG, EXP and their kin, to the last digit. Each is a polynomial from Hart's tables,
 * worked in single precision. The method and constants are those of Microsoft's source of 1983.
 * A result that does not exist is NaN.
 */
import { add, divide, divideByZero, hornerStep, LARGEST, multiply, subtract, type Warnings } from './mbf-single.ts';
import { SILENT } from './mbf-text.ts';
import { leadingBit, leadingPower, powerOfTwo, WideArithmetic } from './wide.ts';

/** Coefficients, from the highest power down. */
const SINE = Float32Array.of(39.71092, -76.57499, 81.602234, -41.34168, 6.2831855);
const ARCTANGENT = Float32Array.of(-0.12813333, 0.19935727, -0.33332422, 1);
const POWER_OF_TWO = Float32Array.of(0.00020745577, 0.0012710057, 0.009650651, 0.055496566, 0.24022713, 0.6931472, 1);
const LOG_NUMERATOR = Float32Array.of(4.811475, 6.105852, -8.86266, -2.0546668);
const LOG_DENOMINATOR = Float32Array.of(1, 6.427842, 4.545171, 0.3535534);

const LN_2 = Math.fround(Math.LN2);
const LOG2_E = Math.fround(Math.LOG2E);
const PI = Math.fround(Math.PI);
const SIXTH_OF_PI = Math.fround(Math.PI / 6);
const ROOT_3 = Math.fround(Math.sqrt(3));
const TAN_15_DEGREES = Math.fround(0.26794916);
/** Two over pi, in 56 bits. */
const QUADRANTS_IN_RADIAN = { head: 0.6366197723675812, tail: 3 * 2 ** -56 };
/** From this angle up, 56 bits are too few to hold any fraction of a turn. */
const ALL_WHOLE_TURNS = 2 ** 59;

const LONGEST_SQUARING = 32767;

const wide = new WideArithmetic(56);

function polynomial(coefficients: Float32Array, x: number): number {
  let sum = coefficients[0];
  for (let index = 1; index < coefficients.length; index++) {
    sum = hornerStep(sum, x, coefficients[index], SILENT);
  }
  return sum;
}

const oddPolynomial = (coefficients: Float32Array, x: number): number =>
  multiply(polynomial(coefficients, multiply(x, x, SILENT)), x, SILENT);

/** @param part How far the angle lies from the nearest multiple of pi, in right angles. */
function sineIn(quadrant: number, part: number): number {
  const turns = part / 4;
  const sine = turns < 2 ** -13 ? multiply(turns, 2 * PI, SILENT) : oddPolynomial(SINE, turns);
  return quadrant & 2 ? 0 - sine : sine;
}

/** The sine of a positive angle plus so many right angles. The range is reduced in double precision. */
export function exactSineAfter(angle: number, rightAngles: number): number {
  const head = wide.multiply(
    angle < ALL_WHOLE_TURNS ? angle : 0,
    0,
    QUADRANTS_IN_RADIAN.head,
    QUADRANTS_IN_RADIAN.tail,
  );
  const whole = Math.floor(head);
  const carry = Math.floor(head - whole + wide.tail);
  const part = head - whole - carry;
  // JavaScript's & takes the low bits of any whole number, however large.
  const quadrant = ((whole & 3) + (carry & 3) + rightAngles) & 3;
  return sineIn(quadrant, Math.fround(quadrant & 1 ? 1 - part - wide.tail : part + wide.tail));
}

/** The same with JavaScript's 53 bits, if the three that they lack cannot change the single that is left. */
export function sineAfter(angle: number, rightAngles: number): number {
  const quadrants = angle * QUADRANTS_IN_RADIAN.head;
  const whole = Math.floor(quadrants);
  const quadrant = ((whole & 3) + rightAngles) & 3;
  const part = Math.abs(whole + (quadrant & 1) - quadrants);
  const doubt = (quadrants + 1) * 2 ** -51;
  const single = Math.fround(part - doubt);
  return single === Math.fround(part + doubt) ? sineIn(quadrant, single) : +exactSineAfter(angle, rightAngles);
}

export function sin(x: number): number {
  if (Math.abs(x) < 2 ** -10) return x;
  return x < 0 ? 0 - sineAfter(-x, 0) : sineAfter(x, 0);
}

export const cos = (x: number): number => sineAfter(Math.abs(x), 1);

export const tan = (x: number, warnings: Warnings): number => divide(sin(x), cos(x), warnings);

function arctangentUpToOne(x: number): number {
  if (x < TAN_15_DEGREES) return oddPolynomial(ARCTANGENT, x);
  const reduced = divide(subtract(multiply(x, ROOT_3, SILENT), 1, SILENT), add(x, ROOT_3, SILENT), SILENT);
  return add(oddPolynomial(ARCTANGENT, reduced), SIXTH_OF_PI, SILENT);
}

export function atn(x: number): number {
  if (x < 0) return 0 - atn(-x);
  return x < 1 ? arctangentUpToOne(x) : subtract(PI / 2, arctangentUpToOne(divide(1, x, SILENT)), SILENT);
}

export const sqr = (x: number): number => Math.fround(Math.sqrt(x));

export function log(x: number): number {
  if (x <= 0) return NaN;
  if (x === 1) return 0;
  const scale = 2 * leadingBit(x);
  const fraction = x / scale;
  const ofFraction = divide(polynomial(LOG_NUMERATOR, fraction), polynomial(LOG_DENOMINATOR, fraction), SILENT);
  return multiply(add(ofFraction, leadingPower(scale), SILENT), LN_2, SILENT);
}

export function exp(x: number, warnings: Warnings): number {
  const doublings = multiply(x, LOG2_E, SILENT);
  if (doublings >= 127) {
    warnings.overflow();
    return LARGEST;
  }
  if (doublings <= -128) return 0;
  if (Math.abs(doublings) < 2 ** -25) return 1;
  const whole = Math.floor(doublings);
  return multiply(polynomial(POWER_OF_TWO, subtract(doublings, whole, SILENT)), powerOfTwo(whole), warnings);
}

function bySquaring(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, rest = exponent; rest > 0; rest >>= 1) {
    if (rest & 1) result = multiply(result, square, SILENT);
    if (rest > 1) square = multiply(square, square, SILENT);
  }
  return result;
}

function positivePower(base: number, exponent: number, warnings: Warnings): number {
  if (Number.isInteger(exponent) && exponent <= LONGEST_SQUARING) {
    const result = bySquaring(base, exponent);
    // However many of the steps overflowed, it was reported once.
    if (Math.abs(result) === LARGEST && exponent > 1) warnings.overflow();
    return result;
  }
  const magnitude = exp(multiply(log(Math.abs(base)), exponent, SILENT), warnings);
  return base < 0 && exponent % 2 === 1 ? 0 - magnitude : magnitude;
}

export function power(base: number, exponent: number, warnings: Warnings): number {
  if (base === 0 && exponent !== 0) return exponent < 0 ? divideByZero(1, warnings) : 0;
  if (base < 0 && !(Number.isInteger(exponent) && Math.abs(exponent) < 2 ** 24)) return NaN;
  if (exponent >= 0) return positivePower(base, exponent, warnings);
  const inverse = positivePower(base, -exponent, warnings);
  if (inverse !== 0) return divide(1, inverse, warnings);
  warnings.overflow();
  return base < 0 && exponent % 2 !== 0 ? -LARGEST : LARGEST;
}
