/** Microsoft Binary Format in memory: the mantissa, lowest byte first, with the sign for its top bit, then the exponent. */
import { fromParts, negate, widen, type Double, type Numeric } from './mbf-double.ts';
import { leadingBit, leadingPower, powerOfTwo } from './wide.ts';

const BIAS = 128;
/** What the mantissa's lowest three bytes count up to. */
const LOW_PART = 2 ** 24;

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
  const { head, tail } = scaled(magnitude, 8 * length - exponent);
  // The mantissa is taken in two parts, since all 56 bits do not fit a JavaScript number.
  const top = Math.floor(head / LOW_PART);
  const low = head - top * LOW_PART + tail;
  const high = top + Math.floor(low / LOW_PART);
  const bytes = [low & 0xff, (low >> 8) & 0xff, (low >> 16) & 0xff];
  if (length > 3) bytes.push(high & 0xff, (high >> 8) & 0xff, (high >> 16) & 0xff, high >>> 24);
  if (signed.head > 0) bytes[length - 1] &= 0x7f;
  bytes.push(exponent + BIAS);
  return bytes;
}

export function fromBytes(bytes: ArrayLike<number>): Numeric {
  const length = bytes.length - 1;
  const byteAt = (index: number): number => (index === length - 1 ? bytes[index] | 0x80 : bytes[index]);
  let high = 0;
  for (let index = length - 1; index >= 3; index--) high = high * 256 + byteAt(index);
  const magnitude = fromParts(high * LOW_PART, byteAt(0) | (byteAt(1) << 8) | (byteAt(2) << 16));
  const signed = bytes[length - 1] & 0x80 ? negate(magnitude) : magnitude;
  const value = bytes[length] === 0 ? widen(signed.head * 0) : scaled(signed, bytes[length] - BIAS - 8 * length);
  return length === 3 ? value.head : value;
}
