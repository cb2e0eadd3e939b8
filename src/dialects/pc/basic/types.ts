/** The types that GW-BASIC and QBasic share, and the parameters that keywords take. */
import { fail } from '#base/errors.ts';
import { optional, parameter, type Parameter } from '#engine/compile/parameters.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Expression } from '#grammar/ast.ts';

/** 16 bits. */
export const INTEGER: ValueType = { name: 'integer', bank: 'integers', initial: 0 };
/** A JavaScript number with a 24-bit mantissa. A function that gives one rounds it with `basic.toSingle`. */
export const SINGLE: ValueType = { name: 'single', bank: 'reals', initial: 0 };

export const isInteger = (value: number): boolean => (value << 16) >> 16 === value;

/** To a whole number. A half goes away from zero. */
export const roundAway = (value: number): number => Math.trunc(value < 0 ? value - 0.5 : value + 0.5);

export const fitInteger = (whole: number): number => (whole >= -32768 && whole <= 32767 ? whole | 0 : fail('overflow'));

/** Rounded as the dialect rounds. Past 16 bits it is an Overflow. */
export const integer = parameter<number>(INTEGER);

/** An Illegal function call unless the value is there, and in the range. */
export function within(value: number | undefined, lowest: number, highest: number): number {
  return value !== undefined && value >= lowest && value <= highest ? value : fail('illegalQuantity');
}

/** `within`, for an argument that may have been left out. */
export function checkRange(value: number | undefined, lowest: number, highest: number): void {
  if (value !== undefined) within(value, lowest, highest);
}

/** An integer that is an Illegal function call outside the range. */
export function between(lowest: number, highest: number): Parameter<number> {
  return parameter<number>(INTEGER, (value) => (value >= lowest && value <= highest ? value : fail('illegalQuantity')));
}

export const byte = between(0, 255);

/** A place in a list that may be left empty, as in `COLOR ,1`. */
export const option = optional(byte);

/** The grammar gives a list with nothing in it one empty place. */
export const isEmptyList = (args: readonly Expression[]): boolean => args.length === 1 && args[0].kind === 'omitted';

/** A string as it is, or a number as an integer. */
export const textOrInteger: Parameter<Bytes | number> = {
  compile(compiler, argument) {
    const value = compiler.value(argument);
    return value.type === STRING ? value.js : compiler.convert(value, INTEGER);
  },
};

/** Any number, in single precision. */
export const real = parameter<number>(SINGLE);

/** An address or a port, signed or not. */
export const unsigned = parameter<number>(SINGLE, (value) => {
  const whole = (value | 0) === value ? value : Math.round(value);
  return whole >= -0x8000 && whole <= 0xffff ? whole & 0xffff : fail('overflow');
});
