/** GW-BASIC's own types, and the parameters that take them. */
import { fail } from '#base/errors.ts';
import { signed } from '#base/words.ts';
import { parameter } from '#engine/compile/parameters.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import { nearestWhole, widen, type Numeric } from '#numbers/mbf-double.ts';
import { fitInteger, INTEGER, isInteger, roundAway, SINGLE } from '../basic/types.ts';

export const DOUBLE: ValueType = { name: 'double', bank: 'objects', initial: widen(0) };

export const TYPES_BY_SUFFIX: Readonly<Record<string, ValueType>> = {
  '%': INTEGER,
  '!': SINGLE,
  '#': DOUBLE,
  $: STRING,
};

export function toInteger(value: Numeric): number {
  if (typeof value !== 'number') return fitInteger(nearestWhole(value));
  return fitInteger(roundAway(value));
}

/** `toInteger` for a value that is likely to be one already. */
export const singleToInteger = (value: number): number => (isInteger(value) ? value : toInteger(value)) | 0;

const WORD_VALUES = 0x10000;

/** An address or a pattern of bits, which may be written from -32768 up to 65535. */
export function toWord(value: Numeric): number {
  const { head } = widen(value);
  if (head >= WORD_VALUES) fail('overflow');
  // It was made negative first, so up there a half rounds down.
  return toInteger(head < WORD_VALUES / 2 ? value : head - WORD_VALUES) & 0xffff;
}

export const word = parameter(DOUBLE, toWord);

/** A word from 32768 up counts as negative. */
export const signedWord = parameter<number>(SINGLE, (value) => signed(toWord(value)));
