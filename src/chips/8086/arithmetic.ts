/** Arithmetic and logic. A flag that the data sheet calls undefined is left as it was. */
import type { Intel8086 } from './cpu.ts';
import { hasSecondBit, ofByte, type Instruction, type Operation } from './instruction.ts';
import { AH, AL, AX, cut, DX, isNegative, signExtended } from './registers.ts';

type Calculation = (cpu: Intel8086, left: number, right: number) => number;

const DIVIDE_ERROR = 0;

function add(cpu: Intel8086, left: number, right: number, carry: number = 0): number {
  const sum = left + right + carry;
  const result = cpu.setSZP(sum, cpu.size);
  cpu.cf = sum !== result;
  cpu.af = ((left ^ right ^ result) & 0x10) !== 0;
  cpu.of = isNegative((left ^ result) & (right ^ result), cpu.size);
  return result;
}

export function subtract(cpu: Intel8086, left: number, right: number, borrow: number = 0): number {
  const difference = left - right - borrow;
  const result = cpu.setSZP(difference, cpu.size);
  cpu.cf = difference < 0;
  cpu.af = ((left ^ right ^ result) & 0x10) !== 0;
  cpu.of = isNegative((left ^ right) & (left ^ result), cpu.size);
  return result;
}

function logical(cpu: Intel8086, bits: number): number {
  cpu.cf = cpu.of = cpu.af = false;
  return cpu.setSZP(bits, cpu.size);
}

/** INC and DEC leave the carry alone. */
function stepped(cpu: Intel8086, calculate: Calculation, value: number): number {
  const { cf } = cpu;
  const result = calculate(cpu, value, 1);
  cpu.cf = cf;
  return result;
}

/** In the order of their three bits in an opcode. */
const CALCULATIONS: Readonly<Record<string, Calculation>> = {
  ADD: add,
  OR: (cpu, left, right) => logical(cpu, left | right),
  ADC: (cpu, left, right) => add(cpu, left, right, +cpu.cf),
  SBB: (cpu, left, right) => subtract(cpu, left, right, +cpu.cf),
  AND: (cpu, left, right) => logical(cpu, left & right),
  SUB: subtract,
  XOR: (cpu, left, right) => logical(cpu, left ^ right),
  CMP: subtract,
};

function formsOf([mnemonic, calculate]: [string, Calculation], number: number): Instruction[] {
  const bits = number.toString(2).padStart(3, '0');
  const stores = mnemonic !== 'CMP';
  const toOperand = (cpu: Intel8086, right: number): void => {
    const result = calculate(cpu, cpu.operand, right);
    if (stores) cpu.operand = result;
  };
  const toRegister = (cpu: Intel8086, register: number, right: number): void => {
    const result = calculate(cpu, cpu.get(register, cpu.size), right);
    if (stores) cpu.set(register, result, cpu.size);
  };
  const immediate: Operation = (cpu, opcode) =>
    toOperand(cpu, cut(cpu.fetchSigned(hasSecondBit(opcode) ? 1 : cpu.size), cpu.size));
  return [
    [mnemonic, `00${bits}00w /r`, [3, stores ? 16 : 9], (cpu) => toOperand(cpu, cpu.register)],
    [mnemonic, `00${bits}01w /r`, [3, 9], (cpu) => toRegister(cpu, cpu.reg, cpu.operand)],
    [mnemonic, `00${bits}10w`, 4, (cpu) => toRegister(cpu, AX, cpu.fetch())],
    [mnemonic, `100000sw /${number}`, [4, stores ? 17 : 10], immediate],
  ];
}

/** Products and dividends have up to 64 bits, so they are worked out in BigInt. */
const whole = (value: bigint | number, bits: number, isSigned: boolean): bigint =>
  isSigned ? BigInt.asIntN(bits, BigInt(value)) : BigInt.asUintN(bits, BigInt(value));

/** The register above the accumulator: AH for a byte, or DX. */
const extensionOf = ({ size }: Intel8086): number => (size === 1 ? AH : DX);

/** Gives the whole product. CF and OF say that it does not fit the size of its factors. */
function product(cpu: Intel8086, left: number, right: number, isSigned: boolean): bigint {
  const bits = 8 * cpu.size;
  const result = whole(left, bits, isSigned) * whole(right, bits, isSigned);
  cpu.cf = cpu.of = result !== whole(result, bits, isSigned);
  return result;
}

function multiply(cpu: Intel8086, isSigned: boolean): void {
  const { size } = cpu;
  const result = product(cpu, cpu.get(AX, size), cpu.operand, isSigned);
  cpu.set(AX, Number(whole(result, 32, false)), size);
  cpu.set(extensionOf(cpu), Number(result >> BigInt(8 * size)), size);
}

export function multiplyIntoRegister(cpu: Intel8086, factor: number): void {
  cpu.register = Number(whole(product(cpu, cpu.operand, factor, true), 32, false));
}

function divide(cpu: Intel8086, isSigned: boolean): void {
  const { size } = cpu;
  const bits = 8 * size;
  const divisor = whole(cpu.operand, bits, isSigned);
  const dividend = (whole(cpu.get(extensionOf(cpu), size), bits, isSigned) << BigInt(bits)) + BigInt(cpu.get(AX, size));
  const quotient = divisor === 0n ? undefined : dividend / divisor;
  if (quotient === undefined || quotient !== whole(quotient, bits, isSigned)) return cpu.interrupt(DIVIDE_ERROR);
  cpu.set(AX, Number(quotient), size);
  cpu.set(extensionOf(cpu), Number(dividend % divisor), size);
}

/** After adding (1) or subtracting (-1) two decimal digits in each byte. */
function adjustPacked(cpu: Intel8086, sign: number): void {
  const value = cpu.get(AL, 1);
  // The 8086 allowed a little more after a carry from the low digit than its data sheet says.
  cpu.cf ||= value > (cpu.af ? 0x9f : 0x99);
  cpu.af ||= (value & 15) > 9;
  cpu.set(AL, cpu.setSZP(value + sign * ((cpu.af ? 6 : 0) + (cpu.cf ? 0x60 : 0)), 1), 1);
}

/** After adding (1) or subtracting (-1) one decimal digit in each byte. */
function adjustUnpacked(cpu: Intel8086, sign: number): void {
  const value = cpu.get(AL, 1);
  cpu.cf = cpu.af ||= (value & 15) > 9;
  cpu.set(AL, (value + (cpu.af ? 6 * sign : 0)) & 15, 1);
  if (cpu.af) cpu.set(AH, cpu.get(AH, 1) + sign, 1);
}

function splitDigits(cpu: Intel8086): void {
  const [value, base] = [cpu.get(AL, 1), cpu.fetch(1)];
  if (base === 0) cpu.interrupt(DIVIDE_ERROR);
  else cpu.set(AX, (Math.floor(value / base) << 8) | cpu.setSZP(value % base, 1));
}

function stepRegister(calculate: Calculation): Operation {
  return (cpu, opcode) => cpu.set(opcode & 7, stepped(cpu, calculate, cpu.get(opcode & 7, cpu.size)), cpu.size);
}

/** Where the data sheet gives a range of clocks, these are its middle. */
// prettier-ignore
export const arithmetic = (): Instruction[] => [
  ...Object.entries(CALCULATIONS).flatMap(formsOf),
  ['INC', '1111111w /0', [3, 15], (cpu) => (cpu.operand = stepped(cpu, add, cpu.operand))],
  ['DEC', '1111111w /1', [3, 15], (cpu) => (cpu.operand = stepped(cpu, subtract, cpu.operand))],
  ['INC', '01000reg', 2, stepRegister(add)],
  ['DEC', '01001reg', 2, stepRegister(subtract)],
  ['TEST', '1000010w /r', [3, 9], (cpu) => logical(cpu, cpu.operand & cpu.register)],
  ['TEST', '1010100w', 4, (cpu) => logical(cpu, cpu.get(AX, cpu.size) & cpu.fetch())],
  ['TEST', '1111011w /0', [5, 11], (cpu) => logical(cpu, cpu.operand & cpu.fetch())],
  ['NOT', '1111011w /2', [3, 16], (cpu) => (cpu.operand = ~cpu.operand)],
  ['NEG', '1111011w /3', [3, 16], (cpu) => (cpu.operand = subtract(cpu, 0, cpu.operand))],
  ['MUL', '11110110 /4', [74, 80], ofByte((cpu) => multiply(cpu, false))],
  ['MUL', '11110111 /4', [126, 132], (cpu) => multiply(cpu, false)],
  ['IMUL', '11110110 /5', [89, 95], ofByte((cpu) => multiply(cpu, true))],
  ['IMUL', '11110111 /5', [141, 147], (cpu) => multiply(cpu, true)],
  ['DIV', '11110110 /6', [85, 91], ofByte((cpu) => divide(cpu, false))],
  ['DIV', '11110111 /6', [153, 159], (cpu) => divide(cpu, false)],
  ['IDIV', '11110110 /7', [107, 113], ofByte((cpu) => divide(cpu, true))],
  ['IDIV', '11110111 /7', [175, 181], (cpu) => divide(cpu, true)],
  ['DAA', '00100111', 4, (cpu) => adjustPacked(cpu, 1)],
  ['DAS', '00101111', 4, (cpu) => adjustPacked(cpu, -1)],
  ['AAA', '00110111', 4, (cpu) => adjustUnpacked(cpu, 1)],
  ['AAS', '00111111', 4, (cpu) => adjustUnpacked(cpu, -1)],
  ['AAM', '11010100', 83, splitDigits],
  ['AAD', '11010101', 60, (cpu) => cpu.set(AX, cpu.setSZP(cpu.get(AH, 1) * cpu.fetch(1) + cpu.get(AL, 1), 1))],
  ['CBW', '10011000', 2, (cpu) => cpu.set(AX, signExtended(cpu.get(AX), cpu.size === 4 ? 2 : 1), cpu.size)],
  ['CWD', '10011001', 5, (cpu) => cpu.set(DX, isNegative(cpu.get(AX, cpu.size), cpu.size) ? -1 : 0, cpu.size)],
  // The 186's.
  ['IMUL', '011010s1 /r', [24, 31], (cpu, opcode) => multiplyIntoRegister(cpu, cpu.fetchSigned(hasSecondBit(opcode) ? 1 : cpu.size))],
];
