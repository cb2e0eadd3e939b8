/** Turns the lists of instructions into a table by opcode. It is built when the first processor is. */
import { once } from 'es-toolkit';
import { opaque } from '#base/snapshot.ts';
import { instructionsOf386 } from './386.ts';
import { arithmetic } from './arithmetic.ts';
import { controlTransfer, processorControl } from './control.ts';
import { PREFIX, type Instruction, type Operation } from './instruction.ts';
import { shifts } from './shifts.ts';
import { stringManipulation } from './strings.ts';
import { dataTransfer } from './transfer.ts';

interface Form {
  readonly operate: Operation;
  readonly clocks: number;
  readonly memoryClocks: number;
  readonly isByte: boolean;
  readonly isPrefix: boolean;
  readonly needsMemory: boolean;
}

/** An opcode has one form, or if a mod-reg-r/m byte follows it, one for each value of the reg field. */
export type DecodingTable = readonly (readonly (Form | undefined)[] | undefined)[];

/** Where the opcodes that follow a byte of 0Fh start in the table. */
export const SECOND_PAGE = 0x100;
const REG_VALUES = 8;

const GROUPS = [
  dataTransfer,
  arithmetic,
  shifts,
  stringManipulation,
  controlTransfer,
  processorControl,
  instructionsOf386,
];

function opcodesOf(bits: string): number[] {
  if (!/[a-z]/.test(bits)) return [parseInt(bits, 2)];
  return ['0', '1'].flatMap((bit) => opcodesOf(bits.replace(/[a-z]/, bit)));
}

function enter(table: (Form | undefined)[][], [mnemonic, encoding, counts, operate]: Instruction): void {
  const [, page, bits = '', slash, reg, memory] = /^(0F )?(\w{8})( \/)?(\d)?(m)?/.exec(encoding) ?? [];
  const [clocks, memoryClocks] = typeof counts === 'number' ? [counts, counts] : counts;
  for (const opcode of opcodesOf(bits)) {
    const isByte = bits.includes('w') && (opcode & (0x80 >> bits.indexOf('w'))) === 0;
    const form = { operate, clocks, memoryClocks, isByte, isPrefix: mnemonic === PREFIX, needsMemory: !!memory };
    const forms = (table[(page ? SECOND_PAGE : 0) + opcode] ??= Array.from({ length: slash ? REG_VALUES : 1 }));
    if (reg) forms[Number(reg)] = form;
    else forms.fill(form);
  }
}

export const decodingTable = once((): DecodingTable => {
  const table: (Form | undefined)[][] = Array.from({ length: 2 * SECOND_PAGE });
  for (const instruction of GROUPS.flatMap((group) => group())) enter(table, instruction);
  return opaque(table);
});
