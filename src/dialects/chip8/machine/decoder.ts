/** From an opcode to its instruction in one look-up. Each variant's table is made when it is first needed. */
import { OPAQUE } from '#base/snapshot.ts';
import { Fault, MACHINE_CODE } from './fault.ts';
import { INSTRUCTIONS, type Instruction } from './instructions.ts';
import { VARIANTS, type VariantName } from './settings.ts';

const OPCODES = 0x10000;

export class Decoder {
  readonly [OPAQUE] = true;
  readonly table = Array<Instruction | undefined>(OPCODES).fill(undefined);

  constructor(variant: VariantName) {
    const { instructionsOf } = VARIANTS[variant];
    // A later row of the table takes its opcodes from an earlier one, as 00E0 does from 0NNN.
    for (const instruction of INSTRUCTIONS) {
      if (instructionsOf.includes(instruction.origin)) this.enter(instruction);
    }
    // Zeros are empty memory, and no call to machine code.
    this.table[0] = undefined;
  }

  decode(opcode: number): Instruction | undefined {
    return this.table[opcode];
  }

  /** An opcode's fields always lie side by side, so its forms are evenly spaced. */
  private enter(instruction: Instruction): void {
    const { opcode, mask } = instruction;
    const fields = ~mask & 0xffff;
    const step = fields & -fields;
    if (step <= 1) this.table.fill(instruction, opcode, opcode + fields + 1);
    else for (let each = 0; each <= fields; each += step) this.table[opcode + each] = instruction;
  }
}

const decoders = new Map<VariantName, Decoder>();

export function decoderOf(variant: VariantName): Decoder {
  const decoder = decoders.get(variant) ?? new Decoder(variant);
  decoders.set(variant, decoder);
  return decoder;
}

/** For an opcode that the machine cannot carry out: says whose instruction it is, if anyone's. */
export function foreignInstruction(opcode: number): Fault {
  const origin = decoderOf('xochip').decode(opcode)?.origin;
  if (origin === undefined) return new Fault('unknown instruction');
  if (origin === 'vip') return new Fault('machine code call', { lacking: MACHINE_CODE });
  return new Fault(`${VARIANTS[origin].title} instruction`, { variant: origin });
}
