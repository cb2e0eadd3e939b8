/** GW-BASIC converts digits to a number, and back, by scaling by a power of ten, in double precision. */
import { exponentOf } from './mbf-bytes.ts';
import { fromBigInt, narrow, negate, widen, type Double, type Numeric } from './mbf-double.ts';
import * as double from './mbf-double.ts';
import { LIMIT, multiply, type Warnings } from './mbf-single.ts';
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

const HIGHEST_POWER = 38;
/** Later digits are too small to count. */
const MOST_DIGITS = 38;
const POWERS_OF_TEN = Array.from({ length: HIGHEST_POWER + 1 }, (_, power) => fromBigInt(10n ** BigInt(power)));
const LARGEST_WHOLE = String(BigInt(LIMIT));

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
  if (digits.length < DOUBLE_DIGITS) return widen(Number(digits));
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

export function valueOfPlain({ isNegative, whole, places }: PlainNumeral): Double {
  const signed = widen(isNegative ? 0 - whole : whole);
  return places === 0 ? signed : double.divide(signed, POWERS_OF_TEN[places], SILENT);
}

/** All the digits made one whole number before the point was placed, so forty overflowed wherever it stood. */
export function valueOfAllDigits(numeral: Numeral, warnings: Warnings): Numeric {
  if (numeral.digits.length <= MOST_DIGITS || BigInt(numeral.digits) < LIMIT) return valueOf(numeral, warnings);
  warnings.overflow();
  return valueOf({ ...numeral, digits: LARGEST_WHOLE }, SILENT);
}

/** The greatest power of ten that is sure, from the exponent alone, to leave a number under ten million. */
function safePower(value: Double): number {
  return Math.min(HIGHEST_POWER, Math.ceil(SINGLE_DIGITS - exponentOf(value) * Math.LN2 * Math.LOG10E) - 1);
}

function scaleSingle(value: number, power: number): number {
  if (power < 0 || power > HIGHEST_EXACT_POWER) return narrow(scale(widen(value), power, SILENT), SILENT);
  return narrow({ head: value * EXACT_POWERS_OF_TEN[power], tail: 0 }, SILENT);
}

function formatSingle(magnitude: number): string {
  let value = magnitude;
  let shifted = 0;
  for (let power; (power = safePower(widen(value))) !== 0; shifted += power) value = scaleSingle(value, power);
  if (value < EXACT_POWERS_OF_TEN[SINGLE_DIGITS - 1]) {
    // This last step is in the number's own precision, which is why RND's .95051026 shows as .9505102.
    value = multiply(value, 10, SILENT);
    shifted++;
  }
  return layOutScaled((value + 0.5) | 0, shifted, false);
}

function formatDouble(magnitude: Double): string {
  let value = magnitude;
  let shifted = DOUBLE_DIGITS - SINGLE_DIGITS;
  for (let power; (power = safePower(value)) !== 0; shifted += power) value = scale(value, power, SILENT);
  if (double.compare(value, POWERS_OF_TEN[SINGLE_DIGITS - 1]) < 0) {
    value = scale(value, 1, SILENT);
    shifted++;
  }
  value = scale(value, DOUBLE_DIGITS - SINGLE_DIGITS, SILENT);
  const whole = double.floor(value);
  const roundsUp = double.subtract(value, whole, SILENT).head >= 0.5;
  const digits = String(double.toBigInt(whole) + (roundsUp ? 1n : 0n));
  return layOut(digits, digits.length - shifted, true);
}

/** As STR$ gives it. */
export function format(number: Numeric): string {
  const value = widen(number);
  const sign = value.head < 0 ? '-' : ' ';
  const isShortWhole = value.tail === 0 && Number.isInteger(value.head) && Math.abs(value.head) < 1e6;
  if (isShortWhole) return sign + (Math.abs(value.head) | 0);
  if (typeof number === 'number') return sign + formatSingle(Math.abs(number));
  return sign + formatDouble(value.head < 0 ? negate(value) : value);
}
