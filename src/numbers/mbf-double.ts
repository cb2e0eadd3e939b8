/** GW-BASIC's doubles: a single's range, and a mantissa of 56 bits. */
import { LIMIT, SMALLEST, type Warnings } from './mbf-single.ts';
import * as single from './mbf-single.ts';
import { sumOf } from './mbf-sum.ts';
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

/** Like the operations of `wide`, it gives the head and leaves the tail there. */
function largest(sign: number): number {
  wide.tail = sign < 0 ? LAST_BIT_OF_LARGEST : -LAST_BIT_OF_LARGEST;
  return sign < 0 ? -LIMIT : LIMIT;
}

/** Makes a double of the head that `wide` has just returned and the tail that it kept. */
function result(head: number, warnings: Warnings): Double {
  const magnitude = Math.abs(head);
  // With one place that makes the double, V8 need not allocate those in the middle of an expression.
  return { head: magnitude >= SMALLEST && magnitude < LIMIT ? head : +intoRange(head, warnings), tail: wide.tail };
}

function intoRange(head: number, warnings: Warnings): number {
  if (Math.abs(head) < SMALLEST) return (wide.tail = 0);
  if (Math.abs(head) === LIMIT && head * wide.tail < 0) return head;
  warnings.overflow();
  return largest(head);
}

/** The double that is nearest to the sum of two numbers. */
export const fromParts = (high: number, low: number): Double => ({ head: wide.add(high, 0, low, 0), tail: wide.tail });

export const fromBigInt = (whole: bigint): Double => fromParts(Number(whole), Number(whole - BigInt(Number(whole))));

/** The double must be a whole number. */
export const toBigInt = ({ head, tail }: Double): bigint => BigInt(head) + BigInt(tail);

export const negate = ({ head, tail }: Double): Double => ({ head: 0 - head, tail: 0 - tail });

export const compare = (a: Double, b: Double): number => compareWide(a.head, a.tail, b.head, b.tail);

export function floor(value: Double): Double {
  const head = wide.floor(value.head, value.tail);
  return { head, tail: wide.tail };
}

export const truncate = (value: Double): Double => (value.head < 0 ? negate(floor(negate(value))) : floor(value));

function addSigned(a: Double, b: Double, sign: number, warnings: Warnings): Double {
  const head =
    Math.abs(a.head) < Math.abs(b.head)
      ? sumOf(wide, sign * b.head, sign * b.tail, a.head, a.tail)
      : sumOf(wide, a.head, a.tail, sign * b.head, sign * b.tail);
  return result(head, warnings);
}

export function add(a: Double, b: Double, warnings: Warnings): Double {
  return addSigned(a, b, 1, warnings);
}

export function subtract(a: Double, b: Double, warnings: Warnings): Double {
  return addSigned(a, b, -1, warnings);
}

export function multiply(a: Double, b: Double, warnings: Warnings): Double {
  return result(wide.multiply(a.head, a.tail, b.head, b.tail), warnings);
}

export function divide(a: Double, b: Double, warnings: Warnings): Double {
  const head =
    b.head === 0 ? +largest(single.divideByZero(a.head, warnings)) : wide.divide(a.head, a.tail, b.head, b.tail);
  return result(head, warnings);
}

/** Rounds to a multiple of `unit`, a half away from zero. */
function roundTo({ head, tail }: Double, unit: number): number {
  const units = Math.abs(head) / unit;
  const whole = Math.floor(units);
  const roundsUp = units - whole > 0.5 || (units - whole === 0.5 && head * tail >= 0);
  return Math.sign(head) * (roundsUp ? whole + 1 : whole) * unit;
}

export function narrow(value: Numeric, warnings: Warnings): number {
  if (typeof value === 'number') return value;
  return value.head === 0 ? value.head : single.round(roundTo(value, leadingBit(value.head) / 2 ** 23), warnings);
}

export const nearestWhole = (value: Double): number => roundTo(value, 1);
