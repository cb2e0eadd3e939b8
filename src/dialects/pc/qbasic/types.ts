/** QBasic's own types, and its limits. */
import { fail } from '#base/errors.ts';
import type { ValueType } from '#engine/compile/values.ts';
import { nearestWhole } from '#numbers/ieee.ts';
import { fitInteger, INTEGER, SINGLE } from '../basic/types.ts';

export const LONG: ValueType = { name: 'long', bank: 'integers', initial: 0 };
export const DOUBLE: ValueType = { name: 'double', bank: 'reals', initial: 0 };
/** A SINGLE result that has not been rounded yet. No variable has this type. */
export const WIDE_SINGLE: ValueType = { name: 'wide single', bank: 'reals', initial: 0 };

export const LONGEST_STRING = 32767;

export const fitLong = (whole: number): number => ((whole | 0) === whole ? whole | 0 : fail('overflow'));
export const fitDouble = (value: number): number => (Number.isFinite(value) ? value : fail('overflow'));

const SMALLEST_SINGLE = 2 ** -149;

/** What is below the smallest SINGLE was never rounded up to it. */
export const toSingle = (value: number): number =>
  fitDouble(Math.fround(Math.abs(value) < SMALLEST_SINGLE ? 0 : value));

const CONVERSIONS: ReadonlyMap<ValueType, (value: number) => number> = new Map([
  [INTEGER, (value: number) => fitInteger(nearestWhole(value))],
  [LONG, (value: number) => fitLong(nearestWhole(value))],
  [SINGLE, toSingle],
]);

/** What storing a number in a type does to it. */
export const conversionTo = (type: ValueType): ((value: number) => number) => CONVERSIONS.get(type) ?? fitDouble;

export const convertValue = (value: number, type: ValueType): number => conversionTo(type)(value);
