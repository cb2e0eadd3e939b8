/** The ROM's routines for the tick, its three counters, the keys and the resets. */
import type { Mos6502 } from '#chips/6502/cpu.ts';
import { IER, IFR, ORB, T1 } from '#chips/6522.ts';
import { REGISTERS } from '#chips/ay-3-8912.ts';
import type { OricBasic } from '#dialects/oric/basic/basic.ts';
import { HIMEM_AT_BOOT } from '#dialects/oric/basic/pointers.ts';
import * as at from '#dialects/oric/hardware/addresses.ts';
import { characterAt } from '#dialects/oric/hardware/key-matrix.ts';
import { resetBasicJumps, resetSystemJumps } from '../boot.ts';
import { hasCapitals } from '../keys.ts';
import { PORT_B_AT_REST } from '../oric.ts';
import { addressOfEntry } from '../rom-map.ts';
import { ready } from './interpreter.ts';
import type { Outcome, Routines } from './routine.ts';
import { wordFormula } from './text.ts';

const COPY_BYTE_CYCLES = 18;
/** What a tick costs when it only counts. */
const COUNTING_CYCLES = 215;
const FREE_COUNTER_NUMBER = 2;
const MATRIX_ROWS = 8;

/** A is 0, 1 or 2. */
const counterFor = ({ a }: Mos6502): number => at.SCAN_COUNTER + ((2 * a) & 255);

/** BASIC's costs already have the tick in them, so it takes time and counts only while machine code has the processor. */
function tick({ machine, clock }: OricBasic): void {
  if (!machine.ticks.isCountedByInterrupts) return;
  const scans = machine.wordAt(at.SCAN_COUNTER) <= 1;
  machine.ticks.count(1);
  clock.cycles += COUNTING_CYCLES + (scans ? machine.endKeyScan() : 0);
}

function setCounter({ machine }: OricBasic, cpu: Mos6502): void {
  machine.setWord(counterFor(cpu), cpu.y | (cpu.x << 8));
  cpu.i = false;
}

function delay(basic: OricBasic, cpu: Mos6502): Outcome {
  setCounter(basic, cpu);
  cpu.pc = addressOfEntry(basic.machine.model.rom, 'awaitCounter');
  return 'jumps';
}

export function startTick({ machine }: OricBasic, cpu: Mos6502): void {
  machine.ticks.start();
  machine.ticks.resetCounters();
  cpu.i = false;
}

function resetScreen(basic: OricBasic, cpu: Mos6502): void {
  const { machine } = basic;
  machine.resetVia();
  startTick(basic, cpu);
  machine.sound.silence();
  machine.modes.reset();
}

function restartBasic(basic: OricBasic): Outcome {
  const { machine, program } = basic;
  basic.machineCode.settle();
  machine.modes.isGrabbed = false;
  machine.setWord(at.HIMEM_POINTER, basic.version.himem);
  machine.setWord(HIMEM_AT_BOOT, basic.version.himem);
  resetBasicJumps(machine.bus, machine.model.rom);
  machine.screen.clear();
  program.resetStart();
  program.replace([]);
  basic.runtime.programReplaced();
  return ready(basic);
}

/** Gives whether there was a key. N is set if there was. */
function takeKey({ machine }: OricBasic, cpu: Mos6502): boolean {
  const code = machine.keys.takeLatest();
  cpu.a = cpu.setNZ(code ?? 0);
  cpu.n = code !== undefined;
  return cpu.n;
}

/** X has a 0 for each column to look at. A gets #80 and the row of a key that is down there, or else 0. */
function testColumns({ machine }: OricBasic, cpu: Mos6502): void {
  machine.writeSoundRegister(REGISTERS.port, cpu.x);
  const rows = Array.from({ length: MATRIX_ROWS }, (_, step) => (cpu.a - step) & (MATRIX_ROWS - 1));
  const row = rows.find((each) => machine.keys.columnsDown(each) & ~cpu.x);
  machine.via.write(ORB, PORT_B_AT_REST | (row ?? rows[MATRIX_ROWS - 1]));
  cpu.a = cpu.setNZ(row === undefined ? 0 : 0x80 | row);
}

function findKey({ machine, clock }: OricBasic): void {
  machine.ticks.count(0);
  machine.keys.scan();
  clock.cycles += machine.endKeyScan();
}

export const SYSTEM_ROUTINES = {
  interrupt(basic, cpu) {
    const { via, model } = basic.machine;
    if (via.read(IFR) & T1) tick(basic);
    via.write(IFR, T1);
    cpu.pc = model.rom.interruptExit;
    return 'jumps';
  },
  tick,
  stopTick: ({ machine }) => machine.via.write(IER, T1),
  startTick,
  resetVia: ({ machine }) => machine.resetVia(),
  clearCounters: ({ machine }) => void machine.memory.fill(0, at.SCAN_COUNTER, at.FREE_COUNTER + 2),
  readCounter({ machine }, cpu) {
    const count = machine.wordAt(counterFor(cpu));
    [cpu.x, cpu.y, cpu.i] = [count >> 8, count & 255, false];
  },
  setCounter,
  delay,
  WAIT(basic, cpu) {
    wordFormula(basic, cpu);
    [cpu.a, cpu.x] = [FREE_COUNTER_NUMBER, cpu.a];
    return delay(basic, cpu);
  },
  awaitCounter({ machine }, cpu) {
    if (machine.wordAt(counterFor(cpu)) !== 0) return 'awaitsTick';
    cpu.x = cpu.y = cpu.setNZ(0);
    return undefined;
  },
  copyMemory({ machine, clock }, cpu) {
    const [from, to, length] = [0, 2, 4].map((offset) => machine.wordAt(machine.model.rom.copyArguments + offset));
    for (let index = 0; index < length; index++) cpu.write((to + index) & 0xffff, cpu.read((from + index) & 0xffff));
    clock.cycles += COPY_BYTE_CYCLES * length;
  },

  resetScreen,
  restartBasic,
  warmReset(basic, cpu) {
    resetScreen(basic, cpu);
    return ready(basic);
  },
  coldReset(basic, cpu) {
    resetSystemJumps(basic.machine.bus, basic.machine.model.rom);
    resetScreen(basic, cpu);
    return restartBasic(basic);
  },

  takeKey: (basic, cpu) => void takeKey(basic, cpu),
  waitForKey(basic, cpu) {
    if (!takeKey(basic, cpu)) return 'awaitsKey';
    cpu.setNZ(cpu.a);
    return undefined;
  },
  readKeyboard(basic, cpu) {
    findKey(basic);
    const code = basic.machine.keys.takeLatest();
    cpu.x = cpu.setNZ(code === undefined ? basic.machine.memory[at.KEY_DOWN] & 0x7f : code | 0x80);
  },
  findKey,
  decodeKey({ machine: { memory } }, cpu) {
    const chord = { key: memory[at.KEY_DOWN], modifier: memory[at.MODIFIER_DOWN] };
    cpu.a = cpu.setNZ(chord.key < 0x80 ? chord.key : 0x80 | characterAt(chord, hasCapitals(memory)));
  },
  testColumns,
} satisfies Routines;
