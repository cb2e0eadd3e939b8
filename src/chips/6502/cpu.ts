/** The 6502's registers, and its round of fetching and carrying out an instruction. */
import { instructionSet } from './opcodes.ts';

export interface Bus {
  read(address: number): number;
  write(address: number, byte: number): void;
}

const STACK_PAGE = 0x100;
const INTERRUPT_VECTOR = 0xfffe;
const BITS = { carry: 1, zero: 2, masked: 4, decimal: 8, break: 16, unused: 32, overflow: 64, negative: 128 };

export class Cpu {
  a = 0;
  x = 0;
  y = 0;
  stackPointer = 0xff;
  counter = 0;
  carry = false;
  zero = false;
  /** Interrupts are not taken. */
  masked = false;
  decimal = false;
  overflow = false;
  negative = false;
  /** What the present instruction takes beyond its usual time, for a branch or for crossing a page. */
  extraCycles = 0;

  private readonly instructions = instructionSet();

  constructor(readonly bus: Bus) {}

  /** Gives the cycles taken. At an undocumented opcode it gives 0, and stays there. */
  step(): number {
    const instruction = this.instructions[this.bus.read(this.counter)];
    if (!instruction) return 0;
    this.counter = (this.counter + 1) & 0xffff;
    this.extraCycles = 0;
    const address = instruction.locate(this);
    if (!instruction.isQuickerWithinPage) this.extraCycles = 0;
    instruction.operate(this, address);
    return instruction.cycles + this.extraCycles;
  }

  fetch(): number {
    const byte = this.bus.read(this.counter);
    this.counter = (this.counter + 1) & 0xffff;
    return byte;
  }

  /** The chip does not carry into the next page for a pointer's second byte. */
  pointerAt(address: number): number {
    return this.bus.read(address) | (this.bus.read((address & 0xff00) | ((address + 1) & 255)) << 8);
  }

  /** Cuts a result to a byte, and sets the zero and negative flags by it. */
  tested(result: number): number {
    const byte = result & 255;
    this.zero = byte === 0;
    this.negative = byte > 127;
    return byte;
  }

  push(byte: number): void {
    this.bus.write(STACK_PAGE + this.stackPointer, byte);
    this.stackPointer = (this.stackPointer - 1) & 255;
  }

  pull(): number {
    this.stackPointer = (this.stackPointer + 1) & 255;
    return this.bus.read(STACK_PAGE + this.stackPointer);
  }

  pushStatus(isBreak: boolean): void {
    const low = +this.carry * BITS.carry + +this.zero * BITS.zero + +this.masked * BITS.masked;
    const high = +this.decimal * BITS.decimal + +this.overflow * BITS.overflow + +this.negative * BITS.negative;
    this.push(low + high + +isBreak * BITS.break + BITS.unused);
  }

  pullStatus(): void {
    const status = this.pull();
    this.carry = (status & BITS.carry) !== 0;
    this.zero = (status & BITS.zero) !== 0;
    this.masked = (status & BITS.masked) !== 0;
    this.decimal = (status & BITS.decimal) !== 0;
    this.overflow = (status & BITS.overflow) !== 0;
    this.negative = (status & BITS.negative) !== 0;
  }

  call(address: number): void {
    this.pushWord(this.counter - 1);
    this.counter = address;
  }

  returnFromCall(): void {
    this.counter = (this.pullWord() + 1) & 0xffff;
  }

  interrupt(isBreak: boolean): void {
    this.pushWord(this.counter);
    this.pushStatus(isBreak);
    this.masked = true;
    this.counter = this.pointerAt(INTERRUPT_VECTOR);
  }

  returnFromInterrupt(): void {
    this.pullStatus();
    this.counter = this.pullWord();
  }

  private pushWord(word: number): void {
    this.push((word >> 8) & 255);
    this.push(word & 255);
  }

  private pullWord(): number {
    return this.pull() | (this.pull() << 8);
  }
}
