/**
 * How GW-BASIC added doubles. The smaller was shifted into line with the larger and one guard byte. It noticed only
 * some of the bits that fell off, so a sum that lies very near a tie can be rounded as if it were one.
 */
import { leadingBit, leadingPower, powerOfTwo, type WideArithmetic } from './wide.ts';

const MANTISSA_BITS = 56;
const GUARD_BITS = 8;
/** Unless these bits of the guard byte are all zero, the sum is no tie. */
const BELOW_TIE = 0x3f;
const STICKY_BIT = 5;

/** The power of two of a double's leading bit. Its head may have been rounded up to the next. */
function powerOf(head: number, tail: number): number {
  const power = leadingPower(head);
  return Math.abs(head) === powerOfTwo(power) && head * tail < 0 ? power - 1 : power;
}

/** The shift was by bytes and then by bits. A bit was noticed only if it came to rest at the sticky place on its way. */
function isLossNoticed(head: number, tail: number, places: number): boolean {
  const scale = Math.sign(head) * powerOfTwo(MANTISSA_BITS - 1 - powerOf(head, tail));
  let bits = (BigInt(head * scale) + BigInt(tail * scale)) << BigInt(GUARD_BITS);
  for (let left = places; left > 0;) {
    if ((bits >> BigInt(STICKY_BIT)) & 1n) return true;
    const step = left >= 8 ? 8 : 1;
    bits >>= BigInt(step);
    left -= step;
  }
  return false;
}

/** Follows the shift, to see whether the sum is a false tie. It is right for any sum, but slow. */
export function sumNearTie(
  wide: WideArithmetic,
  larger: number,
  largerTail: number,
  head: number,
  tail: number,
): number {
  if (head === 0 || Math.abs(head) * 2 ** GUARD_BITS > Math.abs(larger))
    return wide.add(larger, largerTail, head, tail);
  const power = powerOf(larger, largerTail);
  const unit = Math.sign(head) * powerOfTwo(power + 1 - MANTISSA_BITS - GUARD_BITS);
  const kept = Math.floor(head / unit);
  const keptTail = kept * unit === head ? Math.floor(tail / unit) : 0;
  const losesBits = kept * unit !== head || keptTail * unit !== tail;
  const isFalseTie =
    losesBits && (((kept | 0) + keptTail) & BELOW_TIE) === 0 && !isLossNoticed(head, tail, power - powerOf(head, tail));
  return isFalseTie
    ? wide.add(larger, largerTail, kept * unit, keptTail * unit)
    : wide.add(larger, largerTail, head, tail);
}

/** Like the operations of `wide`, it gives the head and leaves the tail there. */
export function sumOf(wide: WideArithmetic, larger: number, largerTail: number, head: number, tail: number): number {
  const sum = larger + head;
  const error = head - (sum - larger) + (largerTail + tail);
  // A tie lies at a whole number of eighths of the last bit, even if the larger's head was rounded up to a power of two.
  const eighths = (error / leadingBit(larger)) * powerOfTwo(MANTISSA_BITS + 2);
  const distance = Math.abs(eighths - Math.floor(eighths + 0.5));
  const isNearTie = distance < 2 ** -4 && distance > 0;
  return isNearTie ? +sumNearTie(wide, larger, largerTail, head, tail) : wide.round(sum, error);
}
