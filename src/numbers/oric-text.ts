/** Reading and printing the Oric's reals. Both go a power of ten at a time, rounding as the ROM did. */
import { fail } from '#base/errors.ts';
import { add, comparable, divide, inRange, multiply, round } from './oric-real.ts';

const DIGITS = 9;
/** An integer of up to nine digits fits the mantissa, so reading it never rounds. */
const SHORT_INTEGER = /^\d{1,9}$/;
const LARGEST_SHOWN_WHOLE = 999999999.25;
const SMALLEST_WITH_ALL_DIGITS = 99999999.90625;

function timesTen(x: number): number {
  const stored = round(x);
  return inRange(add(stored, inRange(stored * 4)) * 2);
}

const tenth = (x: number): number => divide(round(x), 10);

export interface NumberRead {
  readonly value: number;
  /** Whether the number was all that the text held. */
  readonly isComplete: boolean;
}

/** Reads as much of the text as is a number. Spaces count for nothing, even between digits. */
export function readNumber(text: string): NumberRead {
  if (SHORT_INTEGER.test(text)) return { value: Number(text), isComplete: true };
  const packed = text.replaceAll(' ', '');
  const hex = /^#([0-9A-F]*)/.exec(packed);
  if (hex) {
    const value = parseInt(`0${hex[1]}`, 16);
    return { value: value > 0xffff ? fail('overflow') : value, isComplete: hex[0] === packed };
  }
  const [read, sign, whole, fraction = '', powerSign, power = ''] =
    /^([-+]?)(\d*)(?:\.(\d*))?(?:E([-+]?)(\d*))?/.exec(packed) ?? [];
  let value = 0;
  for (const digit of whole + fraction) value = add(round(timesTen(value)), Number(digit));
  if (Number(power) > 99 && powerSign !== '-') fail('overflow');
  let scale = Math.min(Number(power), 100) * (powerSign === '-' ? -1 : 1) - fraction.length;
  for (; scale > 0; scale--) value = timesTen(value);
  for (; scale < 0; scale++) value = tenth(value);
  return { value: sign === '-' ? 0 - value : value, isComplete: read === packed };
}

/** The digits of |x|, with no sign. */
export function formatMagnitude(x: number): string {
  let value = Math.abs(x);
  if (value < 1e9 && Number.isInteger(value)) return String(value);
  let point = DIGITS;
  if (value < 1) [value, point] = [multiply(1e9, value), 0];
  for (; comparable(value) > LARGEST_SHOWN_WHOLE; point++) value = tenth(value);
  for (; comparable(value) <= SMALLEST_WITH_ALL_DIGITS; point--) value = timesTen(value);
  const digits = String(Math.floor(comparable(value) === LARGEST_SHOWN_WHOLE ? value : add(0.5, value)));
  if (point > DIGITS || point < -1) {
    const power = String(Math.abs(point - 1)).padStart(2, '0');
    return `${withPoint(digits, 1)}E${point > 0 ? '+' : '-'}${power}`;
  }
  return point < 0 ? withPoint(`0${digits}`, 0) : withPoint(digits, point);
}

function withPoint(digits: string, point: number): string {
  return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, '');
}
