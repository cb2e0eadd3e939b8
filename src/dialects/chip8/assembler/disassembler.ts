/** Bytes into assembly text that gives the same bytes back. */
import { hex } from '#base/words.ts';
import { SPRITE_WIDTH } from '../machine/frame-buffer.ts';
import { PROGRAM_START } from '../machine/memory.ts';
import { fieldOf, isField } from '../machine/operands.ts';
import type { VariantName } from '../machine/settings.ts';
import { survey, type Code, type Survey } from './survey.ts';

const INDENT = ' '.repeat(8);
const STATEMENT_WIDTH = 26;
const BYTES_A_LINE = 4;

/** An instruction, which has an opcode, or some data. */
interface Row {
  readonly address: number;
  readonly label?: string;
  readonly text: string;
  readonly opcode?: number;
}

export class Disassembler {
  private readonly survey: Survey;
  private readonly end: number;
  /** The addresses at which an instruction or a byte of data starts. */
  private readonly starts = new Set<number>();
  private readonly labelled = new Set<number>();

  constructor(
    private readonly program: Uint8Array,
    variant: VariantName,
    entries?: readonly number[],
  ) {
    this.survey = survey(program, variant, entries);
    this.end = PROGRAM_START + program.length;
    const { code } = this.survey;
    for (let at = PROGRAM_START; at < this.end; at += code.get(at)?.instruction.size ?? 1) this.starts.add(at);
    for (const { target } of code.values()) if (target !== undefined) this.labelled.add(this.startOf(target));
  }

  rows(): Row[] {
    const rows: Row[] = [];
    for (let address = PROGRAM_START; address < this.end;) {
      const { text, size } = this.statementAt(address);
      const label = this.labelled.has(address) ? this.labelOf(address) : undefined;
      rows.push({ address, label, text, opcode: this.survey.code.get(address)?.opcode });
      address += size;
    }
    return rows;
  }

  private statementAt(address: number): { text: string; size: number } {
    const { code, spriteRows } = this.survey;
    const found = code.get(address);
    if (found) return { text: this.instruction(found), size: found.instruction.size };
    const offset = address - PROGRAM_START;
    if (spriteRows.has(address)) {
      const bits = this.program[offset].toString(2).padStart(SPRITE_WIDTH, '0');
      return { text: bits.replaceAll('0', '.').replaceAll('1', '#'), size: 1 };
    }
    const goesOn = (at: number): boolean =>
      at < this.end && ![code, spriteRows, this.labelled].some((each) => each.has(at));
    let size = 1;
    while (size < BYTES_A_LINE && goesOn(address + size)) size++;
    const bytes = Array.from(this.program.subarray(offset, offset + size), (byte) => `0x${hex(byte, 2)}`);
    return { text: `DB   ${bytes.join(', ')}`, size };
  }

  private instruction({ opcode, instruction, target }: Code): string {
    const operands = instruction.operands.map((kind) => {
      if (!isField(kind)) return kind;
      const value = fieldOf(opcode, kind);
      if (target !== undefined) return this.reference(target);
      if (kind === 'byte') return `0x${hex(value, 2)}`;
      return kind === 'Vx' || kind === 'Vy' ? `V${hex(value)}` : String(value);
    });
    return `${instruction.mnemonic.padEnd(4)} ${operands.join(', ')}`.trimEnd();
  }

  private reference(address: number): string {
    if (address < PROGRAM_START || address >= this.end) return `0x${hex(address, 3)}`;
    const start = this.startOf(address);
    return start === address ? this.labelOf(start) : `${this.labelOf(start)} + ${address - start}`;
  }

  /** A program that patches itself points into the middle of an instruction. */
  private startOf(address: number): number {
    const isStart = this.starts.has(address) || address < PROGRAM_START || address >= this.end;
    return isStart ? address : this.startOf(address - 1);
  }

  private labelOf(address: number): string {
    const { code, spriteRows } = this.survey;
    const data = spriteRows.has(address) ? 'sprite' : 'data';
    return `${code.has(address) ? 'code' : data}_${hex(address, 3)}`;
  }
}

export function disassemble(program: Uint8Array, variant: VariantName): string[] {
  return new Disassembler(program, variant).rows().flatMap(({ address, label, text, opcode }) => {
    const remark = hex(address, 3) + (opcode === undefined ? '' : `  ${hex(opcode, 4)}`);
    return [...(label ? [`${label}:`] : []), `${INDENT}${text.padEnd(STATEMENT_WIDTH)} ; ${remark}`];
  });
}
