/** Jumps, calls, interrupts, and the instructions that set the processor's own state. */
import type { Intel8086 } from './cpu.ts';
import { PREFIX, type Instruction, type Operation } from './instruction.ts';
import { BP, CX, signExtended, SP, SS, type Size } from './registers.ts';

const [BREAKPOINT, OVERFLOW, OUT_OF_BOUNDS] = [3, 4, 5];
/** What a jump that is taken adds to the clocks of one that is not. */
const JUMP_CLOCKS = 12;

/** Those of JO, JB, JE, JBE, JS, JP, JL and JLE. An opcode's lowest bit asks for the opposite. */
const CONDITIONS: readonly ((cpu: Intel8086) => boolean)[] = [
  ({ of }) => of,
  ({ cf }) => cf,
  ({ zf }) => zf,
  ({ cf, zf }) => cf || zf,
  ({ sf }) => sf,
  ({ pf }) => pf,
  ({ sf, of }) => sf !== of,
  ({ sf, of, zf }) => sf !== of || zf,
];

export const holds = (cpu: Intel8086, opcode: number): boolean =>
  CONDITIONS[(opcode >> 1) & 7](cpu) !== ((opcode & 1) === 1);

/** Fetches a displacement, which counts from the next instruction. */
function target(cpu: Intel8086, size: Size): number {
  const displacement = cpu.fetchSigned(size);
  return (cpu.ip + displacement) & 0xffff;
}

export function jumpIf(cpu: Intel8086, isTaken: boolean, size: Size = 1): void {
  const offset = target(cpu, size);
  if (!isTaken) return;
  cpu.ip = offset;
  cpu.clocks += JUMP_CLOCKS;
}

function loopIf(cpu: Intel8086, goesOn: boolean): void {
  cpu.set(CX, cpu.get(CX) - 1);
  jumpIf(cpu, goesOn && cpu.get(CX) !== 0);
}

function call(cpu: Intel8086, offset: number): void {
  cpu.push(cpu.ip, cpu.size);
  cpu.ip = offset & 0xffff;
}

/** A far address in an instruction has its offset first. */
function direct(transfer: 'callFar' | 'jumpFar'): Operation {
  return (cpu) => {
    const offset = cpu.fetch();
    cpu[transfer](cpu.fetch(2), offset);
  };
}

function returnNear(cpu: Intel8086, argumentBytes: number): void {
  cpu.ip = cpu.pop(cpu.size) & 0xffff;
  cpu.set(SP, cpu.get(SP) + argumentBytes);
}

function returnFar(cpu: Intel8086, argumentBytes: number): void {
  cpu.returnFar();
  cpu.set(SP, cpu.get(SP) + argumentBytes);
}

/** A nested procedure's frame starts with pointers to the frames of those around it. */
function enter(cpu: Intel8086): void {
  const [localBytes, level] = [cpu.fetch(2), cpu.fetch(1) & 31];
  cpu.push(cpu.get(BP));
  const frame = cpu.get(SP);
  for (let outer = 1; outer < level; outer++) cpu.push(cpu.read(SS, cpu.get(BP) - 2 * outer, 2));
  if (level > 0) cpu.push(frame);
  cpu.set(BP, frame);
  cpu.set(SP, cpu.get(SP) - localBytes);
  cpu.clocks += level > 1 ? 7 + 16 * (level - 1) : 10 * level;
}

function leave(cpu: Intel8086): void {
  cpu.set(SP, cpu.get(BP));
  cpu.set(BP, cpu.pop());
}

function checkBounds(cpu: Intel8086): void {
  const { size, segment, offset } = cpu;
  const values = [cpu.register, cpu.operand, cpu.read(segment, offset + size, size)];
  const [index, lowest, highest] = values.map((value) => signExtended(value, size));
  if (index < lowest || index > highest) cpu.interrupt(OUT_OF_BOUNDS);
}

export const controlTransfer = (): Instruction[] => [
  ['CALL', '11101000', 19, (cpu) => call(cpu, target(cpu, cpu.size))],
  ['CALL', '11111111 /2', [16, 21], (cpu) => call(cpu, cpu.operand)],
  ['CALL', '10011010', 28, direct('callFar')],
  ['CALL', '11111111 /3m', 37, (cpu) => cpu.callFar(cpu.operandSegment, cpu.operand)],
  ['JMP', '11101001', 15, (cpu) => (cpu.ip = target(cpu, cpu.size))],
  ['JMP', '11101011', 15, (cpu) => (cpu.ip = target(cpu, 1))],
  ['JMP', '11111111 /4', [11, 18], (cpu) => (cpu.ip = cpu.operand & 0xffff)],
  ['JMP', '11101010', 15, direct('jumpFar')],
  ['JMP', '11111111 /5m', 24, (cpu) => cpu.jumpFar(cpu.operandSegment, cpu.operand)],
  ['RET', '11000011', 8, (cpu) => returnNear(cpu, 0)],
  ['RET', '11000010', 12, (cpu) => returnNear(cpu, cpu.fetch(2))],
  ['RETF', '11001011', 18, (cpu) => returnFar(cpu, 0)],
  ['RETF', '11001010', 17, (cpu) => returnFar(cpu, cpu.fetch(2))],
  ['Jcc', '0111cccc', 4, (cpu, opcode) => jumpIf(cpu, holds(cpu, opcode))],
  ['LOOP', '11100010', 5, (cpu) => loopIf(cpu, true)],
  ['LOOPZ', '11100001', 6, (cpu) => loopIf(cpu, cpu.zf)],
  ['LOOPNZ', '11100000', 5, (cpu) => loopIf(cpu, !cpu.zf)],
  ['JCXZ', '11100011', 6, (cpu) => jumpIf(cpu, cpu.get(CX) === 0)],
  ['INT', '11001101', 51, (cpu) => cpu.interrupt(cpu.fetch(1))],
  ['INT', '11001100', 52, (cpu) => cpu.interrupt(BREAKPOINT)],
  ['INTO', '11001110', 4, (cpu) => cpu.of && cpu.interrupt(OVERFLOW)],
  ['IRET', '11001111', 24, (cpu) => cpu.returnFromInterrupt()],
  // The 186's.
  ['ENTER', '11001000', 15, enter],
  ['LEAVE', '11001001', 8, leave],
  ['BOUND', '01100010 /m', 34, checkBounds],
];

/** HLT, WAIT and LOCK have nothing to wait for, so they only take their time. */
export const processorControl = (): Instruction[] => [
  ['CLC', '11111000', 2, (cpu) => (cpu.cf = false)],
  ['STC', '11111001', 2, (cpu) => (cpu.cf = true)],
  ['CMC', '11110101', 2, (cpu) => (cpu.cf = !cpu.cf)],
  ['CLI', '11111010', 2, (cpu) => (cpu.if = false)],
  ['STI', '11111011', 2, (cpu) => (cpu.if = true)],
  ['CLD', '11111100', 2, (cpu) => (cpu.df = false)],
  ['STD', '11111101', 2, (cpu) => (cpu.df = true)],
  ['HLT', '11110100', 2, () => {}],
  ['WAIT', '10011011', 3, () => {}],
  [PREFIX, '11110000', 2, () => {}],
  [PREFIX, '001ss110', 2, (cpu, opcode) => (cpu.override = (opcode >> 3) & 3)],
];
