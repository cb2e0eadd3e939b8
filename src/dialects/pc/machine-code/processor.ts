/** Runs a program's 8086 code until it comes back to BASIC. At an interrupt's entry, typein answers for it. */
import { hex } from '#base/words.ts';
import { Intel8086 } from '#chips/8086/cpu.ts';
import { CS } from '#chips/8086/registers.ts';
import type { Wait } from '#engine/runtime/task.ts';
import { addressOf, readBytes } from '../hardware/bus.ts';
import { FIRST_ENTRY, FIRST_ROM, SYSTEM_SEGMENT, VECTORS, type FarPointer } from '../hardware/vectors.ts';
import type { Interrupts } from './interrupts.ts';
import { give, lack, nameRegisters, type Named, type Parts } from './service.ts';

const ENTRIES = addressOf(SYSTEM_SEGMENT, FIRST_ENTRY);
/** The return address of a call from BASIC. It follows the entries of the interrupts. */
const BACK_TO_BASIC = FIRST_ENTRY + VECTORS;
/** The machine's cycles are an XT's microseconds, and an XT ran at 4.77 MHz. */
const CLOCKS_IN_CYCLE = 4.77;
/** The limit, in cycles, for code that cannot be paused: an interrupt's handler, or USR in the formula of an FN. */
const LONGEST_UNBROKEN = 5_000_000;
/** A write to the display adapter takes as long on any PC. This is an estimate, for a fast card. */
const VIDEO_MEMORY = { first: 0xa0000, end: 0xc0000, byteSeconds: 150e-9 };
const INTERRUPTS_ON = 0x200;

/** Names the instruction that starts with these bytes. */
function nameOfOpcode([first, second]: Uint8Array): string {
  if ((first & 0xf8) === 0xd8) return `an 8087 (opcode ${hex(first, 2)}h)`;
  if (first === 0x67) return "a 386's 32-bit addresses (prefix 67h)";
  return `a processor with the instruction ${hex(first, 2)}h ${hex(second, 2)}h`;
}

export class Processor {
  readonly cpu: Intel8086;
  readonly registers: Named;
  isExecuting = false;
  /** The interrupt whose service is waiting. */
  private pending: number | undefined = undefined;
  private pausesUntil = 0;
  /** The clocks that have not yet made a whole cycle. */
  private clocks = 0;

  constructor(
    private readonly parts: Parts,
    private readonly interrupts: Interrupts,
  ) {
    const { bus, clock } = parts.machine;
    const waitStates = Math.floor(VIDEO_MEMORY.byteSeconds * clock.hertz * CLOCKS_IN_CYCLE);
    this.cpu = new Intel8086({
      peek: (address) => bus.peek(address),
      poke: (address, byte) => {
        if (address >= VIDEO_MEMORY.first && address < VIDEO_MEMORY.end) this.cpu.clocks += waitStates;
        bus.poke(address, byte);
      },
      input: (port) => bus.input(port),
      output: (port, byte) => bus.output(port, byte),
    });
    this.registers = nameRegisters(this.cpu);
  }

  /** Sets the registers, as if BASIC were about to call. The rest are 0. */
  prepare(registers: Partial<Named>): void {
    const { cpu } = this;
    cpu.general.fill(0);
    cpu.jumpFar(SYSTEM_SEGMENT, BACK_TO_BASIC);
    cpu.flags = INTERRUPTS_ON;
    give(this.registers, registers);
    this.pending = undefined;
    this.pausesUntil = 0;
  }

  /** BASIC pushed the routine's address and returned to it. Some routines find themselves by what that left behind. */
  call({ segment, offset }: FarPointer): void {
    const { cpu } = this;
    for (const word of [SYSTEM_SEGMENT, BACK_TO_BASIC, segment, offset]) cpu.push(word);
    cpu.returnFar();
  }

  /** Runs until `limit` is due. It gives what to wait for, or nothing once the code has come back to BASIC. */
  run(limit: { readonly due: number }): Wait | undefined {
    this.isExecuting = true;
    try {
      return this.execute(limit);
    } finally {
      this.isExecuting = false;
    }
  }

  runUnbroken(): void {
    if (this.run({ due: this.parts.clock.cycles + LONGEST_UNBROKEN }))
      lack(this.parts, 'machine code that waits inside an interrupt or an FN');
  }

  private execute(limit: { readonly due: number }): Wait | undefined {
    const { cpu } = this;
    const { clock } = this.parts;
    // The first instruction runs whatever the time, since a debugger keeps the clock always due.
    for (let isFirst = true; ; isFirst = false) {
      if (this.pending !== undefined) {
        const wait = this.interrupts.answer(this.pending, this.registers);
        if (wait && 'forKey' in wait) return wait;
        this.pending = undefined;
        this.pausesUntil = wait ? wait.endsAt : 0;
      }
      if (this.pausesUntil > 0 && clock.cycles < this.pausesUntil) return { forKey: false, until: this.pausesUntil };
      const address = addressOf(cpu.segments[CS], cpu.ip);
      if (address === ENTRIES + VECTORS) return undefined;
      if (!isFirst && clock.cycles >= limit.due) return { forKey: false, until: clock.cycles };
      // A vector that no driver has taken leads to address 0.
      if (address === 0) this.enterService(cpu.interruptType);
      else if (address >= ENTRIES && address < ENTRIES + VECTORS) this.enterService(address - ENTRIES);
      else if (address >= FIRST_ROM && this.parts.machine.bus.peek(address) === 0) this.refuseRom();
      else this.step();
    }
  }

  /** The return comes first, so that the flags which the service sets are the ones that the caller gets. */
  private enterService(type: number): void {
    this.cpu.returnFromInterrupt();
    this.pending = type;
  }

  /** Where typein keeps nothing of a ROM, it reads as 0. */
  private refuseRom(): never {
    const { cs } = this.registers;
    return lack(this.parts, `the ROM's code at ${hex(cs, 4)}:${hex(this.cpu.ip, 4)}`);
  }

  private step(): void {
    const { cpu, parts } = this;
    const clocks = cpu.step();
    if (clocks === 0) lack(parts, nameOfOpcode(readBytes(parts.machine.bus, cpu.segments[CS], cpu.ip, 2)));
    const cycles = Math.floor((this.clocks += clocks) / CLOCKS_IN_CYCLE);
    this.clocks -= cycles * CLOCKS_IN_CYCLE;
    // `spend` is quicker, but only setting the time refills the countdown.
    if (parts.clock.countdown[0] > 0) parts.clock.spend(cycles);
    else parts.clock.cycles += cycles;
  }
}
