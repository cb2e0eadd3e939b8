/** Microsoft Binary Format in memory: the mantissa, lowest byte first, with the sign for its top bit, then the exponent. */
import { fromBigInt, negate, toBigInt, widen, type Double, type Numeric } from './mbf-double.ts';
import { leadingBit, leadingPower, powerOfTwo } from './wide.ts';

const BIAS = 128;

const scaled = ({ head, tail }: Double, power: number): Double => ({
  head: head * powerOfTwo(power),
  tail: tail * powerOfTwo(power),
});

/** The exponent of a positive number, whose mantissa counts as a fraction from a half up to 1. */
export function exponentOf({ head, tail }: Double): number {
  const top = leadingBit(head);
  return leadingPower(top) + (head === top && tail < 0 ? 0 : 1);
}

/** Four bytes for a plain number, and eight for a double. */
export function toBytes(value: Numeric): number[] {
  const length = typeof value === 'number' ? 3 : 7;
  const signed = widen(value);
  if (signed.head === 0) return [...new Array<number>(length - 1).fill(0), Object.is(signed.head, -0) ? 0x80 : 0, 0];
  const magnitude = signed.head < 0 ? negate(signed) : signed;
  const exponent = exponentOf(magnitude);
  const mantissa = toBigInt(scaled(magnitude, 8 * length - exponent));
  const bytes = Array.from({ length }, (_, index) => Number((mantissa >> BigInt(8 * index)) & 0xffn));
  if (signed.head > 0) bytes[length - 1] &= 0x7f;
  return [...bytes, exponent + BIAS];
}

export function fromBytes(bytes: ArrayLike<number>): Numeric {
  const length = bytes.length - 1;
  let mantissa = BigInt(bytes[length - 1] | 0x80);
  for (let index = length - 2; index >= 0; index--) mantissa = (mantissa << 8n) | BigInt(bytes[index]);
  const signed = fromBigInt(bytes[length - 1] & 0x80 ? -mantissa : mantissa);
  const value = bytes[length] === 0 ? widen(signed.head * 0) : scaled(signed, bytes[length] - BIAS - 8 * length);
  return length === 3 ? value.head : value;
}
