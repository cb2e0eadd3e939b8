/** What stops a program: an instruction that the VIP's interpreter cannot carry out. */
import { hex } from '#base/words.ts';

export class Fault extends Error {
  /** @param lacking What the program would need in order to go on. */
  constructor(
    message: string,
    readonly lacking?: string,
  ) {
    super(message);
  }
}

const EXTENSIONS = [
  { name: 'SUPER-CHIP', opcodes: /00C.|00F[B-F]|F.30|F.[78]5/ },
  { name: 'XO-CHIP', opcodes: /00D.|5..[23]|F00[02]|F.01|F.3A/ },
];

/** Says whose instruction this is, if anyone's. */
export function foreignInstruction(opcode: number): Fault {
  const digits = hex(opcode, 4);
  const extension = EXTENSIONS.find(({ opcodes }) => opcodes.test(digits));
  if (extension) return new Fault(`${extension.name} instruction`, extension.name);
  const callsMachineCode = opcode > 0 && opcode < 0x1000;
  return callsMachineCode ? new Fault('machine code call', 'RCA 1802 machine code') : new Fault('unknown instruction');
}
