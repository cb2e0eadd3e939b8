/** What each of the 6502's mnemonics does, given the address of its operand. */
import type { Cpu } from './cpu.ts';

export type Operation = (cpu: Cpu, address: number) => void;

/** The address that stands for the A register. */
export const ACCUMULATOR = -1;

const reading =
  (use: (cpu: Cpu, byte: number) => void): Operation =>
  (cpu, address) =>
    use(cpu, cpu.bus.read(address));

function modifying(change: (cpu: Cpu, byte: number) => number): Operation {
  return (cpu, address) => {
    if (address === ACCUMULATOR) cpu.a = cpu.tested(change(cpu, cpu.a));
    else cpu.bus.write(address, cpu.tested(change(cpu, cpu.bus.read(address))));
  };
}

function branchIf(holds: (cpu: Cpu) => boolean): Operation {
  return reading((cpu, offset) => {
    if (!holds(cpu)) return;
    const target = (cpu.counter + ((offset << 24) >> 24)) & 0xffff;
    cpu.extraCycles = target >> 8 === cpu.counter >> 8 ? 1 : 2;
    cpu.counter = target;
  });
}

function shiftLeft(cpu: Cpu, byte: number, incoming: boolean): number {
  cpu.carry = byte > 127;
  return (byte << 1) | +incoming;
}

function shiftRight(cpu: Cpu, byte: number, incoming: boolean): number {
  cpu.carry = (byte & 1) === 1;
  return (byte >> 1) | (+incoming << 7);
}

function compare(cpu: Cpu, register: number, byte: number): void {
  cpu.carry = register >= byte;
  cpu.tested(register - byte);
}

function addBinary(cpu: Cpu, byte: number): void {
  const sum = cpu.a + byte + +cpu.carry;
  cpu.overflow = ((cpu.a ^ sum) & (byte ^ sum) & 128) !== 0;
  cpu.carry = sum > 255;
  cpu.a = cpu.tested(sum);
}

/** In decimal mode the zero flag is that of the binary sum, and N and V come before the tens are put right. */
function add(cpu: Cpu, byte: number): void {
  const { a } = cpu;
  const units = (a & 15) + (byte & 15) + +cpu.carry;
  addBinary(cpu, byte);
  if (!cpu.decimal) return;
  const sum = (a & 0xf0) + (byte & 0xf0) + (units > 9 ? 16 + ((units + 6) & 15) : units);
  cpu.negative = (sum & 128) !== 0;
  cpu.overflow = ((a ^ sum) & (byte ^ sum) & 128) !== 0;
  cpu.carry = sum >= 0xa0;
  cpu.a = (cpu.carry ? sum + 0x60 : sum) & 255;
}

/** Every flag is that of the binary difference. */
function subtract(cpu: Cpu, byte: number): void {
  const { a } = cpu;
  const units = (a & 15) - (byte & 15) - +!cpu.carry;
  addBinary(cpu, byte ^ 255);
  if (!cpu.decimal) return;
  const difference = (a & 0xf0) - (byte & 0xf0) + (units < 0 ? ((units - 6) & 15) - 16 : units);
  cpu.a = (difference < 0 ? difference - 0x60 : difference) & 255;
}

export const OPERATIONS: Readonly<Record<string, Operation>> = {
  LDA: reading((cpu, byte) => (cpu.a = cpu.tested(byte))),
  LDX: reading((cpu, byte) => (cpu.x = cpu.tested(byte))),
  LDY: reading((cpu, byte) => (cpu.y = cpu.tested(byte))),
  STA: (cpu, address) => cpu.bus.write(address, cpu.a),
  STX: (cpu, address) => cpu.bus.write(address, cpu.x),
  STY: (cpu, address) => cpu.bus.write(address, cpu.y),
  TAX: (cpu) => (cpu.x = cpu.tested(cpu.a)),
  TAY: (cpu) => (cpu.y = cpu.tested(cpu.a)),
  TXA: (cpu) => (cpu.a = cpu.tested(cpu.x)),
  TYA: (cpu) => (cpu.a = cpu.tested(cpu.y)),
  TSX: (cpu) => (cpu.x = cpu.tested(cpu.stackPointer)),
  TXS: (cpu) => (cpu.stackPointer = cpu.x),
  PHA: (cpu) => cpu.push(cpu.a),
  PLA: (cpu) => (cpu.a = cpu.tested(cpu.pull())),
  PHP: (cpu) => cpu.pushStatus(true),
  PLP: (cpu) => cpu.pullStatus(),

  ADC: reading(add),
  SBC: reading(subtract),
  AND: reading((cpu, byte) => (cpu.a = cpu.tested(cpu.a & byte))),
  ORA: reading((cpu, byte) => (cpu.a = cpu.tested(cpu.a | byte))),
  EOR: reading((cpu, byte) => (cpu.a = cpu.tested(cpu.a ^ byte))),
  CMP: reading((cpu, byte) => compare(cpu, cpu.a, byte)),
  CPX: reading((cpu, byte) => compare(cpu, cpu.x, byte)),
  CPY: reading((cpu, byte) => compare(cpu, cpu.y, byte)),
  BIT: reading((cpu, byte) => {
    cpu.zero = (cpu.a & byte) === 0;
    cpu.overflow = (byte & 64) !== 0;
    cpu.negative = byte > 127;
  }),
  INC: modifying((_, byte) => byte + 1),
  DEC: modifying((_, byte) => byte - 1),
  INX: (cpu) => (cpu.x = cpu.tested(cpu.x + 1)),
  INY: (cpu) => (cpu.y = cpu.tested(cpu.y + 1)),
  DEX: (cpu) => (cpu.x = cpu.tested(cpu.x - 1)),
  DEY: (cpu) => (cpu.y = cpu.tested(cpu.y - 1)),
  ASL: modifying((cpu, byte) => shiftLeft(cpu, byte, false)),
  ROL: modifying((cpu, byte) => shiftLeft(cpu, byte, cpu.carry)),
  LSR: modifying((cpu, byte) => shiftRight(cpu, byte, false)),
  ROR: modifying((cpu, byte) => shiftRight(cpu, byte, cpu.carry)),

  BCC: branchIf((cpu) => !cpu.carry),
  BCS: branchIf((cpu) => cpu.carry),
  BNE: branchIf((cpu) => !cpu.zero),
  BEQ: branchIf((cpu) => cpu.zero),
  BPL: branchIf((cpu) => !cpu.negative),
  BMI: branchIf((cpu) => cpu.negative),
  BVC: branchIf((cpu) => !cpu.overflow),
  BVS: branchIf((cpu) => cpu.overflow),
  JMP: (cpu, address) => (cpu.counter = address),
  JSR: (cpu, address) => cpu.call(address),
  RTS: (cpu) => cpu.returnFromCall(),
  BRK: (cpu) => cpu.interrupt(true),
  RTI: (cpu) => cpu.returnFromInterrupt(),

  CLC: (cpu) => (cpu.carry = false),
  SEC: (cpu) => (cpu.carry = true),
  CLI: (cpu) => (cpu.masked = false),
  SEI: (cpu) => (cpu.masked = true),
  CLD: (cpu) => (cpu.decimal = false),
  SED: (cpu) => (cpu.decimal = true),
  CLV: (cpu) => (cpu.overflow = false),
  NOP: () => {},
};
