/** An instruction, written as a line of the data sheet. */
import type { Intel8086 } from './cpu.ts';

export type Operation = (cpu: Intel8086, opcode: number) => void;

/**
 * The encoding gives the opcode's bits, where a letter stands for either value and `w` is 0 for a byte. Then `/r` says
 * that a mod-reg-r/m byte follows, `/m` that it must name memory, and `/4` or `/4m` that its reg field is that number.
 * The clocks are for an operand in a register and then in memory, without those for its address.
 */
export type Instruction = readonly [
  mnemonic: string,
  encoding: string,
  clocks: number | readonly [number, number],
  operate: Operation,
];

/** The mnemonic of a byte that only changes the instruction after it. */
export const PREFIX = 'prefix';

/** An opcode's `d` bit says that the reg field is the destination, and its `s` bit that a byte stands for a word. */
export const hasSecondBit = (opcode: number): boolean => (opcode & 2) !== 0;

/** For an operand that is a byte, where the encoding has no `w` to say so. */
export function ofByte(operate: Operation): Operation {
  return (cpu, opcode) => {
    cpu.size = 1;
    operate(cpu, opcode);
  };
}
