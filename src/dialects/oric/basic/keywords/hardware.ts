/** Memory and the timer. */
import { FREE_COUNTER } from '#dialects/oric/hardware/addresses.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { sleepUntil, type Task } from '#engine/runtime/task.ts';
import { define, type OricBasic } from '../basic.ts';
import { waitForEver } from '../for-ever.ts';
import { address, byte, INTEGER, word } from '../types.ts';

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

export const hardwareKeywords: Keyword<OricBasic>[] = [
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
