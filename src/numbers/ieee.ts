/** QBasic's numbers as text. Its singles and doubles are IEEE's, as JavaScript's are. */
import { DOUBLE_DIGITS, layOut, SINGLE_DIGITS, type Numeral } from './numeral.ts';

const HIGHEST_POWER = 9999;

/** A double that lies exactly between two last digits got the lower one. */
function doubleDigits(magnitude: number): string {
  const tie = /^(\d\.\d{15})50+(e.*)$/.exec(magnitude.toExponential(2 * DOUBLE_DIGITS));
  return tie ? tie[1] + tie[2] : magnitude.toExponential(DOUBLE_DIGITS - 1);
}

/** As STR$ gives it. */
export function format(value: number, isDouble: boolean): string {
  const sign = value < 0 ? '-' : ' ';
  const magnitude = Math.abs(value);
  if (Number.isInteger(value) && magnitude < 1e7) return sign + magnitude;
  if (!Number.isFinite(value)) return `${sign}1.#${Number.isNaN(value) ? 'NAN' : 'INF'}`;
  const [mantissa, power] = (isDouble ? doubleDigits(magnitude) : magnitude.toExponential(SINGLE_DIGITS - 1)).split(
    'e',
  );
  return sign + layOut(mantissa.replace('.', ''), Number(power) + 1, isDouble);
}

/** The nearest double, or Infinity. Hex and octal give the bits of an INTEGER or, failing that, of a LONG. */
export function valueOf({ radix, digits, exponent, suffix, isNegative }: Numeral): number {
  const sign = isNegative ? -1 : 1;
  if (radix === 10) return sign * Number(`0${digits}e${Math.max(-HIGHEST_POWER, Math.min(exponent, HIGHEST_POWER))}`);
  const bits = parseInt(`0${digits}`, radix);
  if (bits > 0xffffffff) return Infinity;
  return sign * (bits > 0xffff || suffix === '&' ? bits | 0 : (bits << 16) >> 16);
}

/** A half goes to the even neighbour. */
export function nearestWhole(value: number): number {
  if ((value | 0) === value) return value;
  const whole = Math.round(value);
  return whole - value === 0.5 && whole % 2 !== 0 ? whole - 1 : whole;
}
