/** Reading and writing memory, how much of it BASIC has, and the timer that WAIT counts in it. */
import { fail } from '#base/errors.ts';
import {
  FREE_COUNTER,
  HIMEM_POINTER,
  HIRES_FONT,
  PROGRAM_START,
  TEXT_FONT,
} from '#dialects/oric/hardware/addresses.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { sleepUntil, type Task } from '#engine/runtime/task.ts';
import { define, type OricBasic } from '../basic.ts';
import { DISP_TYPE_MISMATCH } from '../errors.ts';
import { waitForEver } from '../for-ever.ts';
import { HIMEM_AT_BOOT } from '../pointers.ts';
import { address, byte, INTEGER, numberOrString, REAL, word } from '../types.ts';

function highestHimem({ machine }: OricBasic): number {
  return machine.wordAt(HIMEM_AT_BOOT) - 1 + (machine.modes.isGrabbed ? TEXT_FONT - HIRES_FONT : 0);
}

function setHimem(basic: OricBasic, top: number): void {
  basic.machine.setWord(HIMEM_POINTER, top);
  basic.runtime.clear();
}

function setGrabbed(basic: OricBasic, isGrabbed: boolean): void {
  basic.machine.modes.isGrabbed = isGrabbed;
  setHimem(basic, highestHimem(basic));
}

/** Counts the timer's interrupts in #276. A program's own handler gets each of them. */
function* wait(basic: OricBasic, count: number): Task {
  const { clock, machine } = basic;
  if (count > 0 && machine.ticks.isStopped) yield* waitForEver(basic, 'WAIT never ends while the timer is stopped');
  const end = count > 0 ? machine.ticks.after(count) : 0;
  while (machine.hasInterruptHook && machine.via.irqAt < end) {
    yield* sleepUntil(clock, Math.max(machine.via.irqAt, clock.cycles + 1));
    if (clock.cycles >= end) break;
  }
  clock.cycles = Math.max(clock.cycles, end);
  machine.setWord(FREE_COUNTER, 0);
}

export const memoryKeywords: Keyword<OricBasic>[] = [
  define.function({
    name: 'FRE',
    syntax: 'FRE(0)',
    help: 'The number of free bytes, once the strings that are no longer used have been cleared away.',
    example: '10 PRINT FRE(0)',
    cost: 2000,
    takes: [numberOrString],
    gives: REAL,
    run({ storage: { heap } }) {
      heap.collectGarbage();
      return heap.freeBytes & 0xffff;
    },
  }),
  define.statement({
    name: 'HIMEM',
    syntax: 'HIMEM address',
    help: 'Keeps BASIC below an address, to leave room for machine code or data. It forgets all variables.',
    example: '10 HIMEM #8000:PRINT FRE(0)',
    cost: 500,
    takes: [address],
    run(basic, top) {
      if (top >> 8 < PROGRAM_START >> 8 || top > highestHimem(basic)) fail('outOfMemory');
      setHimem(basic, top);
    },
  }),
  define.statement({
    name: 'GRAB',
    help: "Gives the picture's memory to BASIC, so that HIRES cannot be used. It forgets all variables.",
    example: '10 GRAB:PRINT FRE(0)',
    cost: 400,
    run: (basic) => (basic.machine.modes.allowsDrawing ? fail(DISP_TYPE_MISMATCH) : setGrabbed(basic, true)),
  }),
  define.statement({
    name: 'RELEASE',
    help: 'Gives back the memory that GRAB took. It forgets all variables.',
    example: '10 GRAB:RELEASE:HIRES',
    cost: 400,
    run: (basic) => setGrabbed(basic, false),
  }),
  define.statement({
    name: 'POKE',
    syntax: 'POKE address, byte',
    help: 'Stores a byte in memory.',
    example: '10 POKE 48000,65',
    cost: 400,
    takes: [address, byte],
    run: (basic, at, value) => basic.ram.poke(at, value),
  }),
  define.function({
    name: 'PEEK',
    syntax: 'PEEK(address)',
    help: 'The byte at an address.',
    example: '10 PRINT PEEK(48040)',
    cost: 1000,
    takes: [address],
    gives: INTEGER,
    run: (basic, at) => basic.ram.peek(at),
  }),
  define.statement({
    name: 'DOKE',
    syntax: 'DOKE address, number',
    help: 'Stores a number up to 65535 in two bytes, the low one first.',
    example: '10 DOKE 48000,#4948',
    cost: 400,
    takes: [address, word],
    run(basic, at, value) {
      basic.ram.poke(at, value & 255);
      basic.ram.poke((at + 1) & 0xffff, value >> 8);
    },
  }),
  define.function({
    name: 'DEEK',
    syntax: 'DEEK(address)',
    help: 'The number in two bytes, the low one first.',
    example: '10 PRINT DEEK(#276)',
    cost: 1000,
    takes: [address],
    gives: INTEGER,
    run: (basic, at) => basic.ram.peek((at + 1) & 0xffff) * 256 + basic.ram.peek(at),
  }),
  define.statement({
    name: 'WAIT',
    syntax: 'WAIT ticks',
    help: 'Pauses for so many hundredths of a second.',
    example: '10 WAIT 50',
    cost: 300,
    takes: [word],
    wait,
  }),
];
