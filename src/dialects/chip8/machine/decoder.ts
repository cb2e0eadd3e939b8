/** From an opcode to its instruction in one look-up. Each variant's table is made when it is first needed. */
import { OPAQUE } from '#base/snapshot.ts';
import { Fault, MACHINE_CODE } from './fault.ts';
import { INSTRUCTIONS, type Instruction } from './instructions.ts';
import { VARIANTS, type VariantName } from './settings.ts';

const OPCODES = 0x10000;
const BY_NUMBER = [undefined, ...INSTRUCTIONS];

export class Decoder {
  readonly [OPAQUE] = true;
  /** Each opcode's place in `BY_NUMBER`. */
  private readonly numbers = new Uint8Array(OPCODES);

  constructor(variant: VariantName) {
    const { instructionsOf } = VARIANTS[variant];
    // A later row of the table takes its opcodes from an earlier one, as 00E0 does from 0NNN.
    for (const [row, instruction] of INSTRUCTIONS.entries()) {
      if (instructionsOf.includes(instruction.origin)) this.enter(instruction, row + 1);
    }
    // Zeros are empty memory, and no call to machine code.
    this.numbers[0] = 0;
  }

  decode(opcode: number): Instruction | undefined {
    return BY_NUMBER[this.numbers[opcode]];
  }

  /** An opcode's fields always lie side by side, so its forms are evenly spaced. */
  private enter({ opcode, mask }: Instruction, number: number): void {
    const fields = ~mask & 0xffff;
    const step = fields & -fields;
    if (step <= 1) this.numbers.fill(number, opcode, opcode + fields + 1);
    else for (let each = 0; each <= fields; each += step) this.numbers[opcode + each] = number;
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
