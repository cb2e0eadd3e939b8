/** Tells a program's code from its data, by following every path from its start. */
import { decoderOf, type Decoder } from '../machine/decoder.ts';
import type { Instruction } from '../machine/instructions.ts';
import { INSTRUCTION_SIZE, PROGRAM_START } from '../machine/memory.ts';
import { fieldOf } from '../machine/operands.ts';
import { VARIANTS, type VariantName } from '../machine/settings.ts';

export interface Code {
  readonly address: number;
  readonly opcode: number;
  readonly instruction: Instruction;
  /** The address that it names, if any. */
  readonly target?: number;
  /** Where the program may go next. A call has its subroutine first, and then the place that it returns to. */
  readonly successors: readonly number[];
}

/** Everything is by address. */
export interface Survey {
  readonly code: ReadonlyMap<number, Code>;
  /** The bytes that are seen to be drawn. */
  readonly spriteRows: ReadonlySet<number>;
}

type Found = Omit<Code, 'successors'>;

const SKIPS = ['SE', 'SNE', 'SKP', 'SKNP'];

class Reader {
  constructor(
    private readonly program: Uint8Array,
    private readonly decoder: Decoder,
  ) {}

  codeAt(address: number): Code | undefined {
    const found = this.find(address);
    return found && { ...found, successors: this.successorsOf(found) };
  }

  private wordAt(address: number): number {
    return (this.program[address - PROGRAM_START] << 8) | this.program[address - PROGRAM_START + 1];
  }

  private find(address: number): Found | undefined {
    const opcode = this.wordAt(address);
    const instruction = this.decoder[opcode];
    if (!instruction || address < PROGRAM_START) return undefined;
    const { size, operands } = instruction;
    if (address + size > PROGRAM_START + this.program.length) return undefined;
    const near = operands.includes('address') ? fieldOf(opcode, 'address') : undefined;
    const target = operands.includes('long') ? this.wordAt(address + INSTRUCTION_SIZE) : near;
    return { address, opcode, instruction, target };
  }

  private successorsOf({ address, instruction, target = 0 }: Found): number[] {
    const next = address + instruction.size;
    switch (instruction.pattern) {
      case '00EE':
      case '00FD':
        return [];
      case '1NNN':
        return [target];
      case '2NNN':
        return [target, next];
      case 'BNNN':
        return this.jumpTable(target);
      default:
        if (!SKIPS.includes(instruction.mnemonic)) return [next];
        return [next, next + (this.find(next)?.instruction.size ?? INSTRUCTION_SIZE)];
    }
  }

  /** Where BNNN goes is known only as it runs, but it is usually into a row of jumps. */
  private jumpTable(start: number): number[] {
    const entries = [start];
    for (let at = start; this.find(at)?.instruction.pattern === '1NNN'; at += INSTRUCTION_SIZE) entries.push(at);
    return entries;
  }
}

/** @param entries The addresses that are known to be reached. */
export function survey(
  program: Uint8Array,
  variant: VariantName,
  entries: readonly number[] = [VARIANTS[variant].entry],
): Survey {
  const reader = new Reader(program, decoderOf(variant));
  const code = new Map<number, Code>();
  const spriteRows = new Set<number>();
  /** Each place still to visit, with what I was last set to on the way there. */
  const paths: { address: number; index?: number }[] = entries.map((address) => ({ address })).reverse();
  for (let path = paths.pop(); path; path = paths.pop()) {
    const found = code.get(path.address) ?? reader.codeAt(path.address);
    if (!found) continue;
    const { pattern } = found.instruction;
    let { index } = path;
    if (pattern === 'DXYN' && index !== undefined) {
      for (let row = 0; row < fieldOf(found.opcode, 'nibble'); row++) spriteRows.add(index + row);
    }
    if (code.has(path.address)) continue;
    code.set(path.address, found);
    if (pattern === 'ANNN' || pattern === 'F000') index = found.target;
    else if (['FX29', 'FX30', 'FX55', 'FX65'].includes(pattern)) index = undefined;
    for (const address of found.successors) paths.push({ address, index });
  }
  return { code, spriteRows };
}
