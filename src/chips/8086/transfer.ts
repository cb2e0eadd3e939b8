/** The instructions that move data. None of them changes a flag, but for those that load the flags. */
import type { Intel8086 } from './cpu.ts';
import { hasSecondBit, type Instruction, type Operation } from './instruction.ts';
import { AH, AL, AX, BX, CS, DI, DS, DX, ES, GS, SP, SS } from './registers.ts';

function move(cpu: Intel8086, opcode: number): void {
  if (hasSecondBit(opcode)) cpu.register = cpu.operand;
  else cpu.operand = cpu.register;
}

function exchange(cpu: Intel8086): void {
  const { operand, register } = cpu;
  cpu.operand = register;
  cpu.register = operand;
}

function exchangeWithAccumulator(cpu: Intel8086, opcode: number): void {
  const value = cpu.get(opcode & 7, cpu.size);
  cpu.set(opcode & 7, cpu.get(AX, cpu.size), cpu.size);
  cpu.set(AX, value, cpu.size);
}

/** PUSH SP stores what SP becomes. Programs tell a 286 by that, since it stores what SP was. */
function pushRegister(cpu: Intel8086, register: number): void {
  cpu.push(cpu.get(register, cpu.size) - (register === SP ? cpu.size : 0), cpu.size);
}

function pushAll(cpu: Intel8086): void {
  const values = Array.from(cpu.general);
  for (const value of values) cpu.push(value, cpu.size);
}

function popAll(cpu: Intel8086): void {
  for (let register = DI; register >= AX; register--) {
    const value = cpu.pop(cpu.size);
    if (register !== SP) cpu.set(register, value, cpu.size);
  }
}

export const loadPointer =
  (segment: number): Operation =>
  (cpu) => {
    cpu.register = cpu.operand;
    cpu.segments[segment] = cpu.operandSegment;
  };

export const pushSegment =
  (segment: number): Operation =>
  (cpu) =>
    cpu.push(cpu.segments[segment], cpu.size);

export const popSegment =
  (segment: number): Operation =>
  (cpu) =>
    (cpu.segments[segment] = cpu.pop(cpu.size));

function segmentMoves(): Instruction[] {
  return Array.from({ length: GS + 1 }, (_, segment): Instruction[] => {
    const store: Operation = (cpu) => {
      if (cpu.isInMemory) cpu.size = 2;
      cpu.operand = cpu.segments[segment];
    };
    const load: Instruction = ['MOV', `10001110 /${segment}`, [2, 8], (cpu) => (cpu.segments[segment] = cpu.operand)];
    return [['MOV', `10001100 /${segment}`, [2, 9], store], ...(segment === CS ? [] : [load])];
  }).flat();
}

// prettier-ignore
export const dataTransfer = (): Instruction[] => [
  ['MOV', '1000100w /r', [2, 9], move],
  ['MOV', '1000101w /r', [2, 8], move],
  ['MOV', '1100011w /0', [4, 10], (cpu) => (cpu.operand = cpu.fetch())],
  ['MOV', '1011wreg', 4, (cpu, opcode) => cpu.set(opcode & 7, cpu.fetch(), cpu.size)],
  ['MOV', '1010000w', 10, (cpu) => cpu.set(AX, cpu.read(cpu.dataSegment, cpu.fetch(2), cpu.size), cpu.size)],
  ['MOV', '1010001w', 10, (cpu) => cpu.write(cpu.dataSegment, cpu.fetch(2), cpu.get(AX, cpu.size), cpu.size)],
  ...segmentMoves(),
  ['PUSH', '11111111 /6', [11, 16], (cpu) => (cpu.isInMemory ? cpu.push(cpu.operand, cpu.size) : pushRegister(cpu, cpu.rm))],
  ['PUSH', '01010reg', 11, (cpu, opcode) => pushRegister(cpu, opcode & 7)],
  ['PUSH', '00000110', 10, pushSegment(ES)],
  ['PUSH', '00001110', 10, pushSegment(CS)],
  ['PUSH', '00010110', 10, pushSegment(SS)],
  ['PUSH', '00011110', 10, pushSegment(DS)],
  ['POP', '10001111 /0', [8, 17], (cpu) => (cpu.operand = cpu.pop(cpu.size))],
  ['POP', '01011reg', 8, (cpu, opcode) => cpu.set(opcode & 7, cpu.pop(cpu.size), cpu.size)],
  ['POP', '00000111', 8, popSegment(ES)],
  ['POP', '00010111', 8, popSegment(SS)],
  ['POP', '00011111', 8, popSegment(DS)],
  ['XCHG', '1000011w /r', [4, 17], exchange],
  ['XCHG', '10010reg', 3, exchangeWithAccumulator],
  ['IN', '1110010w', 10, (cpu) => cpu.set(AX, cpu.input(cpu.fetch(1)), cpu.size)],
  ['IN', '1110110w', 8, (cpu) => cpu.set(AX, cpu.input(cpu.get(DX)), cpu.size)],
  ['OUT', '1110011w', 10, (cpu) => cpu.output(cpu.fetch(1), cpu.get(AX, cpu.size))],
  ['OUT', '1110111w', 8, (cpu) => cpu.output(cpu.get(DX), cpu.get(AX, cpu.size))],
  ['XLAT', '11010111', 11, (cpu) => cpu.set(AL, cpu.read(cpu.dataSegment, cpu.get(BX) + cpu.get(AL, 1), 1), 1)],
  ['LEA', '10001101 /m', 2, (cpu) => (cpu.register = cpu.offset)],
  ['LDS', '11000101 /m', 16, loadPointer(DS)],
  ['LES', '11000100 /m', 16, loadPointer(ES)],
  ['LAHF', '10011111', 4, (cpu) => cpu.set(AH, cpu.flags, 1)],
  ['SAHF', '10011110', 4, (cpu) => (cpu.flags = (cpu.flags & 0xff00) | cpu.get(AH, 1))],
  ['PUSHF', '10011100', 10, (cpu) => cpu.push(cpu.flags, cpu.size)],
  ['POPF', '10011101', 8, (cpu) => (cpu.flags = cpu.pop(cpu.size))],
  // The 186's.
  ['PUSH', '011010s0', 10, (cpu, opcode) => cpu.push(cpu.fetchSigned(hasSecondBit(opcode) ? 1 : cpu.size), cpu.size)],
  ['PUSHA', '01100000', 36, pushAll],
  ['POPA', '01100001', 51, popAll],
];
