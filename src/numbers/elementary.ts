/**
 * The elementary functions, to within a few of JavaScript's last bits. The language leaves the last bits of Math.sin
 * and its kin to each engine, so these are made from arithmetic alone, which is the same everywhere.
 */
import { ARCTANGENT, cosineAt, doublingAt, LOGARITHM, QUADRANT, QUARTER_ANGLES, sineAt } from './series.ts';
import { leadingPower, powerOfTwo, timesPowerOfTwo } from './wide.ts';

/** The number of whole right angles that is nearest to an angle. */
export const quadrantsIn = (radians: number): number => Math.floor(radians * (2 / Math.PI) + 0.5);

/** The sine of an angle that is first turned by some right angles. It is good up to 2^31 radians. */
function turnedSine(radians: number, turn: number): number {
  const count = quadrantsIn(radians);
  const rest = radians - count * QUADRANT.high - count * QUADRANT.middle - count * QUADRANT.low;
  const quadrant = (count + turn) & 3;
  const value = quadrant & 1 ? cosineAt(rest * rest) : rest * sineAt(rest * rest);
  return quadrant & 2 ? 0 - value : value;
}

export const sin = (radians: number): number => turnedSine(radians, 0);
export const cos = (radians: number): number => turnedSine(radians, 1);
export const tan = (radians: number): number => sin(radians) / cos(radians);

export function atan(x: number): number {
  const size = Math.abs(x);
  const slope = size > 1 ? 1 / size : size;
  const quarters = (slope * 4 + 0.5) | 0;
  const rest = (slope - quarters / 4) / (1 + (slope * quarters) / 4);
  const angle = QUARTER_ANGLES[quarters] + rest * ARCTANGENT.at(rest * rest);
  return Math.sign(x) * (size > 1 ? Math.PI / 2 - angle : angle);
}

export function exp2(x: number): number {
  const whole = Math.floor(x + 0.5);
  const rest = x - whole;
  return timesPowerOfTwo(1 + rest * doublingAt(rest), whole);
}

/** The whole number that is nearest to a positive number's logarithm to base 2. */
export const nearestPower = (x: number): number => leadingPower(x * Math.SQRT1_2) + 1;

/** Of a positive number that is not subnormal. */
export function log2(x: number): number {
  const whole = nearestPower(x);
  const mantissa = x * powerOfTwo(-whole);
  const z = (mantissa - 1) / (mantissa + 1);
  return whole + z * LOGARITHM.at(z * z);
}

export const exp = (x: number): number => exp2(x * Math.LOG2E);
export const log = (x: number): number => log2(x) * Math.LN2;
