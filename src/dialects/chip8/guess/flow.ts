/** Follows a value through a program without running it: which instructions may use what this one leaves? */
import type { Code } from '../assembler/survey.ts';
import { fieldOf, FLAG } from '../machine/operands.ts';

/** A search gives up after so many instructions, since far-off uses are seldom meant. */
const FURTHEST = 64;

const patterns = (list: string): ReadonlySet<string> => new Set(list.split(' '));

export const SHIFTS = patterns('8XY6 8XYE');
export const LOGIC = patterns('8XY1 8XY2 8XY3');
export const KEY_TESTS = patterns('EX9E EXA1');
export const COMPARISONS = patterns('3XNN 4XNN');
/** These fill VX without looking at it. Whether a shift does so is a quirk. */
const FILLS_X = patterns('6XNN 8XY0 CXNN FX07 FX0A');
const CHANGES_X = patterns('7XNN 8XY1 8XY2 8XY3 8XY4 8XY5 8XY6 8XY7 8XYE');
const SETS_FLAG = patterns('8XY4 8XY5 8XY6 8XY7 8XYE DXYN');
const LOADS = patterns('FX65 FX85 5XY3');
const STORES = patterns('FX55 FX75 5XY2');

export const patternOf = ({ instruction }: Code): string => instruction.pattern;
export const xOf = ({ opcode }: Code): number => fieldOf(opcode, 'Vx');
export const yOf = ({ opcode }: Code): number => fieldOf(opcode, 'Vy');

/** Whether a load or a store takes in this register. */
function spans(code: Code, register: number): boolean {
  const other = patternOf(code).includes('Y') ? yOf(code) : 0;
  return register >= Math.min(xOf(code), other) && register <= Math.max(xOf(code), other);
}

export function reads(code: Code, register: number): boolean {
  const pattern = patternOf(code);
  if (pattern === 'BNNN') return register === 0 || register === xOf(code);
  if (LOADS.has(pattern) || STORES.has(pattern)) return STORES.has(pattern) && spans(code, register);
  const readsX = pattern.includes('X') && !FILLS_X.has(pattern);
  return (readsX && xOf(code) === register) || (pattern.includes('Y') && yOf(code) === register);
}

export function writes(code: Code, register: number): boolean {
  const pattern = patternOf(code);
  if (LOADS.has(pattern)) return spans(code, register);
  if (register === FLAG && SETS_FLAG.has(pattern)) return true;
  return (FILLS_X.has(pattern) || CHANGES_X.has(pattern)) && xOf(code) === register;
}

export class Flow {
  readonly all: readonly Code[];
  /** Where the program may go from each instruction, and come to it from. A return goes to each of its callers. */
  private readonly after = new Map<Code, Code[]>();
  private readonly before = new Map<Code, Code[]>();

  constructor(private readonly code: ReadonlyMap<number, Code>) {
    this.all = [...code.values()];
    for (const each of this.all) {
      this.after.set(each, []);
      this.before.set(each, []);
    }
    const exits = new Map<number, Code[]>();
    for (const each of this.all) {
      const [first, back] = each.successors;
      if (patternOf(each) !== '2NNN') {
        for (const address of each.successors) this.link(each, address);
        continue;
      }
      this.link(each, first);
      exits.set(first, exits.get(first) ?? this.exitsOf(first));
      for (const exit of exits.get(first) ?? []) this.link(exit, back);
    }
  }

  with(wanted: ReadonlySet<string> | string): Code[] {
    return this.all.filter((code) =>
      typeof wanted === 'string' ? patternOf(code) === wanted : wanted.has(patternOf(code)),
    );
  }

  /** On each path from an instruction, the first that is wanted. */
  next(start: Code, isWanted: (code: Code) => boolean): Code[] {
    return nearest(this.after, start, isWanted);
  }

  /** On each path to an instruction, the last that is wanted. */
  last(start: Code, isWanted: (code: Code) => boolean): Code[] {
    return nearest(this.before, start, isWanted);
  }

  private link(from: Code, address: number): void {
    const to = this.code.get(address);
    if (!to) return;
    this.after.get(from)?.push(to);
    this.before.get(to)?.push(from);
  }

  /** The returns of a subroutine, apart from those of the ones that it calls. */
  private exitsOf(entry: number): Code[] {
    const exits: Code[] = [];
    const addresses = new Set([entry]);
    for (const address of addresses) {
      const code = this.code.get(address);
      if (!code) continue;
      if (patternOf(code) === '00EE') exits.push(code);
      for (const next of code.successors.slice(patternOf(code) === '2NNN' ? 1 : 0)) addresses.add(next);
    }
    return exits;
  }
}

function nearest(links: ReadonlyMap<Code, Code[]>, start: Code, isWanted: (code: Code) => boolean): Code[] {
  const found: Code[] = [];
  const reached = new Set(links.get(start));
  for (const code of reached) {
    if (isWanted(code)) found.push(code);
    else if (reached.size < FURTHEST) for (const next of links.get(code) ?? []) reached.add(next);
  }
  return found;
}
