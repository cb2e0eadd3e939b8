/**
 * What QBasic's programmers took from the 386: 32-bit operands, FS and GS, long conditional jumps and a few handy
 * instructions. Each has the clocks of its nearest kin on the 8086.
 * Left out: 32-bit addresses (prefix 67h), bit tests and scans, double shifts, and all of protected mode.
 */
import { multiplyIntoRegister } from './arithmetic.ts';
import { holds, jumpIf } from './control.ts';
import type { Intel8086 } from './cpu.ts';
import { ofByte, PREFIX, type Instruction } from './instruction.ts';
import { FS, GS, signExtended } from './registers.ts';
import { loadPointer, popSegment, pushSegment } from './transfer.ts';

/** The operand is a byte or a word, as the opcode's lowest bit says, and the register is wider. */
function extend(cpu: Intel8086, opcode: number, isSigned: boolean): void {
  cpu.size = opcode & 1 ? 2 : 1;
  cpu.set(cpu.reg, isSigned ? signExtended(cpu.operand, cpu.size) : cpu.operand, cpu.wordSize);
}

export const instructionsOf386 = (): Instruction[] => [
  [PREFIX, '01100110', 2, (cpu) => (cpu.wordSize = 4)],
  [PREFIX, '01100100', 2, (cpu) => (cpu.override = FS)],
  [PREFIX, '01100101', 2, (cpu) => (cpu.override = GS)],
  ['PUSH', '0F 10100000', 10, pushSegment(FS)],
  ['PUSH', '0F 10101000', 10, pushSegment(GS)],
  ['POP', '0F 10100001', 8, popSegment(FS)],
  ['POP', '0F 10101001', 8, popSegment(GS)],
  ['LFS', '0F 10110100 /m', 16, loadPointer(FS)],
  ['LGS', '0F 10110101 /m', 16, loadPointer(GS)],
  ['Jcc', '0F 1000cccc', 4, (cpu, opcode) => jumpIf(cpu, holds(cpu, opcode), cpu.size)],
  ['SETcc', '0F 1001cccc /r', [4, 10], ofByte((cpu, opcode) => (cpu.operand = +holds(cpu, opcode)))],
  ['MOVZX', '0F 1011011x /r', [2, 8], (cpu, opcode) => extend(cpu, opcode, false)],
  ['MOVSX', '0F 1011111x /r', [2, 8], (cpu, opcode) => extend(cpu, opcode, true)],
  ['IMUL', '0F 10101111 /r', [24, 31], (cpu) => multiplyIntoRegister(cpu, cpu.register)],
];
