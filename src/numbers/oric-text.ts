/** Reading and printing the Oric's reals. Both go a power of ten at a time, rounding as the ROM did. */
import { fail } from '#base/errors.ts';
import { add, comparable, divide, inRange, multiply, round } from './oric-real.ts';

const DIGITS = 9;
/** Below this, another digit still fits the mantissa, so reading it never rounds. */
const ROOM_FOR_DIGIT = 1e8;
const ZERO = '0'.charCodeAt(0);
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

/** What a character is worth as a digit. NaN for any other, and past the end. */
export function digitAt(text: string, index: number): number {
  const digit = index < text.length ? text.charCodeAt(index) - ZERO : NaN;
  return digit >= 0 && digit <= 9 ? digit : NaN;
}

function readHex(text: string): NumberRead {
  const [read] = /^#[0-9A-F]*/.exec(text) as RegExpExecArray;
  const value = parseInt(`0${read.slice(1)}`, 16);
  return { value: value > 0xffff ? fail('overflow') : value, isComplete: read === text };
}

/** The power of ten that some text starts with, as in `E-3`, and how long that is. */
function readPower(text: string): [power: number, length: number] {
  const [read, sign, digits] = /^E([-+]?)(\d*)/.exec(text) as RegExpExecArray;
  if (Number(digits) > 99 && sign !== '-') fail('overflow');
  return [Math.min(Number(digits), 100) * (sign === '-' ? -1 : 1), read.length];
}

/** Reads as much of the text as is a number. Spaces count for nothing, even between digits. */
export function readNumber(written: string): NumberRead {
  const text = written.includes(' ') ? written.replaceAll(' ', '') : written;
  const first = text.charAt(0);
  if (first === '#') return readHex(text);
  let end = first === '-' || first === '+' ? 1 : 0;
  let value = 0;
  let scale = 0;
  for (let hasPoint = false; end < text.length; end++) {
    const digit = digitAt(text, end);
    if (digit >= 0) {
      value = value < ROOM_FOR_DIGIT ? 10 * value + digit : add(round(timesTen(value)), digit);
      if (hasPoint) scale--;
    } else if (text[end] === '.' && !hasPoint) hasPoint = true;
    else break;
  }
  if (text.startsWith('E', end)) {
    const [power, length] = readPower(text.slice(end));
    scale += power;
    end += length;
  }
  for (; scale > 0; scale--) value = timesTen(value);
  for (; scale < 0; scale++) value = tenth(value);
  return { value: first === '-' ? 0 - value : value, isComplete: end === text.length };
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
  let end = digits.length;
  while (end > point && digits[end - 1] === '0') end--;
  return end > point ? `${digits.slice(0, point)}.${digits.slice(point, end)}` : digits.slice(0, point);
}
