/** What each of the 6502's documented mnemonics does, given the address of its operand or, for a branch, its offset. */
import type { Mos6502 } from './cpu.ts';

export type Operation = (cpu: Mos6502, address: number) => void;

/** An instruction that changes its operand reads it, and writes this back. */
function store(cpu: Mos6502, address: number, result: number): number {
  const byte = cpu.setNZ(result);
  cpu.write(address, byte);
  return byte;
}

function branch(cpu: Mos6502, isTaken: boolean, offset: number): void {
  if (!isTaken) return;
  const target = (cpu.pc + ((offset << 24) >> 24)) & 0xffff;
  cpu.cyclesLeft -= target >> 8 === cpu.pc >> 8 ? 1 : 2;
  cpu.pc = target;
}

function shiftLeft(cpu: Mos6502, byte: number, incoming: boolean): number {
  cpu.c = byte > 127;
  return (byte << 1) | (incoming ? 1 : 0);
}

export function shiftRight(cpu: Mos6502, byte: number, incoming: boolean): number {
  cpu.c = (byte & 1) === 1;
  return (byte >> 1) | (incoming ? 128 : 0);
}

export function compare(cpu: Mos6502, register: number, byte: number): void {
  cpu.c = register >= byte;
  cpu.setNZ(register - byte);
}

function addBinary(cpu: Mos6502, byte: number): void {
  const sum = cpu.a + byte + (cpu.c ? 1 : 0);
  cpu.v = ((cpu.a ^ sum) & (byte ^ sum) & 128) !== 0;
  cpu.c = sum > 255;
  cpu.a = cpu.setNZ(sum);
}

/** In decimal mode Z comes from the binary sum, and N and V from the sum before its tens digit is adjusted. */
export function add(cpu: Mos6502, byte: number): void {
  const { a, c } = cpu;
  addBinary(cpu, byte);
  if (!cpu.d) return;
  const units = (a & 15) + (byte & 15) + +c;
  const sum = (a & 0xf0) + (byte & 0xf0) + (units > 9 ? 16 + ((units + 6) & 15) : units);
  cpu.n = (sum & 128) !== 0;
  cpu.v = ((a ^ sum) & (byte ^ sum) & 128) !== 0;
  cpu.c = sum >= 0xa0;
  cpu.a = (cpu.c ? sum + 0x60 : sum) & 255;
}

/** Even in decimal mode, every flag comes from the binary difference. */
export function subtract(cpu: Mos6502, byte: number): void {
  const { a, c } = cpu;
  addBinary(cpu, byte ^ 255);
  if (!cpu.d) return;
  const units = (a & 15) - (byte & 15) - +!c;
  const difference = (a & 0xf0) - (byte & 0xf0) + (units < 0 ? ((units - 6) & 15) - 16 : units);
  cpu.a = (difference < 0 ? difference - 0x60 : difference) & 255;
}

/** These give the byte that they wrote, which some undocumented instructions go on to use. */
export const MODIFYING = {
  INC: (cpu, address) => store(cpu, address, cpu.read(address) + 1),
  DEC: (cpu, address) => store(cpu, address, cpu.read(address) - 1),
  ASL: (cpu, address) => store(cpu, address, shiftLeft(cpu, cpu.read(address), false)),
  ROL: (cpu, address) => store(cpu, address, shiftLeft(cpu, cpu.read(address), cpu.c)),
  LSR: (cpu, address) => store(cpu, address, shiftRight(cpu, cpu.read(address), false)),
  ROR: (cpu, address) => store(cpu, address, shiftRight(cpu, cpu.read(address), cpu.c)),
} satisfies Record<string, Operation>;

/** Each is written out, since V8 optimises the functions that one helper would make as if they were one. */
export const OPERATIONS: Readonly<Record<string, Operation>> = {
  ...MODIFYING,
  LDA: (cpu, address) => (cpu.a = cpu.setNZ(cpu.read(address))),
  LDX: (cpu, address) => (cpu.x = cpu.setNZ(cpu.read(address))),
  LDY: (cpu, address) => (cpu.y = cpu.setNZ(cpu.read(address))),
  STA: (cpu, address) => cpu.write(address, cpu.a),
  STX: (cpu, address) => cpu.write(address, cpu.x),
  STY: (cpu, address) => cpu.write(address, cpu.y),
  TAX: (cpu) => (cpu.x = cpu.setNZ(cpu.a)),
  TAY: (cpu) => (cpu.y = cpu.setNZ(cpu.a)),
  TXA: (cpu) => (cpu.a = cpu.setNZ(cpu.x)),
  TYA: (cpu) => (cpu.a = cpu.setNZ(cpu.y)),
  TSX: (cpu) => (cpu.x = cpu.setNZ(cpu.s)),
  TXS: (cpu) => (cpu.s = cpu.x),
  PHA: (cpu) => cpu.push(cpu.a),
  PLA: (cpu) => (cpu.a = cpu.setNZ(cpu.pull())),
  PHP: (cpu) => cpu.pushStatus(true),
  PLP: (cpu) => cpu.pullStatus(),

  ADC: (cpu, address) => add(cpu, cpu.read(address)),
  SBC: (cpu, address) => subtract(cpu, cpu.read(address)),
  AND: (cpu, address) => (cpu.a = cpu.setNZ(cpu.a & cpu.read(address))),
  ORA: (cpu, address) => (cpu.a = cpu.setNZ(cpu.a | cpu.read(address))),
  EOR: (cpu, address) => (cpu.a = cpu.setNZ(cpu.a ^ cpu.read(address))),
  CMP: (cpu, address) => compare(cpu, cpu.a, cpu.read(address)),
  CPX: (cpu, address) => compare(cpu, cpu.x, cpu.read(address)),
  CPY: (cpu, address) => compare(cpu, cpu.y, cpu.read(address)),
  BIT(cpu, address) {
    const byte = cpu.read(address);
    cpu.z = (cpu.a & byte) === 0;
    cpu.v = (byte & 64) !== 0;
    cpu.n = byte > 127;
  },
  INX: (cpu) => (cpu.x = cpu.setNZ(cpu.x + 1)),
  INY: (cpu) => (cpu.y = cpu.setNZ(cpu.y + 1)),
  DEX: (cpu) => (cpu.x = cpu.setNZ(cpu.x - 1)),
  DEY: (cpu) => (cpu.y = cpu.setNZ(cpu.y - 1)),
  'ASL.A': (cpu) => (cpu.a = cpu.setNZ(shiftLeft(cpu, cpu.a, false))),
  'ROL.A': (cpu) => (cpu.a = cpu.setNZ(shiftLeft(cpu, cpu.a, cpu.c))),
  'LSR.A': (cpu) => (cpu.a = cpu.setNZ(shiftRight(cpu, cpu.a, false))),
  'ROR.A': (cpu) => (cpu.a = cpu.setNZ(shiftRight(cpu, cpu.a, cpu.c))),

  BCC: (cpu, offset) => branch(cpu, !cpu.c, offset),
  BCS: (cpu, offset) => branch(cpu, cpu.c, offset),
  BNE: (cpu, offset) => branch(cpu, !cpu.z, offset),
  BEQ: (cpu, offset) => branch(cpu, cpu.z, offset),
  BPL: (cpu, offset) => branch(cpu, !cpu.n, offset),
  BMI: (cpu, offset) => branch(cpu, cpu.n, offset),
  BVC: (cpu, offset) => branch(cpu, !cpu.v, offset),
  BVS: (cpu, offset) => branch(cpu, cpu.v, offset),
  JMP: (cpu, address) => (cpu.pc = address),
  JSR: (cpu, address) => cpu.call(address),
  RTS: (cpu) => cpu.returnFromCall(),
  BRK: (cpu) => cpu.interrupt(true),
  RTI: (cpu) => cpu.returnFromInterrupt(),

  CLC: (cpu) => (cpu.c = false),
  SEC: (cpu) => (cpu.c = true),
  CLI: (cpu) => (cpu.i = false),
  SEI: (cpu) => (cpu.i = true),
  CLD: (cpu) => (cpu.d = false),
  SED: (cpu) => (cpu.d = true),
  CLV: (cpu) => (cpu.v = false),
  NOP: () => {},
};
