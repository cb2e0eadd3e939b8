/** QBasic's numbers as text. Its singles and doubles are IEEE's, as JavaScript's are. */
import {
  DOUBLE_DIGITS,
  EXACT_POWERS_OF_TEN,
  HIGHEST_EXACT_POWER,
  layOut,
  layOutScaled,
  SINGLE_DIGITS,
  type Numeral,
  type PlainNumeral,
} from './numeral.ts';

const HIGHEST_POWER = 9999;

/** A double that lies exactly between two last digits got the lower one. */
function doubleDigits(magnitude: number): string {
  // Asking for twice the digits takes several times as long, so a tie is first ruled out with one more.
  const mayTie = magnitude.toExponential(DOUBLE_DIGITS).includes('5e');
  const tie = mayTie && /^(\d\.\d{15})50+(e.*)$/.exec(magnitude.toExponential(2 * DOUBLE_DIGITS));
  return tie ? tie[1] + tie[2] : magnitude.toExponential(DOUBLE_DIGITS - 1);
}

function formatMagnitude(magnitude: number, isDouble: boolean): string {
  if (magnitude < 1e7 && Math.fround(magnitude) === magnitude) {
    // A short number of an everyday size is scaled exactly, which is several times quicker than `toExponential`.
    for (let power = 0; power <= HIGHEST_EXACT_POWER; power++) {
      const scaled = magnitude * EXACT_POWERS_OF_TEN[power];
      if (isDouble ? (scaled | 0) === scaled : scaled >= 1e6) return layOutScaled((scaled + 0.5) | 0, power, isDouble);
    }
  }
  const written = isDouble ? doubleDigits(magnitude) : magnitude.toExponential(SINGLE_DIGITS - 1);
  const letter = written.indexOf('e');
  return layOut(written[0] + written.slice(2, letter), Number(written.slice(letter + 1)) + 1, isDouble);
}

/** As STR$ gives it. */
export function format(value: number, isDouble: boolean): string {
  const sign = value < 0 ? '-' : ' ';
  const magnitude = Math.abs(value);
  if (Number.isInteger(value) && magnitude < (isDouble ? 2 ** 31 : 1e7)) return sign + (magnitude | 0);
  if (!Number.isFinite(value)) return `${sign}1.#${Number.isNaN(value) ? 'NAN' : 'INF'}`;
  return sign + formatMagnitude(magnitude, isDouble);
}

export const valueOfPlain = ({ isNegative, whole, places }: PlainNumeral): number =>
  (isNegative ? -whole : whole) / EXACT_POWERS_OF_TEN[places];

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
