/** Shifts and rotations. They go a bit at a time, as the chip's did, which gives each flag its value for any count. */
import type { Intel8086 } from './cpu.ts';
import type { Instruction } from './instruction.ts';
import { CL, cut, isNegative } from './registers.ts';

interface Shift {
  readonly mnemonic: string;
  readonly reg: number;
  readonly isLeft: boolean;
  /** The bit that comes in, given the carry and the value before the step. */
  readonly incoming: (cpu: Intel8086, value: number) => boolean;
}

const CLOCKS_PER_BIT = 4;
/** The rotations come first, and change only CF and OF. */
const FIRST_SHIFT = 4;

const topBit = (cpu: Intel8086, value: number): boolean => isNegative(value, cpu.size);

const SHIFTS: readonly Shift[] = [
  { mnemonic: 'ROL', reg: 0, isLeft: true, incoming: topBit },
  { mnemonic: 'ROR', reg: 1, isLeft: false, incoming: (_, value) => (value & 1) === 1 },
  { mnemonic: 'RCL', reg: 2, isLeft: true, incoming: ({ cf }) => cf },
  { mnemonic: 'RCR', reg: 3, isLeft: false, incoming: ({ cf }) => cf },
  { mnemonic: 'SHL', reg: 4, isLeft: true, incoming: () => false },
  { mnemonic: 'SHR', reg: 5, isLeft: false, incoming: () => false },
  { mnemonic: 'SAR', reg: 7, isLeft: false, incoming: topBit },
];

function shift(cpu: Intel8086, { reg, isLeft, incoming }: Shift, count: number): void {
  const { size } = cpu;
  let value = cpu.operand;
  for (let step = 0; step < count; step++) {
    const bit = +incoming(cpu, value);
    const shifted = cut(isLeft ? (value << 1) | bit : (value >>> 1) | (bit << (8 * size - 1)), size);
    cpu.cf = isLeft ? isNegative(value, size) : (value & 1) === 1;
    cpu.of = isNegative(value ^ shifted, size);
    value = shifted;
  }
  if (count > 0) cpu.operand = reg < FIRST_SHIFT ? value : cpu.setSZP(value, size);
}

function shiftBy(cpu: Intel8086, kind: Shift, count: number): void {
  cpu.clocks += CLOCKS_PER_BIT * (count & 31);
  shift(cpu, kind, count & 31);
}

export const shifts = (): Instruction[] =>
  SHIFTS.flatMap((kind): Instruction[] => [
    [kind.mnemonic, `1101000w /${kind.reg}`, [2, 15], (cpu) => shift(cpu, kind, 1)],
    [kind.mnemonic, `1101001w /${kind.reg}`, [8, 20], (cpu) => shiftBy(cpu, kind, cpu.get(CL, 1))],
    // The 186's.
    [kind.mnemonic, `1100000w /${kind.reg}`, [5, 17], (cpu) => shiftBy(cpu, kind, cpu.fetch(1))],
  ]);
