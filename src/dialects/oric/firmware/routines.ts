/** What typein does in place of each ROM routine that machine code may call. */
import { bytesToString } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { signed } from '#base/words.ts';
import type { Mos6502 } from '#chips/6502/cpu.ts';
import { IER, IFR, T1 } from '#chips/6522.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import { waitForKey, type Task } from '#engine/runtime/task.ts';
import { random } from '#numbers/oric-random.ts';
import { fromBytes, round, toBytes } from '#numbers/oric-real.ts';
import type { OricBasic } from '../basic/basic.ts';
import { DISP_TYPE_MISMATCH } from '../basic/errors.ts';
import { HIMEM_AT_BOOT, PLOT_ROW_ADDRESS, TEXT_POINTER } from '../basic/pointers.ts';
import type { OricProgram } from '../basic/program.ts';
import { LONGEST_STRING, wholeBetween } from '../basic/types.ts';
import { cellAddress, HIMEM_POINTER, RANDOM_SEED } from '../hardware/addresses.ts';
import { CODES } from './codes.ts';
import { COMMAND_NAMES, obey } from './commands.ts';
import type { Oric } from './oric.ts';
import type { RomEntry } from './rom-map.ts';
import { EFFECT_NAMES } from './sound.ts';

/** Where USR and & find their argument and leave their result: a real with its leading 1, then its sign. */
const ACCUMULATOR = 0xd0;
const ACCUMULATOR_SIGN = 0xd5;
const WHOLE_NUMBER = 0x33;
/** #C8 is ELSE. */
const STATEMENT_ENDS = "\0:'\xc8";

/** The parts of BASIC that the routines act on. */
export type BasicParts = CoreParts<Oric, OricProgram> & Pick<OricBasic, 'console' | 'stack' | 'storage'>;

/** After a routine comes an RTS, unless the routine has changed PC, or gives `abandons` to go straight back to BASIC. */
export type Routine = (basic: BasicParts, cpu: Mos6502) => void | 'abandons' | Task;

export function readAccumulator(memory: Uint8Array): number {
  const [exponent, high, ...rest] = memory.subarray(ACCUMULATOR, ACCUMULATOR_SIGN);
  return fromBytes([exponent, (high & 0x7f) | (memory[ACCUMULATOR_SIGN] & 0x80), ...rest]);
}

export function setAccumulator(memory: Uint8Array, value: number): void {
  memory.set(toBytes(-Math.abs(round(value))), ACCUMULATOR);
  memory[ACCUMULATOR_SIGN] = value < 0 ? 255 : 0;
}

export function enterHires({ machine }: BasicParts): void {
  if (machine.modes.isGrabbed) fail(DISP_TYPE_MISMATCH);
  machine.modes.hires();
}

/** BASIC's CHRGET: A gets the next character that is no space. C is clear for a digit, and Z is set at a statement's end. */
export function readCharacter({ machine }: BasicParts, cpu: Mos6502, step: number): void {
  let pointer = machine.wordAt(TEXT_POINTER) + step;
  while (machine.memory[pointer] === CODES.space) pointer++;
  machine.setWord(TEXT_POINTER, pointer);
  cpu.a = cpu.setNZ(machine.memory[pointer]);
  const character = String.fromCharCode(cpu.a);
  cpu.c = !/\d/.test(character);
  cpu.z = STATEMENT_ENDS.includes(character);
}

/** The text that A and Y point to, up to its zero. */
function textFor({ machine }: BasicParts, { a, y }: Mos6502): string {
  const start = a | (y << 8);
  return bytesToString(machine.memory.subarray(start, start + LONGEST_STRING)).split('\0')[0];
}

function ready(basic: BasicParts): 'abandons' {
  basic.stack.cutAt(0);
  basic.runtime.halt();
  return 'abandons';
}

function resetScreen({ machine }: BasicParts): void {
  machine.ticks.start();
  machine.sound.silence();
  machine.modes.reset();
}

function routinesFor<Name extends RomEntry>(
  names: Name[],
  run: (oric: Oric, name: Name) => void,
): Record<Name, Routine> {
  const entries = names.map((name): [Name, Routine] => [name, ({ machine }) => run(machine, name)]);
  return Object.fromEntries(entries) as Record<Name, Routine>;
}

export const ROUTINES: Readonly<Record<RomEntry, Routine>> = {
  ...routinesFor(COMMAND_NAMES, obey),
  ...routinesFor(EFFECT_NAMES, ({ sound }, name) => sound.play(name)),
  writeSoundRegister: ({ machine }, { a, x }) => machine.ay.write(a, x),

  CLS: ({ machine }) => machine.screen.clear(),
  TEXT: ({ machine }) => machine.modes.text(),
  HIRES: enterHires,
  lores0: ({ machine }) => machine.modes.lores(0),
  lores1: ({ machine }) => machine.modes.lores(1),
  rowAddress: ({ machine }, { a }) => machine.setWord(PLOT_ROW_ADDRESS, cellAddress(0, a)),
  // Here the video chip draws the cursor, and memory never holds it.
  drawCursor() {},
  fonts: ({ machine }) => machine.modes.restoreFonts(),
  mosaicFont: ({ machine }) => machine.modes.restoreMosaicFont(),
  showX: ({ console }, { x }) => console.print(String.fromCharCode(x)),
  printA: ({ console }, { a }) => console.print(String.fromCharCode(a)),
  printText: (basic, cpu) => basic.console.print(textFor(basic, cpu)),
  printWord: ({ console }, { a, x }) => console.print(console.format((a << 8) | x)),
  newLine: ({ console }) => console.newLine(),
  showStatus(basic, cpu) {
    const text = textFor(basic, cpu);
    if (basic.machine.screen.showStatus(cpu.x, text)) cpu.x = (cpu.x + text.length) & 255;
  },

  takeKey({ machine }, cpu) {
    const code = machine.keys.takeLatest();
    cpu.a = cpu.setNZ(code ?? 0);
    cpu.n = code !== undefined;
  },
  *waitForKey({ machine }, cpu) {
    cpu.a = cpu.setNZ(yield* waitForKey(() => machine.keys.takeLatest()));
  },

  realToWord({ machine }, cpu) {
    const word = wholeBetween(0, 65535, readAccumulator(machine.memory));
    machine.setWord(WHOLE_NUMBER, word);
    [cpu.a, cpu.y] = [word >> 8, word & 255];
  },
  wordToReal: ({ machine }, { a, y }) => setAccumulator(machine.memory, signed((a << 8) | y)),
  random: ({ machine: { memory } }) => setAccumulator(memory, random(memory.subarray(RANDOM_SEED), 1)),

  stopTick: ({ machine }) => machine.via.write(IER, T1),
  startTick: ({ machine }) => machine.ticks.start(),
  interrupt({ machine }, cpu) {
    machine.via.write(IFR, T1);
    cpu.pc = machine.model.rom.interruptExit;
  },

  illegalQuantity: () => fail('illegalQuantity'),
  ready,
  resetScreen,
  warmReset(basic) {
    resetScreen(basic);
    return ready(basic);
  },
  coldReset(basic) {
    const { machine, program } = basic;
    resetScreen(basic);
    machine.modes.isGrabbed = false;
    machine.setWord(HIMEM_POINTER, machine.wordAt(HIMEM_AT_BOOT));
    program.replace([]);
    basic.runtime.programReplaced();
    return ready(basic);
  },
};
