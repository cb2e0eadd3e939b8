/** The Oric's RND. Its seed is the last number that it gave. */
import { add, fromBytes, multiply, round, toBytes } from './oric-real.ts';

const MULTIPLIER = fromBytes([0x98, 0x35, 0x44, 0x7a, 0x68]);
const INCREMENT = fromBytes([0x68, 0x28, 0xb1, 0x46, 0x20]);

/** Swaps the mantissa's first and last bytes, and puts the exponent after them as a fifth. */
function scramble(x: number): number {
  const [exponent, first, second, third, fourth] = toBytes(-Math.abs(x));
  return round(((((fourth * 256 + second) * 256 + third) * 256 + first) * 256 + exponent) / 2 ** 40);
}

/** Gives RND(x), and leaves it in the five bytes at the seed's address. */
export function random(memory: Uint8Array, seed: number, x: number): number {
  const last = fromBytes(memory, seed);
  if (x === 0) return last;
  const next = scramble(x < 0 ? x : add(INCREMENT, multiply(MULTIPLIER, last)));
  const bytes = toBytes(next);
  for (let index = 0; index < bytes.length; index++) memory[seed + index] = bytes[index];
  return next;
}
