/** The 6502's 151 documented opcodes, by addressing mode. */
import type { Mos6502 } from './cpu.ts';
import { ACCUMULATOR, OPERATIONS, type Operation } from './operations.ts';

/** The opcodes that a machine needs in order to build or recognise a jump. */
export const [JMP, JSR, RTI, RTS] = [0x4c, 0x20, 0x40, 0x60];

interface Instruction {
  /** Fetches the rest of the instruction, and gives the address of its operand. */
  readonly locate: (cpu: Mos6502) => number;
  readonly operate: Operation;
  readonly cycles: number;
  readonly paysForPageCrossing: boolean;
}

function immediate(cpu: Mos6502): number {
  const address = cpu.pc;
  cpu.pc = (address + 1) & 0xffff;
  return address;
}

const absolute = (cpu: Mos6502): number => cpu.fetch() | (cpu.fetch() << 8);

function indexed(cpu: Mos6502, base: number, index: number): number {
  cpu.extraCycles = ((base & 255) + index) >> 8;
  return (base + index) & 0xffff;
}

/** Each entry is a mnemonic, its opcode and its cycles. A plus is one more cycle for crossing a page. */
const MODES: readonly (readonly [Instruction['locate'], string])[] = [
  [
    () => ACCUMULATOR,
    `ASL 0A 2   ROL 2A 2   LSR 4A 2   ROR 6A 2   TAX AA 2   TAY A8 2   TXA 8A 2   TYA 98 2   TSX BA 2   TXS 9A 2
     PHA 48 3   PLA 68 4   PHP 08 3   PLP 28 4   INX E8 2   INY C8 2   DEX CA 2   DEY 88 2   RTS 60 6   RTI 40 6
     CLC 18 2   SEC 38 2   CLI 58 2   SEI 78 2   CLD D8 2   SED F8 2   CLV B8 2   NOP EA 2`,
  ],
  [
    immediate,
    `ORA 09 2   AND 29 2   EOR 49 2   ADC 69 2   LDA A9 2   CMP C9 2   SBC E9 2   LDX A2 2   LDY A0 2   CPX E0 2
     CPY C0 2   BPL 10 2   BMI 30 2   BVC 50 2   BVS 70 2   BCC 90 2   BCS B0 2   BNE D0 2   BEQ F0 2   BRK 00 7`,
  ],
  [
    (cpu) => cpu.fetch(),
    `ORA 05 3   AND 25 3   EOR 45 3   ADC 65 3   STA 85 3   LDA A5 3   CMP C5 3   SBC E5 3   BIT 24 3   STX 86 3
     LDX A6 3   STY 84 3   LDY A4 3   CPX E4 3   CPY C4 3   ASL 06 5   ROL 26 5   LSR 46 5   ROR 66 5   DEC C6 5
     INC E6 5`,
  ],
  [
    (cpu) => (cpu.fetch() + cpu.x) & 255,
    `ORA 15 4   AND 35 4   EOR 55 4   ADC 75 4   STA 95 4   LDA B5 4   CMP D5 4   SBC F5 4   STY 94 4   LDY B4 4
     ASL 16 6   ROL 36 6   LSR 56 6   ROR 76 6   DEC D6 6   INC F6 6`,
  ],
  [(cpu) => (cpu.fetch() + cpu.y) & 255, 'STX 96 4   LDX B6 4'],
  [
    absolute,
    `ORA 0D 4   AND 2D 4   EOR 4D 4   ADC 6D 4   STA 8D 4   LDA AD 4   CMP CD 4   SBC ED 4   BIT 2C 4   STX 8E 4
     LDX AE 4   STY 8C 4   LDY AC 4   CPX EC 4   CPY CC 4   ASL 0E 6   ROL 2E 6   LSR 4E 6   ROR 6E 6   DEC CE 6
     INC EE 6   JMP 4C 3   JSR 20 6`,
  ],
  [
    (cpu) => indexed(cpu, absolute(cpu), cpu.x),
    `ORA 1D 4+  AND 3D 4+  EOR 5D 4+  ADC 7D 4+  STA 9D 5   LDA BD 4+  CMP DD 4+  SBC FD 4+  LDY BC 4+  ASL 1E 7
     ROL 3E 7   LSR 5E 7   ROR 7E 7   DEC DE 7   INC FE 7`,
  ],
  [
    (cpu) => indexed(cpu, absolute(cpu), cpu.y),
    'ORA 19 4+  AND 39 4+  EOR 59 4+  ADC 79 4+  STA 99 5   LDA B9 4+  CMP D9 4+  SBC F9 4+  LDX BE 4+',
  ],
  [
    (cpu) => cpu.pointerAt((cpu.fetch() + cpu.x) & 255),
    'ORA 01 6   AND 21 6   EOR 41 6   ADC 61 6   STA 81 6   LDA A1 6   CMP C1 6   SBC E1 6',
  ],
  [
    (cpu) => indexed(cpu, cpu.pointerAt(cpu.fetch()), cpu.y),
    'ORA 11 5+  AND 31 5+  EOR 51 5+  ADC 71 5+  STA 91 6   LDA B1 5+  CMP D1 5+  SBC F1 5+',
  ],
  [(cpu) => cpu.pointerAt(absolute(cpu)), 'JMP 6C 5'],
];

/** By opcode. */
export const INSTRUCTIONS = new Array<Instruction | undefined>(256).fill(undefined);
for (const [locate, table] of MODES) {
  for (const [, name, opcode, cycles, plus] of table.matchAll(/(\w{3}) (\w\w) (\d)(\+?)/g)) {
    const timing = { cycles: Number(cycles), paysForPageCrossing: plus !== '' };
    INSTRUCTIONS[parseInt(opcode, 16)] = { locate, operate: OPERATIONS[name], ...timing };
  }
}
