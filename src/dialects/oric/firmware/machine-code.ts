/** Runs a program's machine code. Where it reaches the ROM, typein answers for the routine or stops. */
import { fail } from '#base/errors.ts';
import { opaque } from '#base/snapshot.ts';
import { hex } from '#base/words.ts';
import type { Mos6502 } from '#chips/6502/cpu.ts';
import { IFR, T1 } from '#chips/6522.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Place } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { PlainTask, Task, Wait } from '#engine/runtime/task.ts';
import type { OricBasic } from '../basic/basic.ts';
import { TEXT_POINTER } from '../basic/pointers.ts';
import type { OricProgram } from '../basic/program.ts';
import { finishWriting } from '../basic/tape/transfers.ts';
import { PROGRAM_START, READY_JUMP, ROM_START } from '../hardware/addresses.ts';
import { obeyText } from '../sedoric/from-code.ts';
import { COMMAND_TRAP } from '../sedoric/sedoric.ts';
import { CodeBus, NEXT_CHARACTER, THIS_CHARACTER } from './code-bus.ts';
import type { Oric } from './oric.ts';
import { entriesOf, otherRom } from './rom-map.ts';
import { ROUTINES } from './routines/index.ts';
import { readCharacter, type Outcome, type Routine } from './routines/routine.ts';

/** The return address of a call from BASIC. It lies among the 6502's vectors, so no real code is there. */
const BACK_TO_BASIC = 0xffff;
const STACK_AT_CALL = 0xfe;
/** What any routine is taken to cost, besides what it adds itself. */
const ROUTINE_CYCLES = 30;
const INTERRUPT_CYCLES = 7;
/** The limit for code that cannot be paused: an interrupt handler, or USR in the formula of an FN. */
const LONGEST_UNBROKEN_CYCLES = 10_000_000;

export type BasicParts = CoreParts<Oric, OricProgram> & Pick<OricBasic, 'storage' | 'romReads'>;

/** The object is also the task of the code that is running, since there is only one processor. */
export class MachineCode implements Part, PlainTask {
  /** Where RUN starts, if the file was a tape of machine code. */
  entryPoint: number | undefined = undefined;
  /** Whether code has been called and has not come back. */
  isRunning = false;
  /** Whether the last code was stopped part way, by Ctrl+C, a crash or something that typein lacks. */
  wasCutShort = false;
  /** The code has changed the program. Its statement may be gone, so the runtime is told only when it is over. */
  hasNewLines = false;
  private readonly bus: CodeBus;
  private readonly cpu: Mos6502;
  /** Those that have been called, by address. */
  private readonly routines = opaque(new Map<number, Routine>());
  /** A routine of the firmware that has blocked. */
  private routine: Task<Outcome> | undefined = undefined;
  /** When a routine began to wait for a key or a counter. */
  private idleSince: number | undefined = undefined;

  /** @param whole Gives all of BASIC, of which this is a part, for the routines to act on. */
  constructor(
    private readonly parts: BasicParts,
    private readonly whole: () => OricBasic,
  ) {
    this.bus = new CodeBus(parts, () => this.jam());
    this.cpu = this.bus.cpu;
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
    this.parts.machine.catchUpWithScans();
    this.begin();
    this.cpu.interrupt(false);
    this.runUnbroken();
  }

  /** Lets that handler run while a task waits for a key. */
  *interrupting<Result>(task: Task<Result>): Task<Result> {
    for (;;) {
      this.service();
      const progress = task.next();
      if (progress.done) return progress.value;
      yield { ...progress.value, until: Math.min(progress.value.until, this.dueAt) };
    }
  }

  start(): Place | undefined {
    const { places, program } = this.parts;
    if (this.entryPoint === undefined) return undefined;
    return places.setDirectLine(program.tokenise(`CALL ${this.entryPoint}`));
  }

  /** What code has begun to write to the tape is kept, however the run ends. */
  close(): void {
    finishWriting(this.whole());
  }

  programEdited(): void {
    this.entryPoint = undefined;
  }

  /**
   * @param textPointer Where the code finds the program's text, if not at the statement's end.
   * @param isKeyword Whether the code stands for a keyword, and so starts with that text's first character in A.
   */
  call(address: number, textPointer?: number, isKeyword: boolean = false): this {
    const { machine } = this.parts;
    this.enter(address);
    if (textPointer !== undefined) machine.setWord(TEXT_POINTER, textPointer);
    if (isKeyword) readCharacter(machine, this.cpu, 0);
    return this;
  }

  [Symbol.iterator](): PlainTask {
    return this;
  }

  next(): IteratorResult<Wait, void> {
    const wait = this.run();
    return wait ? { done: false, value: wait } : { done: true, value: undefined };
  }

  callUnbroken(address: number): void {
    if (this.isRunning) this.unsupported('USR or & in a formula that machine code reads', 'NESTED CODE');
    this.enter(address);
    this.runUnbroken();
  }

  /** Stores a byte as machine code would. BASIC sees a change to its program or variables at `settle`. */
  write(address: number, byte: number): void {
    const { machine, program, storage } = this.parts;
    if (address >= PROGRAM_START && (program.holds(address) || storage.covers(address))) this.bus.beforeChange();
    if (this.isRunning && address < PROGRAM_START) this.cpu.write(address, byte);
    else machine.bus.write(address, byte);
  }

  /** Puts BASIC's variables in RAM, for a routine that reads memory as machine code would. */
  layOut(): void {
    this.bus.layOut();
  }

  /** Gives BASIC any changes to its program and variables. */
  settle(): void {
    if (this.bus.releaseBasic()) this.hasNewLines = true;
    if (this.isRunning) return this.bus.guardBasic();
    if (this.hasNewLines) this.parts.runtime.programPoked();
    this.hasNewLines = false;
  }

  /** Hands back to BASIC. */
  leave(): void {
    const { clock, machine } = this.parts;
    if (this.isRunning) this.wasCutShort = this.cpu.pc < ROM_START || this.wasCutShort;
    this.isRunning = false;
    this.routine = this.idleSince = this.bus.deadline = undefined;
    this.settle();
    machine.ticks.countByClock();
    if (machine.hasInterruptHook) clock.wakeAt(machine.via.irqAt);
  }

  private begin(): void {
    const { cpu } = this;
    cpu.s = STACK_AT_CALL;
    cpu.pc = BACK_TO_BASIC;
    cpu.d = cpu.i = this.wasCutShort = false;
    this.isRunning = true;
    this.settle();
  }

  private enter(address: number): void {
    const { parts, cpu } = this;
    const { machine } = parts;
    parts.storage.layOut(0, TEXT_POINTER);
    machine.catchUpWithScans();
    machine.ticks.countByInterrupts();
    machine.via.write(IFR, T1);
    this.begin();
    const inRegisters = address === READY_JUMP ? machine.model.rom.readyText : address >> 8;
    [cpu.a, cpu.y, cpu.c] = [inRegisters & 255, cpu.setNZ(inRegisters >> 8), false];
    cpu.call(address);
  }

  private runUnbroken(): void {
    this.bus.deadline = this.parts.clock.cycles + LONGEST_UNBROKEN_CYCLES;
    if (!this.run()) return;
    this.leave();
    this.unsupported('machine code that waits inside an interrupt or an FN', 'ENDLESS CODE');
  }

  /** Gives what to wait for, or nothing once the code has come back to BASIC. */
  private run(): Wait | undefined {
    let wait: Wait | undefined;
    try {
      while (!wait && this.cpu.pc !== BACK_TO_BASIC) wait = this.proceed();
      return wait;
    } finally {
      if (!wait) this.leave();
    }
  }

  private proceed(): Wait | undefined {
    const { cpu, bus } = this;
    const { clock, machine } = this.parts;
    let wait: Wait | undefined;
    const isBlocked = this.routine !== undefined || this.idleSince !== undefined;
    if (clock.cycles >= machine.via.irqAt && !cpu.i && !isBlocked) {
      clock.cycles += INTERRUPT_CYCLES;
      cpu.interrupt(false);
    } else if (this.isAtRoutine) wait = this.answer();
    else bus.execute();
    const isOutOfTime = clock.cycles >= bus.due && cpu.pc !== BACK_TO_BASIC;
    return wait ?? (isOutOfTime ? { forKey: false, until: clock.cycles } : undefined);
  }

  private get isAtRoutine(): boolean {
    const { pc } = this.cpu;
    if (pc >= ROM_START) return true;
    // We keep no code at these two addresses, so any that is there is the program's own.
    return (pc === NEXT_CHARACTER || pc === THIS_CHARACTER) && this.parts.machine.memory[pc] === 0;
  }

  /** Does the work of the routine that PC is at, or as much of it as can be done yet. */
  private answer(): Wait | undefined {
    const { cpu } = this;
    const { clock, machine } = this.parts;
    const startedAt = clock.cycles;
    const wasInterruptible = !cpu.i;
    let outcome = this.routine ?? this.routineAt(cpu.pc)(this.whole(), cpu);
    if (typeof outcome === 'object') {
      const progress = outcome.next();
      this.routine = progress.done ? undefined : outcome;
      if (!progress.done) return progress.value;
      outcome = progress.value;
    }
    if (outcome === 'awaitsKey' || outcome === 'awaitsTick') return this.idle(outcome === 'awaitsKey');
    clock.cycles += ROUTINE_CYCLES;
    if (wasInterruptible) machine.ticks.countSince(this.idleSince ?? startedAt);
    this.idleSince = undefined;
    if (outcome === 'abandons') cpu.pc = BACK_TO_BASIC;
    else if (outcome !== 'jumps') cpu.returnFromCall();
    return undefined;
  }

  /** The routine is tried again after each interrupt. Only a program's own handler is worth waking from a wait for a key. */
  private idle(forKey: boolean): Wait {
    const { clock, machine } = this.parts;
    const isWoken = !this.cpu.i && (!forKey || machine.hasInterruptHook);
    if (!this.cpu.i && !isWoken) {
      this.idleSince ??= clock.cycles;
      machine.ticks.serveUntilCounted();
    }
    return { forKey, until: isWoken ? machine.via.irqAt : Infinity };
  }

  private routineAt(address: number): Routine {
    let routine = this.routines.get(address);
    if (!routine) this.routines.set(address, (routine = this.findRoutine(address)));
    return routine;
  }

  private findRoutine(address: number): Routine {
    if (address < ROM_START)
      return ({ machine }, cpu) => readCharacter(machine, cpu, Number(address === NEXT_CHARACTER));
    if (address === COMMAND_TRAP) return obeyText;
    const entry = entriesOf(this.parts.machine.model.rom).get(address);
    if (entry) return ROUTINES[entry];
    const name = `#${hex(address, 4)}`;
    const other = otherRom(this.parts.machine.model.rom);
    if (entriesOf(other).has(address)) {
      this.parts.environment.notice(`${name} is a routine of the other Oric: try --dialect ${other.machine}`);
    }
    return this.unsupported(`the ROM routine at ${name}`, `ROM CALL ${name}`);
  }

  private jam(): never {
    const { pc } = this.cpu;
    const where = `#${hex(this.parts.machine.memory[pc], 2)} AT #${hex(pc, 4)}`;
    this.parts.environment.notice('the machine code has crashed: it met an opcode that stops a 6502');
    return fail({ message: `BAD OPCODE ${where}` });
  }

  private unsupported(needed: string, message: string): never {
    this.wasCutShort = true;
    this.parts.environment.unsupported(needed);
    return fail({ message });
  }
}
