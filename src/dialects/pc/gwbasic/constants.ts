/** Numbers in a stored line: a byte for the kind, then the value in binary. */
import { stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { hex, signed, textOfWord, wordInText } from '#base/words.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { fromBytes, toBytes } from '#numbers/mbf-bytes.ts';
import type { Numeric } from '#numbers/mbf-double.ts';
import { readMbfNumeral } from '#numbers/mbf-numeral.ts';
import type { Warnings } from '#numbers/mbf-single.ts';
import { format, SILENT, valueOf, valueOfAllDigits } from '#numbers/mbf-text.ts';
import { inFull, layOut, SINGLE_DIGITS, type Numeral } from '#numbers/numeral.ts';

const KINDS = { octal: 0x0b, hex: 0x0c, line: 0x0e, byte: 0x0f, zero: 0x11, word: 0x1c, single: 0x1d, double: 0x1f };
const EXPONENT_BIAS = 128;
/** Enough to tell any two doubles apart. */
const MOST_DIGITS = 20;

export const STORED_NUMBER = /[\x11-\x1b]|\x0f.|[\x0b\x0c\x0e\x1c].{2}|\x1d.{4}|\x1f.{8}/sy;

const storeWord = (kind: number, word: number): Bytes => String.fromCharCode(kind) + textOfWord(word);
const wordIn = (stored: Bytes): number => wordInText(stored, 1);
const bitsOf = ({ digits, radix }: Numeral): number => parseInt(`0${digits}`, radix);

export const storeLineNumber = (number: number): Bytes => storeWord(KINDS.line, number);

export const lineNumberIn = (stored: Bytes): number | undefined =>
  stored.charCodeAt(0) === KINDS.line ? wordIn(stored) : undefined;

export function valueOfNumeral(numeral: Numeral, warnings: Warnings): Numeric {
  if (numeral.radix === 10) return valueOfAllDigits(numeral, warnings);
  const bits = bitsOf(numeral);
  if (bits > 0xffff) fail('overflow');
  return signed(bits);
}

/** A decimal that is too large is stored as the largest. Such a hex or octal number gives undefined. */
export function storeNumber(numeral: Numeral, warnings: Warnings = SILENT): Bytes | undefined {
  const { radix, isWhole, suffix } = numeral;
  const whole = bitsOf(numeral);
  if (radix !== 10) return whole > 0xffff ? undefined : storeWord(radix === 16 ? KINDS.hex : KINDS.octal, whole);
  if (isWhole && whole <= 32767 && suffix !== '!' && suffix !== '#') {
    if (whole < 10) return String.fromCharCode(KINDS.zero + whole);
    return whole < 256 ? String.fromCharCode(KINDS.byte, whole) : storeWord(KINDS.word, whole);
  }
  return String.fromCharCode(numeral.isDouble ? KINDS.double : KINDS.single, ...toBytes(valueOf(numeral, warnings)));
}

export function constantIn(stored: Bytes): { value: Numeric; isInteger: boolean } {
  const kind = stored.charCodeAt(0);
  if (kind >= KINDS.single) return { value: fromBytes(stringToBytes(stored.slice(1))), isInteger: false };
  if (kind === KINDS.line) return { value: wordIn(stored), isInteger: false };
  if (stored.length === 3) return { value: signed(wordIn(stored)), isInteger: true };
  return { value: kind === KINDS.byte ? stored.charCodeAt(1) : kind - KINDS.zero, isInteger: true };
}

/** As LIST shows it: with a suffix if the digits alone would not give its type. */
export function listNumber(stored: Bytes): Bytes {
  const kind = stored.charCodeAt(0);
  if (kind === KINDS.hex) return `&H${hex(wordIn(stored))}`;
  if (kind === KINDS.octal) return `&O${wordIn(stored).toString(8)}`;
  const digits = format(constantIn(stored).value).trimStart();
  if (kind === KINDS.double) return digits.includes('D') ? digits : `${digits}#`;
  return kind === KINDS.single && !/[.E]/.test(digits) ? `${digits}!` : digits;
}

/** A stored fraction's exact decimal digits, and how many of them stand before the point. */
function exactDigitsOf(stored: Bytes): { digits: string; point: number } {
  const [exponent, top, ...rest] = stringToBytes(stored.slice(1)).toReversed();
  const mantissa = rest.reduce((sum, byte) => (sum << 8n) | BigInt(byte), BigInt(top | 0x80));
  const power = exponent - EXPONENT_BIAS - 8 * (rest.length + 1);
  const digits = String(power < 0 ? mantissa * 5n ** BigInt(-power) : mantissa << BigInt(power));
  return { digits, point: digits.length + Math.min(power, 0) };
}

/** As LIST shows it, unless that is another number, as 9.810001 is: then the shortest that is this one, 9.81. */
export function spellNumber(stored: Bytes): Bytes {
  const listed = listNumber(stored);
  const givesSame = (text: Bytes): boolean => storeNumber(readMbfNumeral(text)) === stored;
  if (stored.charCodeAt(0) < KINDS.single || listed.startsWith('-') || givesSame(listed)) return listed;
  const isDouble = stored.charCodeAt(0) === KINDS.double;
  const { digits, point } = exactDigitsOf(stored);
  for (let length = 1; length <= MOST_DIGITS; length++) {
    // Reading is not always rounded to the nearest, so the neighbours are tried too.
    const below = BigInt(digits.padEnd(length, '0').slice(0, length));
    for (const step of digits[length] >= '5' ? [1n, 0n, 2n, -1n] : [0n, 1n, -1n, 2n]) {
      const near = String(below + step);
      const plain = layOut(near, point + near.length - length, isDouble);
      const needsMark = isDouble ? !plain.includes('D') : length > SINGLE_DIGITS || !/[.E]/.test(plain);
      // No mark may follow an exponent, so a long single is written out in full.
      const text = !needsMark ? plain : isDouble ? `${plain}#` : `${inFull(near, point + near.length - length)}!`;
      if (givesSame(text)) return text;
    }
  }
  return listed;
}
