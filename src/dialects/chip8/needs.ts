import type { Computer } from '#engine/computer.ts';
import { survey } from './assembler/survey.ts';
import { foreignInstruction } from './machine/fault.ts';
import { PROGRAM_START } from './machine/memory.ts';

/** Whose instructions the paths through a loaded program come to. */
export function needsOf(computer: Computer): string[] {
  const memory = computer.memory?.() ?? new Uint8Array();
  const { code, deadEnds } = survey(memory.subarray(PROGRAM_START));
  const systemCalls = [...code].flatMap(([at, { instruction }]) => (instruction.pattern === '0NNN' ? at : []));
  const opcodes = [...systemCalls, ...deadEnds].map((at) => (memory[at] << 8) | memory[at + 1]);
  return [...new Set(opcodes.flatMap((opcode) => foreignInstruction(opcode).lacking ?? []))];
}
