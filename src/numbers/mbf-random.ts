/** GW-BASIC's random numbers: a linear congruential generator of 24 bits. */
import { toBytes } from './mbf-bytes.ts';
import type { Numeric } from './mbf-double.ts';
import { leadingBit } from './wide.ts';

const FIRST_SEED = 0x4fc752;
const MULTIPLIER = 214013;
const INCREMENT = 2531011;
const PERIOD = 2 ** 24;

/** The 16 bits that RANDOMIZE makes of a single or a double: its top two words, mixed. */
export function foldedBits(value: Numeric): number {
  const bytes = toBytes(value).slice(-4);
  return (bytes[0] ^ bytes[2]) | ((bytes[1] ^ bytes[3]) << 8);
}

export class RandomNumbers {
  private seed = FIRST_SEED;

  restart(): void {
    this.seed = FIRST_SEED;
  }

  /** RND. Zero repeats the last number, and a negative one starts again from its mantissa. */
  next(x: number): number {
    if (x < 0) this.seed = (-x / leadingBit(x)) * (PERIOD / 2);
    if (x !== 0) this.seed = (Math.imul(this.seed, MULTIPLIER) + INCREMENT) & (PERIOD - 1);
    return this.seed / PERIOD;
  }

  /** RANDOMIZE. The seed's lowest byte stays, so the same word does not always give the same numbers. */
  reseed(word: number): void {
    this.seed = (this.seed & 0xff) | ((word & 0xffff) << 8);
    this.next(1);
  }
}
