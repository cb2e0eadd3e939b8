/** Runs a program's machine code. Where it reaches the ROM, typein answers for the routine or stops. */
import { fail } from '../../core/errors.ts';
import type { Task } from '../../core/task.ts';
import { PROGRAM_START, ROM_START } from '../../machines/oric/addresses.ts';
import { Cpu } from '../../machines/oric/cpu/cpu.ts';
import { entriesOf, type RomEntry } from '../../machines/oric/rom-map.ts';
import { hex } from '../../machines/words.ts';
import type { OricBasic } from './basic.ts';
import { readCharacter, ROUTINES, type Routine } from './firmware.ts';
import { TEXT_POINTER } from './pointers.ts';

/** Stands for the place in BASIC that called. It lies among the processor's vectors, where no code is. */
const BACK_TO_BASIC = 0xffff;
const STACK_AT_CALL = 0xfe;
/** BASIC's two routines in page 0, which read the program's next character and its present one. */
const NEXT_CHARACTER = 0xe2;
const THIS_CHARACTER = 0xe8;
/** What any routine is taken to cost, besides what it adds itself. */
const ROUTINE_CYCLES = 30;
const INTERRUPT_CYCLES = 7;
/** For code that cannot be paused: an interrupt handler, or USR in the formula of an FN. */
const LONGEST_UNBROKEN_CYCLES = 10_000_000;

export class MachineCode {
  /** Whether code has been called and has not come back. */
  isRunning = false;
  private readonly cpu: Cpu;
  private readonly entries: Map<number, RomEntry>;
  /** Most code never looks at BASIC's variables, so they go into RAM only when it does. */
  private isLaidOut = false;
  private hasChangedBasic = false;

  constructor(private readonly basic: OricBasic) {
    this.entries = entriesOf(basic.machine.model.rom);
    this.cpu = new Cpu({ read: (address) => this.read(address), write: (address, byte) => this.write(address, byte) });
  }

  /** @param textPointer Where the code finds the program's text, if not at the statement's end. */
  *call(address: number, textPointer?: number): Task {
    this.enter(address, textPointer);
    yield* this.run(this.basic.clock);
  }

  callUnbroken(address: number): void {
    this.enter(address);
    this.runUnbroken();
  }

  /** Runs a program's own interrupt handler between two statements. */
  interrupt(): void {
    this.resetProcessor();
    this.cpu.interrupt(false);
    this.runUnbroken();
  }

  write(address: number, byte: number): void {
    const { machine, program, storage } = this.basic;
    if (!this.hasChangedBasic && address >= PROGRAM_START && (program.holds(address) || storage.covers(address))) {
      if (!this.isLaidOut) this.layOut();
      this.hasChangedBasic = true;
    }
    machine.write(address, byte);
  }

  /** Hands back to BASIC, with any changes to its program and variables. */
  leave(): void {
    if (this.hasChangedBasic) this.basic.storage.readBack();
    this.isRunning = this.isLaidOut = this.hasChangedBasic = false;
  }

  private resetProcessor(): void {
    const { cpu } = this;
    cpu.stackPointer = STACK_AT_CALL;
    cpu.counter = BACK_TO_BASIC;
    cpu.decimal = cpu.masked = false;
    this.isRunning = true;
  }

  private enter(address: number, textPointer?: number): void {
    const { basic, cpu } = this;
    this.resetProcessor();
    basic.storage.layOut(0, TEXT_POINTER);
    basic.machine.via.acknowledgeTick();
    [cpu.a, cpu.y, cpu.carry] = [address >> 8, cpu.tested(0), false];
    if (textPointer !== undefined) {
      basic.machine.setWord(TEXT_POINTER, textPointer);
      readCharacter(basic, cpu, 0);
    }
    cpu.call(address);
  }

  private runUnbroken(): void {
    if (this.run({ due: this.basic.clock.cycles + LONGEST_UNBROKEN_CYCLES }).next().done) return;
    this.leave();
    this.refuse('machine code that waits inside an interrupt or an FN', 'ENDLESS CODE');
  }

  private *run(limit: { readonly due: number }): Task {
    const { basic, cpu } = this;
    try {
      while (cpu.counter !== BACK_TO_BASIC) {
        if (this.isAtRoutine) yield* this.answer();
        else this.execute(limit);
        if (basic.clock.cycles >= limit.due && cpu.counter !== BACK_TO_BASIC) {
          yield { forKey: false, until: basic.clock.cycles };
        }
      }
    } finally {
      this.leave();
    }
  }

  private get isAtRoutine(): boolean {
    const { counter } = this.cpu;
    if (counter >= ROM_START) return true;
    // Nothing is stored there, unless a program has put code of its own.
    return (counter === NEXT_CHARACTER || counter === THIS_CHARACTER) && this.basic.machine.memory[counter] === 0;
  }

  /** Carries out instructions until the time is up or a routine of the firmware is reached. */
  private execute(limit: { readonly due: number }): void {
    const { cpu } = this;
    const { clock, machine } = this.basic;
    do {
      if (clock.cycles >= machine.via.interruptAt && !cpu.masked) {
        clock.cycles += machine.hasInterruptHook ? INTERRUPT_CYCLES : machine.model.cycles.tick;
        cpu.interrupt(false);
        continue;
      }
      const cycles = cpu.step();
      if (cycles === 0) {
        const where = `#${hex(machine.memory[cpu.counter], 2)} at #${hex(cpu.counter, 4)}`;
        this.refuse(`the undocumented 6502 opcode ${where}`, `BAD OPCODE ${where.toUpperCase()}`);
      }
      clock.cycles += cycles;
    } while (clock.cycles < limit.due && !this.isAtRoutine);
  }

  private *answer(): Task {
    const { basic, cpu } = this;
    const address = cpu.counter;
    basic.clock.cycles += ROUTINE_CYCLES;
    const outcome = this.routineAt(address)(basic, cpu);
    if (typeof outcome === 'object') yield* outcome;
    if (outcome === 'abandons') cpu.counter = BACK_TO_BASIC;
    else if (cpu.counter === address) cpu.returnFromCall();
  }

  private routineAt(address: number): Routine {
    if (address < ROM_START) return (basic, cpu) => readCharacter(basic, cpu, address === NEXT_CHARACTER ? 1 : 0);
    const entry = this.entries.get(address);
    const name = `#${hex(address, 4)}`;
    return entry ? ROUTINES[entry] : this.refuse(`the ROM routine at ${name}`, `ROM CALL ${name}`);
  }

  private refuse(needed: string, message: string): never {
    this.basic.environment.unsupported(needed);
    return fail({ message });
  }

  private read(address: number): number {
    if (!this.isLaidOut && address >= PROGRAM_START && this.basic.storage.covers(address)) this.layOut();
    return this.basic.machine.read(address);
  }

  private layOut(): void {
    const { machine, storage } = this.basic;
    const textPointer = machine.wordAt(TEXT_POINTER);
    storage.layOut();
    machine.setWord(TEXT_POINTER, textPointer);
    this.isLaidOut = true;
  }
}
