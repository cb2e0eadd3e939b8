/** Tells a program's code from its data, by following every path from its start. */
import { decode, fieldOf, type Instruction } from '../machine/instructions.ts';
import { INSTRUCTION_SIZE, PROGRAM_START } from '../machine/memory.ts';

export interface Code {
  readonly opcode: number;
  readonly instruction: Instruction;
}

/** Everything is by address. */
export interface Survey {
  readonly code: ReadonlyMap<number, Code>;
  /** The bytes that are seen to be drawn. */
  readonly spriteRows: ReadonlySet<number>;
  /** Where a path comes to something that is no instruction of the VIP's. */
  readonly deadEnds: ReadonlySet<number>;
}

const SKIPS = ['SE', 'SNE', 'SKP', 'SKNP'];

function codeAt(program: Uint8Array, address: number): Code | undefined {
  const offset = address - PROGRAM_START;
  if (offset < 0 || offset + INSTRUCTION_SIZE > program.length) return undefined;
  const opcode = (program[offset] << 8) | program[offset + 1];
  const instruction = opcode === 0 ? undefined : decode(opcode);
  return instruction && { opcode, instruction };
}

/** Where BNNN goes is known only as it runs, but it is usually into a row of jumps. */
function jumpTable(program: Uint8Array, start: number): number[] {
  const entries = [start];
  for (let at = start; codeAt(program, at)?.instruction.pattern === '1NNN'; at += INSTRUCTION_SIZE) entries.push(at);
  return entries;
}

function successors(program: Uint8Array, address: number, { opcode, instruction }: Code): number[] {
  const next = address + INSTRUCTION_SIZE;
  const target = fieldOf(opcode, 'address');
  switch (instruction.pattern) {
    case '00EE':
      return [];
    case '1NNN':
      return [target];
    case '2NNN':
      return [target, next];
    case 'BNNN':
      return jumpTable(program, target);
    default:
      return SKIPS.includes(instruction.mnemonic) ? [next, next + INSTRUCTION_SIZE] : [next];
  }
}

/** @param entries The addresses that are known to be reached. */
export function survey(program: Uint8Array, entries: readonly number[] = [PROGRAM_START]): Survey {
  const code = new Map<number, Code>();
  const spriteRows = new Set<number>();
  const deadEnds = new Set<number>();
  /** Each place still to visit, with what I was last set to on the way there. */
  const paths: { address: number; index?: number }[] = entries.map((address) => ({ address })).reverse();
  for (let path = paths.pop(); path; path = paths.pop()) {
    const found = codeAt(program, path.address);
    if (!found) {
      deadEnds.add(path.address);
      continue;
    }
    const { opcode, instruction } = found;
    let { index } = path;
    if (instruction.pattern === 'DXYN' && index !== undefined) {
      for (let row = 0; row < fieldOf(opcode, 'nibble'); row++) spriteRows.add(index + row);
    }
    if (code.has(path.address)) continue;
    code.set(path.address, found);
    if (instruction.pattern === 'ANNN') index = fieldOf(opcode, 'address');
    else if (['FX29', 'FX55', 'FX65'].includes(instruction.pattern)) index = undefined;
    paths.push(...successors(program, path.address, found).map((address) => ({ address, index })));
  }
  return { code, spriteRows, deadEnds };
}
