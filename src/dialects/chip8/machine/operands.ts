/** The fields of an opcode. */

/** VF, which takes carries and collisions. */
export const FLAG = 0xf;

/** Where each operand lies. A long address is the word after the opcode. */
export const FIELDS = {
  Vx: { shift: 8, mask: 0xf },
  Vy: { shift: 4, mask: 0xf },
  nibble: { shift: 0, mask: 0xf },
  planes: { shift: 8, mask: 0xf },
  byte: { shift: 0, mask: 0xff },
  address: { shift: 0, mask: 0xfff },
  long: { shift: 0, mask: 0xffff },
} as const;

export type Field = keyof typeof FIELDS;

export function isField(operand: string): operand is Field {
  return Object.hasOwn(FIELDS, operand);
}

export function fieldOf(opcode: number, field: Field): number {
  return (opcode >> FIELDS[field].shift) & FIELDS[field].mask;
}

/** Those of the running instruction. One object serves every step, and works out only what is asked of it. */
export class Operands {
  opcode = 0;

  constructor(private readonly registers: Uint8Array) {}

  get x(): number {
    return (this.opcode >> 8) & 0xf;
  }

  get y(): number {
    return (this.opcode >> 4) & 0xf;
  }

  get vx(): number {
    return this.registers[this.x];
  }

  get vy(): number {
    return this.registers[this.y];
  }

  get nibble(): number {
    return this.opcode & 0xf;
  }

  get byte(): number {
    return this.opcode & 0xff;
  }

  get address(): number {
    return this.opcode & 0xfff;
  }
}
