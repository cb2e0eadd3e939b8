/** How GW-BASIC and QBasic write numbers. Each converts between digits and values in a file of its own. */

export const SINGLE_DIGITS = 7;
export const DOUBLE_DIGITS = 16;

/** A number as it was written: `digits`, read in `radix`, times ten to the `exponent`. */
export interface Numeral {
  readonly isNegative: boolean;
  readonly radix: 8 | 10 | 16;
  /** With no leading zeros, so empty for 0. */
  readonly digits: string;
  readonly exponent: number;
  /** `%`, `&`, `!`, `#` or nothing. */
  readonly suffix: string;
  /** It has neither a point nor an exponent. */
  readonly isWhole: boolean;
  /** Its suffix, its D or its many digits make it a double. */
  readonly isDouble: boolean;
  /** In capitals, with no blanks. */
  readonly written: string;
  /** What follows, which is no part of a number. */
  readonly rest: string;
}

const BASED = /^([+-]?)&(?:H([\dA-F]*)|O?([0-7]*))([%&]?)/;
const DECIMAL = /^([+-]?)(\d*)(\.\d*)?(?:([ED])([+-]?\d+)?[+-]?)?([%&!#]?)/;

/** Reads the start of a text. Blanks count for nothing, even among the digits. */
export function readNumeral(written: string): Numeral {
  const text = written.replace(/[ \t\n]/g, '').toUpperCase();
  const based = BASED.exec(text);
  if (based) {
    const [all, sign, hex, octal, suffix] = based;
    const digits = (hex ?? octal).replace(/^0+/, '');
    const form = { exponent: 0, isWhole: true, isDouble: false, written: all, rest: text.slice(all.length) };
    return { isNegative: sign === '-', radix: all.includes('H') ? 16 : 8, digits, suffix, ...form };
  }
  const [all, sign, whole, point = '', letter = '', power = '0', suffix] = DECIMAL.exec(text) as RegExpExecArray;
  const fraction = point.slice(1).replace(/0+$/, '');
  const digits = (whole + fraction).replace(/^0+/, '');
  return {
    isNegative: sign === '-',
    radix: 10,
    digits,
    exponent: Number(power) - fraction.length,
    suffix,
    isWhole: point === '' && letter === '',
    isDouble: suffix === '#' || (suffix !== '!' && (letter === 'D' || digits.length > SINGLE_DIGITS)),
    written: all,
    rest: text.slice(all.length),
  };
}

/** The usual numeral: `whole`, with so many of its digits after the point. */
export interface PlainNumeral {
  readonly isNegative: boolean;
  readonly whole: number;
  readonly places: number;
}

/** Up to so many digits, both the whole and its power of ten are exact in a JavaScript number. */
const MOST_PLAIN_DIGITS = 15;
const [SPACE, PLUS, MINUS, POINT, ZERO, NINE] = Array.from(' +-.09', (character) => character.charCodeAt(0));
const MARKS = 'DEde%&!#';

/**
 * Reads the start of a text in a tenth of the time that `readNumeral` takes.
 * Undefined if it has a radix, an exponent, a suffix, a control code or many digits.
 */
export function readPlainNumeral(text: string): PlainNumeral | undefined {
  let at = 0;
  while (at < text.length && text.charCodeAt(at) === SPACE) at++;
  const sign = at < text.length ? text.charCodeAt(at) : 0;
  if (sign === PLUS || sign === MINUS) at++;
  let whole = 0;
  let digits = 0;
  let point = -1;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) {
      whole = whole * 10 + (code - ZERO);
      digits++;
    } else if (code === POINT && point < 0) point = digits;
    else if (code !== SPACE) break;
  }
  if (digits > MOST_PLAIN_DIGITS || (at < text.length && (text[at] < ' ' || MARKS.includes(text[at]))))
    return undefined;
  return { isNegative: sign === MINUS, whole, places: point < 0 ? 0 : digits - point };
}

/** All that a JavaScript number holds exactly. */
export const EXACT_POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** A single times so high a power of ten has no more than JavaScript's 53 bits. */
export const HIGHEST_EXACT_POWER = 12;

/**
 * Writes a positive number plainly if that takes no more digits than its type has.
 * @param point How many of the digits stand before the point; negative if zeros come between.
 */
export function layOut(allDigits: string, point: number, isDouble: boolean): string {
  let end = allDigits.length;
  while (end > 0 && allDigits.charCodeAt(end - 1) === ZERO) end--;
  const digits = allDigits.slice(0, end);
  if (Math.max(point, digits.length - point) > (isDouble ? DOUBLE_DIGITS : SINGLE_DIGITS)) {
    const mantissa = digits.length > 1 ? `${digits[0]}.${digits.slice(1)}` : digits;
    const power = String(Math.abs(point - 1)).padStart(2, '0');
    return `${mantissa}${isDouble ? 'D' : 'E'}${point > 0 ? '+' : '-'}${power}`;
  }
  return inFull(digits, point);
}

/** `layOut` for a number whose digits are a whole number, the last so many of them after the point. */
export function layOutScaled(whole: number, places: number, isDouble: boolean): string {
  let rest = whole;
  let zeros = 0;
  for (; rest % 10 === 0 && rest > 0; zeros++) rest = (rest / 10) | 0;
  const digits = `${rest}`;
  return layOut(digits, digits.length + zeros - places, isDouble);
}

/** `layOut` with no exponent, however many digits that takes. */
export function inFull(digits: string, point: number): string {
  if (point <= 0) return `.${'0'.repeat(-point)}${digits}`;
  return digits.length > point ? `${digits.slice(0, point)}.${digits.slice(point)}` : digits.padEnd(point, '0');
}
