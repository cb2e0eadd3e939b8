/** The 8086's registers and flags. They are as wide as a 386's, for the few of its instructions that programs use. */

/** In bytes. */
export type Size = 1 | 2 | 4;

/** As instructions number them. A byte's register is for `get` and `set` with a size of 1. */
export const [AX, CX, DX, BX, SP, BP, SI, DI] = [0, 1, 2, 3, 4, 5, 6, 7];
export const [AL, CL, DL, BL, AH, CH, DH, BH] = [0, 1, 2, 3, 4, 5, 6, 7];
export const [ES, CS, SS, DS, FS, GS] = [0, 1, 2, 3, 4, 5];

/** The 8086 reads its unused flags as these. */
const FIXED_FLAGS = 0xf002;

export const cut = (value: number, size: Size): number =>
  size === 4 ? value >>> 0 : value & (size === 2 ? 0xffff : 0xff);

export const signExtended = (value: number, size: Size): number => (value << (32 - 8 * size)) >> (32 - 8 * size);

export const isNegative = (value: number, size: Size): boolean => signExtended(value, size) < 0;

export class Registers {
  readonly general = new Uint32Array(8);
  readonly segments = new Uint16Array(6);
  ip = 0;
  /** The flags: carry, parity, auxiliary carry, zero, sign, trap, interrupt enable, direction and overflow. */
  cf = false;
  pf = false;
  af = false;
  zf = false;
  sf = false;
  tf = false;
  if = true;
  df = false;
  of = false;

  get(register: number, size: Size = 2): number {
    if (size === 1 && register >= AH) return (this.general[register - AH] >> 8) & 0xff;
    return cut(this.general[register], size);
  }

  set(register: number, value: number, size: Size = 2): void {
    const { general } = this;
    if (size === 4) general[register] = value;
    else if (size === 2) general[register] = (general[register] & ~0xffff) | (value & 0xffff);
    else if (register < AH) general[register] = (general[register] & ~0xff) | (value & 0xff);
    else general[register - AH] = (general[register - AH] & ~0xff00) | ((value & 0xff) << 8);
  }

  get flags(): number {
    const low = +this.cf | (+this.pf << 2) | (+this.af << 4) | (+this.zf << 6) | (+this.sf << 7);
    return FIXED_FLAGS | low | (+this.tf << 8) | (+this.if << 9) | (+this.df << 10) | (+this.of << 11);
  }

  set flags(flags: number) {
    this.cf = (flags & 0x001) !== 0;
    this.pf = (flags & 0x004) !== 0;
    this.af = (flags & 0x010) !== 0;
    this.zf = (flags & 0x040) !== 0;
    this.sf = (flags & 0x080) !== 0;
    this.tf = (flags & 0x100) !== 0;
    this.if = (flags & 0x200) !== 0;
    this.df = (flags & 0x400) !== 0;
    this.of = (flags & 0x800) !== 0;
  }

  /** Cuts a result to its size, and sets SF, ZF and PF from it. Parity is that of the low byte alone. */
  setSZP(result: number, size: Size): number {
    const value = cut(result, size);
    const nibble = (value ^ (value >> 4)) & 15;
    this.sf = isNegative(value, size);
    this.zf = value === 0;
    // Each bit of this word says whether its own number has an even count of ones.
    this.pf = ((0b1001_0110_0110_1001 >> nibble) & 1) === 1;
    return value;
  }
}
