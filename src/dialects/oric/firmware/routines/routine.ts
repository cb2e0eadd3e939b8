/**
 * What a stand-in for a ROM routine is. Each leaves the registers and memory that its callers go on to use, as runs of
 * the ROMs showed them, and leaves out the scratch values that the original happened to leave behind.
 */
import { bytesToString } from '#base/charset.ts';
import type { Mos6502 } from '#chips/6502/cpu.ts';
import type { OricBasic } from '#dialects/oric/basic/basic.ts';
import { TEXT_POINTER } from '#dialects/oric/basic/pointers.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import { CODES } from '../codes.ts';
import type { Oric } from '../oric.ts';
import type { RomEntry } from '../rom-entries.ts';

/**
 * With no outcome, an RTS follows. `jumps` says that the routine has set PC, and `abandons` goes straight back to
 * BASIC. A routine that awaits a key or a tick is called again when there may be one.
 */
export type Outcome = void | 'jumps' | 'abandons' | 'awaitsKey' | 'awaitsTick';

export type Routine = (basic: OricBasic, cpu: Mos6502) => Outcome | Task<Outcome>;

/** Those of one kind. `index.ts` makes sure that every entry has one. */
export type Routines = Partial<Record<RomEntry, Routine>>;

/** Where many routines leave a whole number, and the one that the line search and the tape use. */
export const WHOLE_NUMBER = 0x33;
/** #C8 is ELSE. */
const STATEMENT_ENDS = "\0:'\xc8";
const LONGEST_TEXT = 255;

/** Most routines take an address with its low byte in A and its high byte in Y. */
export const addressInAY = ({ a, y }: Mos6502): number => a | (y << 8);

/** The text at an address, up to its zero. */
export function textAt({ memory }: Oric, address: number): Bytes {
  return bytesToString(memory.subarray(address, address + LONGEST_TEXT)).split('\0')[0];
}

/** BASIC's CHRGET: A gets the next character that is no space. C is clear for a digit, and Z is set at a statement's end. */
export function readCharacter(oric: Oric, cpu: Mos6502, step: number): void {
  let pointer = (oric.wordAt(TEXT_POINTER) + step) & 0xffff;
  while (oric.memory[pointer] === CODES.space) pointer++;
  oric.setWord(TEXT_POINTER, pointer);
  cpu.a = cpu.setNZ(oric.memory[pointer]);
  const character = String.fromCharCode(cpu.a);
  cpu.c = !/\d/.test(character);
  cpu.z = STATEMENT_ENDS.includes(character);
}

export function routinesFor<Name extends string>(
  names: readonly Name[],
  run: (basic: OricBasic, name: Name) => void,
): Record<Name, Routine> {
  const entries = names.map((name): [Name, Routine] => [name, (basic) => run(basic, name)]);
  return Object.fromEntries(entries) as Record<Name, Routine>;
}
