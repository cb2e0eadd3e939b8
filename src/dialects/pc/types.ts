/** The types that GW-BASIC and QBasic share, and the parameters that keywords take. */
import { fail } from '../../core/errors.ts';
import { parameter, type Parameter } from '../../core/parameters.ts';
import type { ValueType } from '../../core/values.ts';

/** 16 bits. */
export const INTEGER: ValueType = { name: 'integer', bank: 'integers', initial: 0 };
/** A JavaScript number with a 24-bit mantissa. A function that gives one rounds it with `basic.toSingle`. */
export const SINGLE: ValueType = { name: 'single', bank: 'reals', initial: 0 };

export const isInteger = (value: number): boolean => (value << 16) >> 16 === value;

export const fitInteger = (whole: number): number => (whole >= -32768 && whole <= 32767 ? whole | 0 : fail('overflow'));

/** Rounded as the dialect rounds. Past 16 bits it is an Overflow. */
export const integer = parameter<number>(INTEGER);

/** An integer that is an Illegal function call outside the range. */
export function between(lowest: number, highest: number): Parameter<number> {
  return parameter<number>(INTEGER, (value) => (value >= lowest && value <= highest ? value : fail('illegalQuantity')));
}

export const byte = between(0, 255);

/** Any number, in single precision. */
export const real = parameter<number>(SINGLE);

/** An address or a port, signed or not. */
export const unsigned = parameter<number>(SINGLE, (value) => {
  const whole = Math.round(value);
  return whole >= -0x8000 && whole <= 0xffff ? whole & 0xffff : fail('overflow');
});
