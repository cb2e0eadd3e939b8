/**
 * The NMOS 6502: its 151 documented opcodes, with decimal mode and each instruction's count of cycles.
 * Left out: the undocumented opcodes, NMI and reset, and the dummy reads and writes within an instruction.
 */
import { INSTRUCTIONS } from './opcodes.ts';

export interface Bus {
  read(address: number): number;
  write(address: number, byte: number): void;
}

const STACK_PAGE = 0x100;
const IRQ_VECTOR = 0xfffe;

export class Mos6502 {
  a = 0;
  x = 0;
  y = 0;
  /** The stack pointer. */
  s = 0xff;
  pc = 0;
  /** The flags of the status register P: carry, zero, IRQ disable, decimal, overflow and negative. */
  c = false;
  z = false;
  i = false;
  d = false;
  v = false;
  n = false;
  /** What the present instruction takes beyond its usual time, for a branch or for crossing a page. */
  extraCycles = 0;

  constructor(readonly bus: Bus) {}

  /** Runs one instruction and gives its cycles. At an undocumented opcode it gives 0, and PC does not move. */
  step(): number {
    const instruction = INSTRUCTIONS[this.bus.read(this.pc)];
    if (!instruction) return 0;
    this.pc = (this.pc + 1) & 0xffff;
    this.extraCycles = 0;
    const address = instruction.locate(this);
    if (!instruction.paysForPageCrossing) this.extraCycles = 0;
    instruction.operate(this, address);
    return instruction.cycles + this.extraCycles;
  }

  fetch(): number {
    const byte = this.bus.read(this.pc);
    this.pc = (this.pc + 1) & 0xffff;
    return byte;
  }

  /** A pointer at the last byte of a page takes its high byte from the start of the same page. */
  pointerAt(address: number): number {
    return this.bus.read(address) | (this.bus.read((address & 0xff00) | ((address + 1) & 255)) << 8);
  }

  /** Gives the low byte of a result, and sets N and Z from that byte. */
  setNZ(result: number): number {
    const byte = result & 255;
    this.z = byte === 0;
    this.n = byte > 127;
    return byte;
  }

  push(byte: number): void {
    this.bus.write(STACK_PAGE + this.s, byte);
    this.s = (this.s - 1) & 255;
  }

  pull(): number {
    this.s = (this.s + 1) & 255;
    return this.bus.read(STACK_PAGE + this.s);
  }

  /** P is NV1BDIZC. B is no real flag: it is 1 when BRK or PHP pushes P, and 0 when an interrupt does. */
  pushStatus(isBreak: boolean): void {
    const { n, v, d, i, z, c } = this;
    this.push((+n << 7) | (+v << 6) | (1 << 5) | (+isBreak << 4) | (+d << 3) | (+i << 2) | (+z << 1) | +c);
  }

  pullStatus(): void {
    const status = this.pull();
    this.c = (status & 0x01) !== 0;
    this.z = (status & 0x02) !== 0;
    this.i = (status & 0x04) !== 0;
    this.d = (status & 0x08) !== 0;
    this.v = (status & 0x40) !== 0;
    this.n = (status & 0x80) !== 0;
  }

  call(address: number): void {
    this.pushWord(this.pc - 1);
    this.pc = address;
  }

  returnFromCall(): void {
    this.pc = (this.pullWord() + 1) & 0xffff;
  }

  interrupt(isBreak: boolean): void {
    this.pushWord(this.pc);
    this.pushStatus(isBreak);
    this.i = true;
    this.pc = this.pointerAt(IRQ_VECTOR);
  }

  returnFromInterrupt(): void {
    this.pullStatus();
    this.pc = this.pullWord();
  }

  private pushWord(word: number): void {
    this.push((word >> 8) & 255);
    this.push(word & 255);
  }

  private pullWord(): number {
    return this.pull() | (this.pull() << 8);
  }
}
