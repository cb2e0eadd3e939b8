/** From the cycles of a recording to bytes. Only the ROM's own two speeds are known, and no turbo loader's. */
import type { Cycles } from './cycles.ts';
import { parityOf } from './signal.ts';

/** A start bit, eight of data and the parity. */
const FRAME_BITS = 10;
const SLOW_BIT_HALVES = 16;

export interface HeardByte {
  readonly value: number;
  readonly isSound: boolean;
  /** Its cycles had the lengths of a signal's, stop bits and all, as those of noise seldom do. */
  readonly isRegular: boolean;
  readonly time: number;
}

function byteOf(bits: readonly number[], time: number, isRegular: boolean): HeardByte {
  const value = bits.slice(1, 9).reduceRight((high, bit) => 2 * high + bit, 0);
  return { value, isSound: bits[9] === parityOf(value), isRegular, time };
}

export function fastBytes({ times, isLong, isRegular }: Cycles): HeardByte[] {
  const bytes: HeardByte[] = [];
  for (let at = 0; at + FRAME_BITS < times.length; at++) {
    if (!isLong(at)) continue;
    const bits = Array.from({ length: FRAME_BITS }, (_, bit) => Number(!isLong(at + bit)));
    const stops = [0, 1].map((bit) => at + FRAME_BITS + bit);
    const isSignal =
      bits.every((_, bit) => isRegular(at + bit)) && stops.every((stop) => isRegular(stop) && !isLong(stop));
    bytes.push(byteOf(bits, times[at], isSignal));
    at += FRAME_BITS - 1;
  }
  return bytes;
}

/** A bit is whichever kind of cycle fills most of it. Time is counted in whole short halves, so drift does not add up. */
export function slowBytes({ times, isLong, shortNear }: Cycles): HeardByte[] {
  const bytes: HeardByte[] = [];
  for (let at = 0; at + 3 < times.length; at++) {
    if (!isLong(at) || !isLong(at + 1) || !isLong(at + 2)) continue;
    const start = times[at];
    const votes = Array<number>(FRAME_BITS).fill(0);
    for (let passed = 0; at + 1 < times.length; at++) {
      const halves = Math.round((2 * (times[at + 1] - times[at])) / shortNear(at));
      const bit = Math.floor((passed + halves / 2) / SLOW_BIT_HALVES);
      passed += halves;
      if (bit >= FRAME_BITS) break;
      votes[bit] += isLong(at) ? -2 : 1;
    }
    const bits = votes.map((vote) => Number(vote > 0));
    const isSignal = votes.every((vote) => Math.abs(vote) > SLOW_BIT_HALVES / 4);
    bytes.push(byteOf(bits, start, isSignal));
  }
  return bytes;
}
