/** The 6502's registers, and its round of fetching and carrying out an instruction. */
import { instructionSet } from './opcodes.ts';

export interface Bus {
  read(address: number): number;
  write(address: number, byte: number): void;
}

const STACK_PAGE = 0x100;
const INTERRUPT_VECTOR = 0xfffe;
const BITS = { c: 1, z: 2, i: 4, d: 8, break: 16, unused: 32, v: 64, n: 128 };

export class Mos6502 {
  a = 0;
  x = 0;
  y = 0;
  s = 0xff;
  pc = 0;
  c = false;
  z = false;
  /** Interrupts are not taken. */
  i = false;
  d = false;
  v = false;
  n = false;
  /** What the present instruction takes beyond its usual time, for a branch or for crossing a page. */
  extraCycles = 0;

  private readonly instructions = instructionSet();

  constructor(readonly bus: Bus) {}

  /** Gives the cycles taken. At an undocumented opcode it gives 0, and stays there. */
  step(): number {
    const instruction = this.instructions[this.bus.read(this.pc)];
    if (!instruction) return 0;
    this.pc = (this.pc + 1) & 0xffff;
    this.extraCycles = 0;
    const address = instruction.locate(this);
    if (!instruction.isQuickerWithinPage) this.extraCycles = 0;
    instruction.operate(this, address);
    return instruction.cycles + this.extraCycles;
  }

  fetch(): number {
    const byte = this.bus.read(this.pc);
    this.pc = (this.pc + 1) & 0xffff;
    return byte;
  }

  /** The chip does not carry into the next page for a pointer's second byte. */
  pointerAt(address: number): number {
    return this.bus.read(address) | (this.bus.read((address & 0xff00) | ((address + 1) & 255)) << 8);
  }

  /** Cuts a result to a byte, and sets the zero and negative flags by it. */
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

  pushStatus(isBreak: boolean): void {
    const low = +this.c * BITS.c + +this.z * BITS.z + +this.i * BITS.i;
    const high = +this.d * BITS.d + +this.v * BITS.v + +this.n * BITS.n;
    this.push(low + high + +isBreak * BITS.break + BITS.unused);
  }

  pullStatus(): void {
    const status = this.pull();
    this.c = (status & BITS.c) !== 0;
    this.z = (status & BITS.z) !== 0;
    this.i = (status & BITS.i) !== 0;
    this.d = (status & BITS.d) !== 0;
    this.v = (status & BITS.v) !== 0;
    this.n = (status & BITS.n) !== 0;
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
    this.pc = this.pointerAt(INTERRUPT_VECTOR);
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
