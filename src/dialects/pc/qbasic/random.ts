/** RND's generator, which has 24 bits of state. */
import type { Part } from '#engine/runtime/part.ts';

const RANGE = 2 ** 24;
const MULTIPLIER = 0xfd43fd;
const INCREMENT = 0xc39ec3;
const FIRST_SEED = 0x50000;

const scratch = new DataView(new ArrayBuffer(8));

export class RandomNumbers implements Part {
  private seed = FIRST_SEED;

  clear(): void {
    this.seed = FIRST_SEED;
  }

  /** 0 repeats the last number, and a negative argument starts a sequence of its own. */
  next(argument: number): number {
    if (argument < 0) {
      scratch.setFloat32(0, argument);
      this.seed = scratch.getUint32(0) + scratch.getUint8(0);
    }
    if (argument !== 0) this.seed = (Math.imul(this.seed, MULTIPLIER) + INCREMENT) & (RANGE - 1);
    return this.seed / RANGE;
  }

  /** The seed's low byte stays, so the same number does not always start the same sequence. */
  randomize(number: number): void {
    scratch.setFloat64(0, number);
    this.seed = ((scratch.getUint16(0) ^ scratch.getUint16(2)) << 8) | (this.seed & 0xff);
  }
}
