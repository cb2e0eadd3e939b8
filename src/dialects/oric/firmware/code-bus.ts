/**
 * Memory and time as machine code meets them. The processor runs on plain memory, and comes here only at an address
 * with something behind it: the VIA, the keys, the screen's mode, the ROM, or what BASIC keeps outside RAM.
 */
import { WATCH, Mos6502, type Bus } from '#chips/6502/cpu.ts';
import { ARRAYS_END_POINTER, CURRENT_LINE, TEXT_POINTER } from '../basic/pointers.ts';
import * as at from '../hardware/addresses.ts';
import type { BasicParts } from './machine-code.ts';

/** CHRGET and CHRGOT, BASIC's routines in page 0 that read the program's next character and its present one. */
export const [NEXT_CHARACTER, THIS_CHARACTER] = [0xe2, 0xe8];

const ANY_USE = WATCH.read | WATCH.write | WATCH.execute;
const KEY_VARIABLES = [at.KEY_DOWN, at.MODIFIER_DOWN, at.PENDING_KEY];
const isKeyVariable = (address: number): boolean =>
  address === at.KEY_DOWN || address === at.MODIFIER_DOWN || address === at.PENDING_KEY;
/** Keeps the processor's count a small integer. */
const LONGEST_RUN_CYCLES = 2 ** 24;

interface Range {
  readonly start: number;
  readonly end: number;
}

/** What is always watched. A later range overrides an earlier one. */
const WATCHES: readonly (readonly [start: number, end: number, uses: number])[] = [
  [at.VIA_START, at.VIA_START + 0x100, WATCH.read | WATCH.write],
  [at.BITMAP, at.ROM_START, WATCH.write],
  [at.ROM_START, 0x10000, ANY_USE],
  ...KEY_VARIABLES.map((address) => [address, address + 1, WATCH.read] as const),
  ...[NEXT_CHARACTER, THIS_CHARACTER].map((address) => [address, address + 1, WATCH.execute] as const),
];

export class CodeBus implements Bus {
  readonly memory: Uint8Array;
  readonly watched = new Uint8Array(0x10000);
  readonly cpu: Mos6502;
  /** The cycle at which code that cannot be paused is given up. Other code runs until the clock is due. */
  deadline: number | undefined = undefined;
  /** What the processor's count of cycles started from. */
  private plannedCycles = 0;
  /** Most code never looks at BASIC's variables, so they go into RAM only when it does. */
  private isLaidOut = false;
  private hasChangedBasic = false;
  /** The parts of memory that are watched for BASIC's sake. */
  private guarded: Range[] = [];

  constructor(
    private readonly parts: BasicParts,
    readonly jam: () => void,
  ) {
    this.memory = parts.machine.memory;
    this.cpu = new Mos6502(this);
    for (const [start, end, uses] of WATCHES) this.watched.fill(uses, start, end);
  }

  get due(): number {
    return this.deadline ?? this.parts.clock.due;
  }

  /** Runs instructions until the time is up, an interrupt is due, or an address is reached that may be a routine. */
  execute(): void {
    if (this.isGuarded(this.cpu.pc)) this.layOut();
    this.plan();
    try {
      this.cpu.run();
    } finally {
      this.passTime();
    }
  }

  read(address: number): number {
    const { machine, romReads } = this.parts;
    if (address >= at.ROM_START) romReads.note(address);
    else if (address >> 8 === at.VIA_START >> 8 || isKeyVariable(address)) return this.readDevice(address);
    else this.layOut();
    return machine.memory[address];
  }

  write(address: number, byte: number): void {
    if (address >> 8 === at.VIA_START >> 8) return this.writeDevice(address, byte);
    if (this.guarded.length > 0 && this.isGuarded(address)) this.beforeChange();
    this.parts.machine.bus.write(address, byte);
  }

  /** Watches for the first look at the variables, and for the first change to them, the program or their pointers. */
  guardBasic(): void {
    const { machine, program, storage } = this.parts;
    const variables: Range = { start: program.end, end: machine.wordAt(ARRAYS_END_POINTER) };
    const strings: Range = { start: storage.heap.bottom, end: machine.wordAt(at.HIMEM_POINTER) };
    this.guard(at.PROGRAM_POINTER, at.HIMEM_POINTER + 2, WATCH.write);
    this.guard(program.start - 1, program.limit, WATCH.write);
    for (const { start, end } of [variables, strings]) {
      this.guard(Math.max(start, at.PROGRAM_START), Math.min(end, at.TEXT_SCREEN), ANY_USE);
    }
  }

  /** Gives BASIC any changes to its program and variables, and says whether the lines are among them. */
  releaseBasic(): boolean {
    const hasNewLines = this.hasChangedBasic && this.parts.program.reread();
    this.unguard();
    if (this.hasChangedBasic) this.parts.storage.readBack();
    this.isLaidOut = this.hasChangedBasic = false;
    return hasNewLines;
  }

  /** Puts the variables in RAM, unless they are there. */
  layOut(): void {
    if (this.isLaidOut) return;
    const { machine, storage } = this.parts;
    const line = machine.wordAt(CURRENT_LINE);
    const textPointer = machine.wordAt(TEXT_POINTER);
    storage.layOut();
    machine.setWord(CURRENT_LINE, line);
    machine.setWord(TEXT_POINTER, textPointer);
    this.isLaidOut = true;
    for (const { start, end } of this.guarded)
      if (start >= at.PROGRAM_START) this.watched.fill(WATCH.write, start, end);
  }

  beforeChange(): void {
    this.layOut();
    this.unguard();
    this.hasChangedBasic = true;
  }

  private guard(start: number, end: number, uses: number): void {
    if (start < 0 || start >= end || (start < at.PROGRAM_START - 1 && start !== at.PROGRAM_POINTER)) return;
    this.watched.fill(uses, start, Math.min(end, at.ROM_START));
    this.guarded.push({ start, end });
  }

  private unguard(): void {
    for (const { start, end } of this.guarded) {
      this.watched.fill(0, start, Math.min(end, at.BITMAP));
      this.watched.fill(WATCH.write, Math.max(start, at.BITMAP), Math.min(end, at.ROM_START));
    }
    this.guarded = [];
  }

  private isGuarded(address: number): boolean {
    for (const { start, end } of this.guarded) if (address >= start && address < end) return true;
    return false;
  }

  /** A program that keeps the firmware from scanning the keys may use their variables for anything. */
  private readDevice(address: number): number {
    const { machine } = this.parts;
    this.passTime();
    if (address < at.VIA_START && machine.ticks.isServed) machine.beforeRead(address);
    const byte = address < at.VIA_START ? machine.memory[address] : machine.bus.readDevice(address);
    this.plan();
    return byte;
  }

  private writeDevice(address: number, byte: number): void {
    this.passTime();
    this.parts.machine.bus.writeDevice(address, byte);
    this.plan();
  }

  /** Brings the clock up to the start of the present instruction. */
  private passTime(): void {
    const { cyclesLeft } = this.cpu;
    this.parts.clock.cycles += this.plannedCycles - cyclesLeft;
    this.plannedCycles = cyclesLeft;
  }

  /** Tells the processor when to stop next. Any use of a device can change that. */
  private plan(): void {
    const { cpu } = this;
    const { clock, machine } = this.parts;
    const now = clock.cycles;
    cpu.irq = now >= machine.via.irqAt;
    const stopAt = cpu.irq ? this.due : Math.min(this.due, machine.via.irqAt);
    this.plannedCycles = cpu.cyclesLeft = Math.max(0, Math.min(Math.ceil(stopAt - now), LONGEST_RUN_CYCLES)) | 0;
  }
}
