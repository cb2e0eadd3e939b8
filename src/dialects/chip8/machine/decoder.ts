/** From an opcode to its instruction in one look-up. Each variant's table is made when it is first needed. */
import { memoize } from 'es-toolkit';
import { opaque } from '#base/snapshot.ts';
import { Fault, MACHINE_CODE } from './fault.ts';
import { INSTRUCTIONS, type Instruction } from './instructions.ts';
import { VARIANTS, type VariantName } from './settings.ts';

const OPCODES = 0x10000;

/** By opcode. */
export type Decoder = readonly (Instruction | undefined)[];

/** An opcode's fields always lie side by side, so its forms are evenly spaced. */
function enter(table: (Instruction | undefined)[], instruction: Instruction): void {
  const { opcode, mask } = instruction;
  const fields = ~mask & 0xffff;
  const step = fields & -fields;
  if (step <= 1) table.fill(instruction, opcode, opcode + fields + 1);
  else for (let each = 0; each <= fields; each += step) table[opcode + each] = instruction;
}

export const decoderOf = memoize((variant: VariantName): Decoder => {
  const table = Array<Instruction | undefined>(OPCODES).fill(undefined);
  const { instructionsOf } = VARIANTS[variant];
  // A later row of the table takes its opcodes from an earlier one, as 00E0 does from 0NNN.
  for (const instruction of INSTRUCTIONS) if (instructionsOf.includes(instruction.origin)) enter(table, instruction);
  // Zeros are empty memory, and no call to machine code.
  table[0] = undefined;
  return opaque(table);
});

/** For an opcode that the machine cannot carry out: says whose instruction it is, if anyone's. */
export function foreignInstruction(opcode: number): Fault {
  const origin = decoderOf('xochip')[opcode]?.origin;
  if (origin === undefined) return new Fault('unknown instruction');
  if (origin === 'vip') return new Fault('machine code call', { lacking: MACHINE_CODE });
  return new Fault(`${VARIANTS[origin].title} instruction`, { variant: origin });
}
