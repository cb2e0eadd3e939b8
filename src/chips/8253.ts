/**
 * One counter of the Intel 8253 timer, as a source of square waves (mode 3). Only its count is modelled: the other
 * modes, BCD counting and reading the counter back are left out.
 */

/** The RL bits of a control word, which say which bytes of a count will be loaded. 0 is the latch command. */
const [RL_LATCH, RL_LSB, RL_MSB, RL_BOTH] = [0, 1, 2, 3];

export class Counter8253 {
  private rl = RL_BOTH;
  private lsb: number | undefined = undefined;

  /** @param count What the input clock is divided by. */
  constructor(public count: number) {}

  control(word: number): void {
    const rl = (word >> 4) & RL_BOTH;
    if (rl !== RL_LATCH) [this.rl, this.lsb] = [rl, undefined];
  }

  /** Takes a byte of a new count, and gives whether the count is now complete. */
  load(byte: number): boolean {
    const { rl, lsb } = this;
    this.lsb = rl === RL_BOTH && lsb === undefined ? byte : undefined;
    if (this.lsb !== undefined) return false;
    this.count = (rl === RL_LSB ? byte : (byte << 8) | (rl === RL_MSB ? 0 : (lsb ?? 0))) || 0x10000;
    return true;
  }
}
