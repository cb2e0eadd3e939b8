/** GW-BASIC's doubles: a single's range, and a mantissa of 56 bits. */
import { LIMIT, SMALLEST, type Warnings } from './mbf-single.ts';
import * as single from './mbf-single.ts';
import { compareWide, leadingBit, WideArithmetic } from './wide.ts';

/** A double's value is `head + tail`. */
export interface Double {
  readonly head: number;
  readonly tail: number;
}

/** Any of GW-BASIC's numbers: a plain one is an integer or a single. */
export type Numeric = number | Double;

const wide = new WideArithmetic(56);
const LAST_BIT_OF_LARGEST = 2 ** 71;

export const widen = (value: Numeric): Double => (typeof value === 'number' ? { head: value, tail: 0 } : value);

const largest = (sign: number): Double => {
  const positive = { head: LIMIT, tail: -LAST_BIT_OF_LARGEST };
  return sign < 0 ? negate(positive) : positive;
};

/** Makes a double of the head that `wide` has just returned and the tail that it kept. */
function result(head: number, warnings: Warnings): Double {
  const magnitude = Math.abs(head);
  if (magnitude < SMALLEST) return widen(0);
  if (magnitude < LIMIT || (magnitude === LIMIT && head * wide.tail < 0)) return { head, tail: wide.tail };
  warnings.overflow();
  return largest(head);
}

export function fromBigInt(whole: bigint): Double {
  const estimate = Number(whole);
  const head = wide.round(estimate, Number(whole - BigInt(estimate)));
  return { head, tail: wide.tail };
}

/** The double must be a whole number. */
export const toBigInt = ({ head, tail }: Double): bigint => BigInt(head) + BigInt(tail);

export const negate = ({ head, tail }: Double): Double => ({ head: 0 - head, tail: 0 - tail });

export const compare = (a: Double, b: Double): number => compareWide(a.head, a.tail, b.head, b.tail);

export function floor(value: Double): Double {
  const head = wide.floor(value.head, value.tail);
  return { head, tail: wide.tail };
}

export const truncate = (value: Double): Double => (value.head < 0 ? negate(floor(negate(value))) : floor(value));

export function add(a: Double, b: Double, warnings: Warnings): Double {
  return result(wide.add(a.head, a.tail, b.head, b.tail), warnings);
}

export function subtract(a: Double, b: Double, warnings: Warnings): Double {
  return result(wide.subtract(a.head, a.tail, b.head, b.tail), warnings);
}

export function multiply(a: Double, b: Double, warnings: Warnings): Double {
  return result(wide.multiply(a.head, a.tail, b.head, b.tail), warnings);
}

export function divide(a: Double, b: Double, warnings: Warnings): Double {
  if (b.head === 0) return largest(single.divideByZero(a.head, warnings));
  return result(wide.divide(a.head, a.tail, b.head, b.tail), warnings);
}

/** Rounds to a multiple of `unit`, a half away from zero. */
function roundTo({ head, tail }: Double, unit: number): number {
  const units = Math.abs(head) / unit;
  const isJustUnderHalf = units % 1 === 0.5 && head * tail < 0;
  return Math.sign(head) * (isJustUnderHalf ? Math.floor(units) : Math.round(units)) * unit;
}

export function narrow(value: Numeric, warnings: Warnings): number {
  if (typeof value === 'number') return value;
  return value.head === 0 ? value.head : single.round(roundTo(value, leadingBit(value.head) / 2 ** 23), warnings);
}

export const nearestWhole = (value: Double): number => roundTo(value, 1);
