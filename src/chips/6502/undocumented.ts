/**
 * The mnemonics that MOS never published, under their usual names. Most are two documented instructions at once.
 * ANE, LXA and the stores that mix in an address byte vary from chip to chip, and here do what most chips do.
 */
import type { Mos6502 } from './cpu.ts';
import { add, compare, MODIFYING, shiftRight, subtract, type Operation } from './operations.ts';

/** The bits of A that ANE and LXA take to be set. */
const UNSTABLE_BITS = 0xee;

const { ASL, ROL, LSR, ROR, INC, DEC } = MODIFYING;

/** The byte is masked with one more than the unindexed address's page. Past the page's end, it is the page too. */
function storeMasked(cpu: Mos6502, address: number, index: number, byte: number): void {
  const page = ((address - index) >> 8) & 255;
  const masked = byte & (page + 1);
  cpu.write(address >> 8 === page ? address : (masked << 8) | (address & 255), masked);
}

/** AND and then ROR, with the flags and the decimal adjustment of an addition. */
function andThenRotate(cpu: Mos6502, address: number): void {
  const both = cpu.a & cpu.read(address);
  cpu.a = cpu.setNZ(shiftRight(cpu, both, cpu.c));
  cpu.v = ((both ^ cpu.a) & 64) !== 0;
  cpu.c = cpu.d ? (both & 0xf0) + (both & 0x10) > 0x50 : both > 127;
  if (!cpu.d) return;
  if ((both & 15) + (both & 1) > 5) cpu.a = (cpu.a & 0xf0) | ((cpu.a + 6) & 15);
  if (cpu.c) cpu.a = (cpu.a + 0x60) & 255;
}

export const UNDOCUMENTED: Readonly<Record<string, Operation>> = {
  SLO: (cpu, address) => (cpu.a = cpu.setNZ(cpu.a | ASL(cpu, address))),
  RLA: (cpu, address) => (cpu.a = cpu.setNZ(cpu.a & ROL(cpu, address))),
  SRE: (cpu, address) => (cpu.a = cpu.setNZ(cpu.a ^ LSR(cpu, address))),
  RRA: (cpu, address) => add(cpu, ROR(cpu, address)),
  DCP: (cpu, address) => compare(cpu, cpu.a, DEC(cpu, address)),
  ISC: (cpu, address) => subtract(cpu, INC(cpu, address)),
  LAX: (cpu, address) => (cpu.a = cpu.x = cpu.setNZ(cpu.read(address))),
  SAX: (cpu, address) => cpu.write(address, cpu.a & cpu.x),
  LAS: (cpu, address) => (cpu.a = cpu.x = cpu.s = cpu.setNZ(cpu.s & cpu.read(address))),
  /** A NOP that has an operand still reads it. */
  IGN: (cpu, address) => cpu.read(address),

  ALR: (cpu, address) => (cpu.a = cpu.setNZ(shiftRight(cpu, cpu.a & cpu.read(address), false))),
  ARR: andThenRotate,
  ANC(cpu, address) {
    cpu.a = cpu.setNZ(cpu.a & cpu.read(address));
    cpu.c = cpu.n;
  },
  SBX(cpu, address) {
    const difference = (cpu.a & cpu.x) - cpu.read(address);
    cpu.c = difference >= 0;
    cpu.x = cpu.setNZ(difference);
  },

  ANE: (cpu, address) => (cpu.a = cpu.setNZ((cpu.a | UNSTABLE_BITS) & cpu.x & cpu.read(address))),
  LXA: (cpu, address) => (cpu.a = cpu.x = cpu.setNZ((cpu.a | UNSTABLE_BITS) & cpu.read(address))),
  SHA: (cpu, address) => storeMasked(cpu, address, cpu.y, cpu.a & cpu.x),
  SHX: (cpu, address) => storeMasked(cpu, address, cpu.y, cpu.x),
  SHY: (cpu, address) => storeMasked(cpu, address, cpu.x, cpu.y),
  TAS(cpu, address) {
    cpu.s = cpu.a & cpu.x;
    storeMasked(cpu, address, cpu.y, cpu.s);
  },

  JAM(cpu) {
    cpu.pc = (cpu.pc - 1) & 0xffff;
    cpu.bus.jam();
  },
};
