/** Runs a program's machine code. Where it reaches the ROM, typein answers for the routine or stops. */
import { fail } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import { Mos6502 } from '#chips/6502/cpu.ts';
import { IFR, T1 } from '#chips/6522.ts';
import type { Place } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { PlainTask, Task, Wait } from '#engine/runtime/task.ts';
import { TEXT_POINTER } from '../basic/pointers.ts';
import { PROGRAM_START, ROM_START } from '../hardware/addresses.ts';
import { entriesOf, type RomEntry } from './rom-map.ts';
import { readCharacter, ROUTINES, type BasicParts, type Routine } from './routines.ts';

/** The return address of a call from BASIC. It lies among the 6502's vectors, so no real code is there. */
const BACK_TO_BASIC = 0xffff;
const STACK_AT_CALL = 0xfe;
/** CHRGET and CHRGOT, BASIC's routines in page 0 that read the program's next character and its present one. */
const NEXT_CHARACTER = 0xe2;
const THIS_CHARACTER = 0xe8;
/** What any routine is taken to cost, besides what it adds itself. */
const ROUTINE_CYCLES = 30;
const INTERRUPT_CYCLES = 7;
/** The limit for code that cannot be paused: an interrupt handler, or USR in the formula of an FN. */
const LONGEST_UNBROKEN_CYCLES = 10_000_000;

/** The object is also the task of the code that is running, since there is only one processor. */
export class MachineCode implements Part, PlainTask {
  /** Where RUN starts, if the file was a tape of machine code. */
  entryPoint: number | undefined = undefined;
  /** Whether code has been called and has not come back. */
  isRunning = false;
  private readonly cpu: Mos6502;
  private readonly entries: Map<number, RomEntry>;
  /** Most code never looks at BASIC's variables, so they go into RAM only when it does. */
  private isLaidOut = false;
  private hasChangedBasic = false;
  /** A routine of the firmware that has blocked. */
  private routine: Task | undefined = undefined;

  constructor(private readonly parts: BasicParts) {
    this.entries = entriesOf(parts.machine.model.rom);
    this.cpu = new Mos6502({
      read: (address) => this.read(address),
      write: (address, byte) => this.write(address, byte),
    });
  }

  get isPlainData(): boolean {
    return this.routine === undefined;
  }

  /** The tick is an event only for a program that has hooked its interrupt. */
  get dueAt(): number {
    const { machine } = this.parts;
    return machine.hasInterruptHook && !this.isRunning ? machine.via.irqAt : Infinity;
  }

  /** Runs a program's own interrupt handler between two statements. */
  service(): void {
    if (this.parts.clock.cycles < this.dueAt) return;
    this.resetProcessor();
    this.cpu.interrupt(false);
    this.runUnbroken();
  }

  start(): Place | undefined {
    const { places, program } = this.parts;
    if (this.entryPoint === undefined) return undefined;
    return places.setDirectLine(program.tokenise(`CALL ${this.entryPoint}`));
  }

  programEdited(): void {
    this.entryPoint = undefined;
  }

  /** @param textPointer Where the code finds the program's text, if not at the statement's end. */
  call(address: number, textPointer?: number): PlainTask {
    this.enter(address, textPointer);
    return this;
  }

  [Symbol.iterator](): PlainTask {
    return this;
  }

  next(): IteratorResult<Wait, void> {
    const wait = this.run(this.parts.clock);
    return wait ? { done: false, value: wait } : { done: true, value: undefined };
  }

  callUnbroken(address: number): void {
    this.enter(address);
    this.runUnbroken();
  }

  write(address: number, byte: number): void {
    const { machine, program, storage } = this.parts;
    if (!this.hasChangedBasic && address >= PROGRAM_START && (program.holds(address) || storage.covers(address))) {
      if (!this.isLaidOut) this.layOut();
      this.hasChangedBasic = true;
    }
    machine.bus.write(address, byte);
  }

  /** Hands back to BASIC, with any changes to its program and variables. */
  leave(): void {
    if (this.hasChangedBasic) this.parts.storage.readBack();
    this.isRunning = this.isLaidOut = this.hasChangedBasic = false;
    this.routine = undefined;
  }

  private resetProcessor(): void {
    const { cpu } = this;
    cpu.s = STACK_AT_CALL;
    cpu.pc = BACK_TO_BASIC;
    cpu.d = cpu.i = false;
    this.isRunning = true;
  }

  private enter(address: number, textPointer?: number): void {
    const { parts, cpu } = this;
    this.resetProcessor();
    parts.storage.layOut(0, TEXT_POINTER);
    parts.machine.via.write(IFR, T1);
    [cpu.a, cpu.y, cpu.c] = [address >> 8, cpu.setNZ(0), false];
    if (textPointer !== undefined) {
      parts.machine.setWord(TEXT_POINTER, textPointer);
      readCharacter(parts, cpu, 0);
    }
    cpu.call(address);
  }

  private runUnbroken(): void {
    if (!this.run({ due: this.parts.clock.cycles + LONGEST_UNBROKEN_CYCLES })) return;
    this.leave();
    this.unsupported('machine code that waits inside an interrupt or an FN', 'ENDLESS CODE');
  }

  /** Gives what to wait for, or nothing once the code has come back to BASIC. */
  private run(limit: { readonly due: number }): Wait | undefined {
    let wait: Wait | undefined;
    try {
      while (!wait && this.cpu.pc !== BACK_TO_BASIC) wait = this.proceed(limit);
      return wait;
    } finally {
      if (!wait) this.leave();
    }
  }

  private proceed(limit: { readonly due: number }): Wait | undefined {
    const { clock } = this.parts;
    if (this.isAtRoutine) {
      const progress = (this.routine ??= this.answer()).next();
      if (!progress.done) return progress.value;
      this.routine = undefined;
    } else this.execute(limit);
    const isOutOfTime = clock.cycles >= limit.due && this.cpu.pc !== BACK_TO_BASIC;
    return isOutOfTime ? { forKey: false, until: clock.cycles } : undefined;
  }

  private get isAtRoutine(): boolean {
    const { pc } = this.cpu;
    if (pc >= ROM_START) return true;
    // We keep no code at these two addresses, so any that is there is the program's own.
    return (pc === NEXT_CHARACTER || pc === THIS_CHARACTER) && this.parts.machine.memory[pc] === 0;
  }

  /** Carries out instructions until the time is up or a routine of the firmware is reached. */
  private execute(limit: { readonly due: number }): void {
    const { cpu } = this;
    const { clock, machine } = this.parts;
    do {
      if (clock.cycles >= machine.via.irqAt && !cpu.i) {
        clock.cycles += machine.hasInterruptHook ? INTERRUPT_CYCLES : machine.model.cycles.tick;
        cpu.interrupt(false);
        continue;
      }
      const cycles = cpu.step();
      if (cycles === 0) {
        const where = `#${hex(machine.memory[cpu.pc], 2)} at #${hex(cpu.pc, 4)}`;
        this.unsupported(`the undocumented 6502 opcode ${where}`, `BAD OPCODE ${where.toUpperCase()}`);
      }
      // `spend` is quicker, but only setting the time refills the countdown.
      if (clock.countdown[0] > 0) clock.spend(cycles);
      else clock.cycles += cycles;
    } while (clock.cycles < limit.due && !this.isAtRoutine);
  }

  private *answer(): Task {
    const { parts, cpu } = this;
    const address = cpu.pc;
    parts.clock.cycles += ROUTINE_CYCLES;
    const outcome = this.routineAt(address)(parts, cpu);
    if (typeof outcome === 'object') yield* outcome;
    if (outcome === 'abandons') cpu.pc = BACK_TO_BASIC;
    else if (cpu.pc === address) cpu.returnFromCall();
  }

  private routineAt(address: number): Routine {
    if (address < ROM_START) return (parts, cpu) => readCharacter(parts, cpu, address === NEXT_CHARACTER ? 1 : 0);
    const entry = this.entries.get(address);
    const name = `#${hex(address, 4)}`;
    return entry ? ROUTINES[entry] : this.unsupported(`the ROM routine at ${name}`, `ROM CALL ${name}`);
  }

  private unsupported(needed: string, message: string): never {
    this.parts.environment.unsupported(needed);
    return fail({ message });
  }

  private read(address: number): number {
    if (!this.isLaidOut && address >= PROGRAM_START && this.parts.storage.covers(address)) this.layOut();
    return this.parts.machine.bus.read(address);
  }

  private layOut(): void {
    const { machine, storage } = this.parts;
    const textPointer = machine.wordAt(TEXT_POINTER);
    storage.layOut();
    machine.setWord(TEXT_POINTER, textPointer);
    this.isLaidOut = true;
  }
}
