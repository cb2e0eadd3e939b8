/**
 * The NMOS 6502: every opcode, the undocumented ones too, with decimal mode and each instruction's count of cycles.
 * Left out: NMI and reset, and the dummy reads and writes within an instruction.
 */
import { instructions } from './opcodes.ts';

/** The bits that say which uses of an address the bus must hear of. */
export const WATCH = { read: 1, write: 2, execute: 4 };

/** The processor uses `memory` directly, and calls the bus only for an address that is watched. */
export interface Bus {
  readonly memory: Uint8Array;
  /** The `WATCH` bits of each address. */
  readonly watched: Uint8Array;
  read(address: number): number;
  write(address: number, byte: number): void;
  /** The processor is at one of the twelve opcodes that stop the real chip until it is reset. */
  jam(): void;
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
  /** The IRQ pin is active. It only ends `run`, whose caller then calls `interrupt`. */
  irq = false;
  /** The bus may change this, to end a run sooner or later. */
  cyclesLeft = 0;
  private readonly memory: Uint8Array;
  private readonly watched: Uint8Array;

  constructor(readonly bus: Bus) {
    this.memory = bus.memory;
    this.watched = bus.watched;
  }

  /** Runs one instruction, and goes on until no cycles are left, an interrupt is wanted, or PC is at a watched address. */
  run(): void {
    const table = instructions();
    do table[this.fetch()](this);
    while (this.cyclesLeft > 0 && !(this.watched[this.pc] & WATCH.execute) && (this.i || !this.irq));
  }

  read(address: number): number {
    return this.watched[address] & WATCH.read ? this.bus.read(address) : this.memory[address];
  }

  write(address: number, byte: number): void {
    if (this.watched[address] & WATCH.write) this.bus.write(address, byte);
    else this.memory[address] = byte;
  }

  /** Code is never watched for reading. */
  fetch(): number {
    const byte = this.memory[this.pc];
    this.pc = (this.pc + 1) & 0xffff;
    return byte;
  }

  /** A pointer at the last byte of a page takes its high byte from the start of the same page. */
  pointerAt(address: number): number {
    return this.read(address) | (this.read((address & 0xff00) | ((address + 1) & 255)) << 8);
  }

  /** Gives the low byte of a result, and sets N and Z from that byte. */
  setNZ(result: number): number {
    const byte = result & 255;
    this.z = byte === 0;
    this.n = byte > 127;
    return byte;
  }

  push(byte: number): void {
    this.memory[STACK_PAGE + this.s] = byte;
    this.s = (this.s - 1) & 255;
  }

  pull(): number {
    this.s = (this.s + 1) & 255;
    return this.memory[STACK_PAGE + this.s];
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
