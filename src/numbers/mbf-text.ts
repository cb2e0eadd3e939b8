/** GW-BASIC converts digits to a number, and back, by scaling by a power of ten, in double precision. */
import { exponentOf } from './mbf-bytes.ts';
import { fromBigInt, narrow, negate, widen, type Double, type Numeric } from './mbf-double.ts';
import * as double from './mbf-double.ts';
import { LIMIT, multiply, type Warnings } from './mbf-single.ts';
import { DOUBLE_DIGITS, layOut, SINGLE_DIGITS, type Numeral } from './numeral.ts';

const HIGHEST_POWER = 38;
/** Later digits are too small to count. */
const MOST_DIGITS = 38;
const POWERS_OF_TEN = Array.from({ length: HIGHEST_POWER + 1 }, (_, power) => fromBigInt(10n ** BigInt(power)));

export const SILENT: Warnings = { overflow() {}, divisionByZero() {} };

function scale(value: Double, power: number, warnings: Warnings): Double {
  if (power < -2 * HIGHEST_POWER) return widen(0);
  if (power < -HIGHEST_POWER) return scale(scale(value, power + HIGHEST_POWER, warnings), -HIGHEST_POWER, warnings);
  if (power < 0) return double.divide(value, POWERS_OF_TEN[-power], warnings);
  // Any higher power overflows, whatever the digits.
  return double.multiply(value, POWERS_OF_TEN.at(power) ?? widen(1e39), warnings);
}

/** Past sixteen digits, each step rounds. */
function wholeOf(digits: string): Double {
  let whole = fromBigInt(BigInt(digits.slice(0, DOUBLE_DIGITS)));
  for (const digit of digits.slice(DOUBLE_DIGITS)) whole = double.add(scale(whole, 1, SILENT), widen(+digit), SILENT);
  return whole;
}

/** The value of a decimal numeral. */
export function valueOf({ digits, exponent, isNegative, isDouble }: Numeral, warnings: Warnings): Numeric {
  const kept = digits.slice(0, MOST_DIGITS);
  const magnitude = scale(wholeOf(kept), exponent + digits.length - kept.length, warnings);
  const value = isNegative ? negate(magnitude) : magnitude;
  // An overflow is reported once.
  return isDouble ? value : narrow(value, magnitude.head === LIMIT ? SILENT : warnings);
}

/** The greatest power of ten that is sure, from the exponent alone, to leave a number under ten million. */
function safePower(value: Double): number {
  return Math.min(HIGHEST_POWER, Math.ceil(SINGLE_DIGITS - exponentOf(value) * Math.LN2 * Math.LOG10E) - 1);
}

function formatMagnitude(magnitude: Double, isDouble: boolean): string {
  let value = magnitude;
  let shifted = 0;
  const shift = (power: number): void => {
    value = scale(value, power, SILENT);
    if (!isDouble) value = widen(narrow(value, SILENT));
    shifted += power;
  };
  while (safePower(value) !== 0) shift(safePower(value));
  if (double.compare(value, POWERS_OF_TEN[SINGLE_DIGITS - 1]) < 0) {
    // This last step is in the number's own precision, which is why RND's .95051026 shows as .9505102.
    value = isDouble ? scale(value, 1, SILENT) : widen(multiply(value.head, 10, SILENT));
    shifted++;
  }
  if (isDouble) shift(DOUBLE_DIGITS - SINGLE_DIGITS);
  const whole = double.floor(value);
  const roundsUp = double.subtract(value, whole, SILENT).head >= 0.5;
  const digits = String(double.toBigInt(whole) + (roundsUp ? 1n : 0n));
  return layOut(digits, digits.length - shifted, isDouble);
}

/** As STR$ gives it. */
export function format(number: Numeric): string {
  const value = widen(number);
  const sign = value.head < 0 ? '-' : ' ';
  const isShortWhole = value.tail === 0 && Number.isInteger(value.head) && Math.abs(value.head) < 1e6;
  if (isShortWhole) return sign + Math.abs(value.head);
  return sign + formatMagnitude(value.head < 0 ? negate(value) : value, typeof number !== 'number');
}
