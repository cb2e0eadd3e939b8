/** What each of the 6502's mnemonics does, given the address of its operand. */
import type { Mos6502 } from './cpu.ts';

export type Operation = (cpu: Mos6502, address: number) => void;

/** The address that stands for the A register. */
export const ACCUMULATOR = -1;

const reading =
  (use: (cpu: Mos6502, byte: number) => void): Operation =>
  (cpu, address) =>
    use(cpu, cpu.bus.read(address));

function modifying(change: (cpu: Mos6502, byte: number) => number): Operation {
  return (cpu, address) => {
    if (address === ACCUMULATOR) cpu.a = cpu.setNZ(change(cpu, cpu.a));
    else cpu.bus.write(address, cpu.setNZ(change(cpu, cpu.bus.read(address))));
  };
}

function branchIf(holds: (cpu: Mos6502) => boolean): Operation {
  return reading((cpu, offset) => {
    if (!holds(cpu)) return;
    const target = (cpu.pc + ((offset << 24) >> 24)) & 0xffff;
    cpu.extraCycles = target >> 8 === cpu.pc >> 8 ? 1 : 2;
    cpu.pc = target;
  });
}

function shiftLeft(cpu: Mos6502, byte: number, incoming: boolean): number {
  cpu.c = byte > 127;
  return (byte << 1) | +incoming;
}

function shiftRight(cpu: Mos6502, byte: number, incoming: boolean): number {
  cpu.c = (byte & 1) === 1;
  return (byte >> 1) | (+incoming << 7);
}

function compare(cpu: Mos6502, register: number, byte: number): void {
  cpu.c = register >= byte;
  cpu.setNZ(register - byte);
}

function addBinary(cpu: Mos6502, byte: number): void {
  const sum = cpu.a + byte + +cpu.c;
  cpu.v = ((cpu.a ^ sum) & (byte ^ sum) & 128) !== 0;
  cpu.c = sum > 255;
  cpu.a = cpu.setNZ(sum);
}

/** In decimal mode Z comes from the binary sum, and N and V from the sum before its tens digit is adjusted. */
function add(cpu: Mos6502, byte: number): void {
  const { a } = cpu;
  const units = (a & 15) + (byte & 15) + +cpu.c;
  addBinary(cpu, byte);
  if (!cpu.d) return;
  const sum = (a & 0xf0) + (byte & 0xf0) + (units > 9 ? 16 + ((units + 6) & 15) : units);
  cpu.n = (sum & 128) !== 0;
  cpu.v = ((a ^ sum) & (byte ^ sum) & 128) !== 0;
  cpu.c = sum >= 0xa0;
  cpu.a = (cpu.c ? sum + 0x60 : sum) & 255;
}

/** Even in decimal mode, every flag comes from the binary difference. */
function subtract(cpu: Mos6502, byte: number): void {
  const { a } = cpu;
  const units = (a & 15) - (byte & 15) - +!cpu.c;
  addBinary(cpu, byte ^ 255);
  if (!cpu.d) return;
  const difference = (a & 0xf0) - (byte & 0xf0) + (units < 0 ? ((units - 6) & 15) - 16 : units);
  cpu.a = (difference < 0 ? difference - 0x60 : difference) & 255;
}

export const OPERATIONS: Readonly<Record<string, Operation>> = {
  LDA: reading((cpu, byte) => (cpu.a = cpu.setNZ(byte))),
  LDX: reading((cpu, byte) => (cpu.x = cpu.setNZ(byte))),
  LDY: reading((cpu, byte) => (cpu.y = cpu.setNZ(byte))),
  STA: (cpu, address) => cpu.bus.write(address, cpu.a),
  STX: (cpu, address) => cpu.bus.write(address, cpu.x),
  STY: (cpu, address) => cpu.bus.write(address, cpu.y),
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

  ADC: reading(add),
  SBC: reading(subtract),
  AND: reading((cpu, byte) => (cpu.a = cpu.setNZ(cpu.a & byte))),
  ORA: reading((cpu, byte) => (cpu.a = cpu.setNZ(cpu.a | byte))),
  EOR: reading((cpu, byte) => (cpu.a = cpu.setNZ(cpu.a ^ byte))),
  CMP: reading((cpu, byte) => compare(cpu, cpu.a, byte)),
  CPX: reading((cpu, byte) => compare(cpu, cpu.x, byte)),
  CPY: reading((cpu, byte) => compare(cpu, cpu.y, byte)),
  BIT: reading((cpu, byte) => {
    cpu.z = (cpu.a & byte) === 0;
    cpu.v = (byte & 64) !== 0;
    cpu.n = byte > 127;
  }),
  INC: modifying((_, byte) => byte + 1),
  DEC: modifying((_, byte) => byte - 1),
  INX: (cpu) => (cpu.x = cpu.setNZ(cpu.x + 1)),
  INY: (cpu) => (cpu.y = cpu.setNZ(cpu.y + 1)),
  DEX: (cpu) => (cpu.x = cpu.setNZ(cpu.x - 1)),
  DEY: (cpu) => (cpu.y = cpu.setNZ(cpu.y - 1)),
  ASL: modifying((cpu, byte) => shiftLeft(cpu, byte, false)),
  ROL: modifying((cpu, byte) => shiftLeft(cpu, byte, cpu.c)),
  LSR: modifying((cpu, byte) => shiftRight(cpu, byte, false)),
  ROR: modifying((cpu, byte) => shiftRight(cpu, byte, cpu.c)),

  BCC: branchIf((cpu) => !cpu.c),
  BCS: branchIf((cpu) => cpu.c),
  BNE: branchIf((cpu) => !cpu.z),
  BEQ: branchIf((cpu) => cpu.z),
  BPL: branchIf((cpu) => !cpu.n),
  BMI: branchIf((cpu) => cpu.n),
  BVC: branchIf((cpu) => !cpu.v),
  BVS: branchIf((cpu) => cpu.v),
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
