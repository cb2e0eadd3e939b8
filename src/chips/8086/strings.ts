/** The string instructions, which read at DS:SI and write at ES:DI, and the prefix that repeats them. */
import { subtract } from './arithmetic.ts';
import type { Intel8086 } from './cpu.ts';
import { PREFIX, type Instruction } from './instruction.ts';
import { AX, CX, DI, DX, ES, SI } from './registers.ts';

/** After so many repeats the instruction starts again, as it did after an interrupt, so that no step takes long. */
const REPEATS_IN_STEP = 256;
const REPEAT_CLOCKS = 7;

/** Gives an index register's value, and moves it on to the next element. */
function advance(cpu: Intel8086, register: number): number {
  const offset = cpu.get(register);
  cpu.set(register, offset + (cpu.df ? -cpu.size : cpu.size));
  return offset;
}

const source = (cpu: Intel8086): number => cpu.read(cpu.dataSegment, advance(cpu, SI), cpu.size);
const destination = (cpu: Intel8086): number => cpu.read(ES, advance(cpu, DI), cpu.size);
const store = (cpu: Intel8086, value: number): void => cpu.write(ES, advance(cpu, DI), value, cpu.size);

/** @param clocks By itself, and for each repeat. */
function repeatable(
  mnemonic: string,
  encoding: string,
  [clocks, clocksEach]: [number, number],
  operate: (cpu: Intel8086) => void,
): Instruction {
  const compares = mnemonic === 'CMPS' || mnemonic === 'SCAS';
  const repeat = (cpu: Intel8086): void => {
    cpu.clocks += REPEAT_CLOCKS - clocks;
    for (let count = 0; cpu.get(CX) !== 0; count++) {
      if (count === REPEATS_IN_STEP) return void (cpu.ip = cpu.start);
      operate(cpu);
      cpu.set(CX, cpu.get(CX) - 1);
      cpu.clocks += clocksEach;
      if (compares && cpu.zf !== cpu.repeatsWhile) return;
    }
  };
  return [mnemonic, encoding, clocks, (cpu) => (cpu.repeatsWhile === undefined ? operate(cpu) : repeat(cpu))];
}

export const stringManipulation = (): Instruction[] => [
  [PREFIX, '1111001z', 2, (cpu, opcode) => (cpu.repeatsWhile = (opcode & 1) === 1)],
  repeatable('MOVS', '1010010w', [18, 17], (cpu) => store(cpu, source(cpu))),
  repeatable('CMPS', '1010011w', [22, 22], (cpu) => subtract(cpu, source(cpu), destination(cpu))),
  repeatable('SCAS', '1010111w', [15, 15], (cpu) => subtract(cpu, cpu.get(AX, cpu.size), destination(cpu))),
  repeatable('LODS', '1010110w', [12, 13], (cpu) => cpu.set(AX, source(cpu), cpu.size)),
  repeatable('STOS', '1010101w', [11, 10], (cpu) => store(cpu, cpu.get(AX, cpu.size))),
  // The 186's.
  repeatable('INS', '0110110w', [14, 8], (cpu) => store(cpu, cpu.input(cpu.get(DX)))),
  repeatable('OUTS', '0110111w', [14, 8], (cpu) => cpu.output(cpu.get(DX), source(cpu))),
];
