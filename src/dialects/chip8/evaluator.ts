/** What a debugger can ask of CHIP-8: the assembler's expressions, with registers for values and one comparison. */
import { InputError } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import type { Evaluator } from '#engine/inspector.ts';
import { Symbols } from './assembler/symbols.ts';
import type { Chip8 } from './machine/chip8.ts';

interface Register {
  read(chip: Chip8): number;
  write(chip: Chip8, value: number): void;
}

const REGISTERS = new Map<string, Register>([
  ...Array.from({ length: 16 }, (_, number): [string, Register] => [
    `V${hex(number)}`,
    { read: (chip) => chip.registers[number], write: (chip, value) => chip.set(number, value) },
  ]),
  ['I', { read: (chip) => chip.index, write: (chip, value) => chip.point(value) }],
  ['PC', { read: (chip) => chip.pc, write: (chip, value) => (chip.pc = value & (chip.variant.memorySize - 1)) }],
  ['DT', { read: (chip) => chip.timers.delay, write: (chip, value) => chip.timers.setDelay(value & 0xff) }],
  ['ST', { read: (chip) => chip.timers.sound, write: (chip, value) => chip.timers.setSound(value & 0xff) }],
]);

export class Chip8Evaluator implements Evaluator {
  constructor(private readonly chip: Chip8) {}

  show(expression: string): string {
    const value = this.evaluate(expression);
    return value < 0 ? String(value) : `${hex(value, 2)} ${value}`;
  }

  isTrue(expression: string): boolean {
    return this.evaluate(expression) !== 0;
  }

  assign(assignment: string): void {
    const [, name = '', expression = ''] = /^\s*(\w+)\s*=(.*)$/.exec(assignment) ?? [];
    const register = REGISTERS.get(name.toUpperCase());
    if (!register) throw new InputError('type a register, an = and a value');
    register.write(this.chip, this.evaluate(expression));
  }

  /** A comparison gives 1 if it holds, and 0 if not. */
  private evaluate(expression: string): number {
    const [, left, relation, right] = /^(.*?)(<>|<=|>=|[<=>])(.*)$/.exec(expression) ?? [];
    if (!relation) return this.sum(expression);
    const difference = this.sum(left) - this.sum(right);
    return Number(relation.includes(difference < 0 ? '<' : difference > 0 ? '>' : '='));
  }

  private sum(expression: string): number {
    const read = (name: string): string => String(REGISTERS.get(name.toUpperCase())?.read(this.chip) ?? name);
    return new Symbols().evaluate(expression.trim().replace(/[#$]?\w+/g, read));
  }
}
