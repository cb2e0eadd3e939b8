/** Numbers as QBasic read and wrote them: in the program, and in text that VAL, READ and INPUT take. */
import { fail } from '#base/errors.ts';
import { js } from '#engine/compile/js.ts';
import type { Code, ValueType } from '#engine/compile/values.ts';
import { format, valueOf, valueOfPlain } from '#numbers/ieee.ts';
import { readNumeral, readPlainNumeral, SINGLE_DIGITS, type Numeral } from '#numbers/numeral.ts';
import type { Numbers } from '../basic/basic.ts';
import { INTEGER, isInteger, SINGLE } from '../basic/types.ts';
import { LAYOUTS_BY_SUFFIX } from './data/layouts.ts';
import { ILLEGAL_NUMBER } from './errors.ts';
import { convertValue, DOUBLE, LONG, toSingle, WIDE_SINGLE } from './types.ts';

function typeOfLiteral({ suffix, radix, digits, isWhole, written }: Numeral, value: number): ValueType {
  if (suffix) return LAYOUTS_BY_SUFFIX[suffix].type;
  if (radix !== 10) return parseInt(digits, radix) > 0xffff ? LONG : INTEGER;
  if (isWhole && value < 2 ** 31) return value < 2 ** 15 ? INTEGER : LONG;
  // Every digit counts, even a zero at either end: 0.1234567 is a DOUBLE.
  return written.includes('D') || written.replace(/\.|E.*/g, '').length > SINGLE_DIGITS ? DOUBLE : SINGLE;
}

function suitsSuffix({ suffix, isWhole, radix }: Numeral, value: number): boolean {
  if (radix !== 10 || (suffix !== '%' && suffix !== '&')) return true;
  return isWhole && (suffix === '%' ? isInteger(value) : (value | 0) === value);
}

export function literalOf(text: string): Code {
  const numeral = readNumeral(text);
  const value = valueOf(numeral);
  const type = typeOfLiteral(numeral, value);
  if (!suitsSuffix(numeral, value)) fail(ILLEGAL_NUMBER);
  return { js: js`${convertValue(value, type)}`, type };
}

/** An exponent with no digits spoils the whole number, so VAL("2 eggs") is 0. */
function valueOfNumeral(numeral: Numeral, type: ValueType): number {
  const { written, radix } = numeral;
  const value = valueOf(numeral);
  if (radix !== 10) return written.startsWith('&') ? convertValue(value, type) : fail('typeMismatch');
  if (!suitsSuffix(numeral, value)) fail('typeMismatch');
  return /[ED](?![+-]?\d)/.test(written) ? 0 : convertValue(value, type);
}

export const qbNumbers: Numbers = {
  toSingle,
  format: (value: number, type) =>
    type === WIDE_SINGLE ? format(toSingle(value), false) : format(value, type === DOUBLE || type.bank === 'integers'),
  readNumeral,
  valueOfNumeral,
  valueOfText(text, type) {
    const plain = readPlainNumeral(text);
    return plain ? convertValue(valueOfPlain(plain), type) : valueOfNumeral(readNumeral(text), type);
  },
};
