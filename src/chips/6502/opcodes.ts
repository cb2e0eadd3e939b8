/** The 6502's 256 opcodes, by addressing mode. */
import type { Mos6502 } from './cpu.ts';
import { OPERATIONS, type Operation } from './operations.ts';
import { UNDOCUMENTED } from './undocumented.ts';

/** The opcodes that a machine needs in order to build or recognise a jump. */
export const [JMP, JSR, RTI, RTS] = [0x4c, 0x20, 0x40, 0x60];

/** Fetches the rest of an instruction, and gives the address of its operand. */
type Mode = (cpu: Mos6502) => number;

/** Carries out an instruction whose opcode has been fetched. */
type Instruction = (cpu: Mos6502) => void;

type Joiner = (locate: Mode, operate: Operation, cycles: number) => Instruction;

function immediate(cpu: Mos6502): number {
  const address = cpu.pc;
  cpu.pc = (address + 1) & 0xffff;
  return address;
}

const absolute: Mode = (cpu) => cpu.fetch() | (cpu.fetch() << 8);

/** An instruction that only reads takes one more cycle when indexing crosses a page. The others always take it. */
function indexedForReading(cpu: Mos6502, base: number, index: number): number {
  cpu.cyclesLeft -= ((base & 255) + index) >> 8;
  return (base + index) & 0xffff;
}

/** Each entry is a mnemonic, its opcode and its cycles. The undocumented ones are in lower case. */
const MODES: readonly (readonly [Mode, string])[] = [
  [
    () => 0,
    `ASL.A 0A 2   ROL.A 2A 2   LSR.A 4A 2   ROR.A 6A 2
     TAX AA 2   TAY A8 2   TXA 8A 2   TYA 98 2   TSX BA 2   TXS 9A 2   PHA 48 3   PLA 68 4   PHP 08 3   PLP 28 4
     INX E8 2   INY C8 2   DEX CA 2   DEY 88 2   RTS 60 6   RTI 40 6   CLC 18 2   SEC 38 2   CLI 58 2   SEI 78 2
     CLD D8 2   SED F8 2   CLV B8 2   NOP EA 2   nop 1A 2   nop 3A 2   nop 5A 2   nop 7A 2   nop DA 2   nop FA 2
     jam 02 2   jam 12 2   jam 22 2   jam 32 2   jam 42 2   jam 52 2   jam 62 2   jam 72 2   jam 92 2   jam B2 2
     jam D2 2   jam F2 2`,
  ],
  [
    immediate,
    `ORA 09 2   AND 29 2   EOR 49 2   ADC 69 2   LDA A9 2   CMP C9 2   SBC E9 2   LDX A2 2   LDY A0 2   CPX E0 2
     CPY C0 2   BRK 00 7   anc 0B 2   anc 2B 2   alr 4B 2   arr 6B 2   ane 8B 2   lxa AB 2   sbx CB 2   sbc EB 2
     ign 80 2   ign 82 2   ign 89 2   ign C2 2   ign E2 2`,
  ],
  [(cpu) => cpu.fetch(), 'BPL 10 2   BMI 30 2   BVC 50 2   BVS 70 2   BCC 90 2   BCS B0 2   BNE D0 2   BEQ F0 2'],
  [
    (cpu) => cpu.fetch(),
    `ORA 05 3   AND 25 3   EOR 45 3   ADC 65 3   STA 85 3   LDA A5 3   CMP C5 3   SBC E5 3   BIT 24 3   STX 86 3
     LDX A6 3   STY 84 3   LDY A4 3   CPX E4 3   CPY C4 3   ASL 06 5   ROL 26 5   LSR 46 5   ROR 66 5   DEC C6 5
     INC E6 5   slo 07 5   rla 27 5   sre 47 5   rra 67 5   sax 87 3   lax A7 3   dcp C7 5   isc E7 5   ign 04 3
     ign 44 3   ign 64 3`,
  ],
  [
    (cpu) => (cpu.fetch() + cpu.x) & 255,
    `ORA 15 4   AND 35 4   EOR 55 4   ADC 75 4   STA 95 4   LDA B5 4   CMP D5 4   SBC F5 4   STY 94 4   LDY B4 4
     ASL 16 6   ROL 36 6   LSR 56 6   ROR 76 6   DEC D6 6   INC F6 6   slo 17 6   rla 37 6   sre 57 6   rra 77 6
     dcp D7 6   isc F7 6   ign 14 4   ign 34 4   ign 54 4   ign 74 4   ign D4 4   ign F4 4`,
  ],
  [(cpu) => (cpu.fetch() + cpu.y) & 255, 'STX 96 4   LDX B6 4   sax 97 4   lax B7 4'],
  [
    absolute,
    `ORA 0D 4   AND 2D 4   EOR 4D 4   ADC 6D 4   STA 8D 4   LDA AD 4   CMP CD 4   SBC ED 4   BIT 2C 4   STX 8E 4
     LDX AE 4   STY 8C 4   LDY AC 4   CPX EC 4   CPY CC 4   ASL 0E 6   ROL 2E 6   LSR 4E 6   ROR 6E 6   DEC CE 6
     INC EE 6   JMP 4C 3   JSR 20 6   slo 0F 6   rla 2F 6   sre 4F 6   rra 6F 6   sax 8F 4   lax AF 4   dcp CF 6
     isc EF 6   ign 0C 4`,
  ],
  [
    (cpu) => indexedForReading(cpu, absolute(cpu), cpu.x),
    `ORA 1D 4   AND 3D 4   EOR 5D 4   ADC 7D 4   LDA BD 4   CMP DD 4   SBC FD 4   LDY BC 4   ign 1C 4   ign 3C 4
     ign 5C 4   ign 7C 4   ign DC 4   ign FC 4`,
  ],
  [
    (cpu) => (absolute(cpu) + cpu.x) & 0xffff,
    `STA 9D 5   ASL 1E 7   ROL 3E 7   LSR 5E 7   ROR 7E 7   DEC DE 7   INC FE 7   slo 1F 7   rla 3F 7   sre 5F 7
     rra 7F 7   dcp DF 7   isc FF 7   shy 9C 5`,
  ],
  [
    (cpu) => indexedForReading(cpu, absolute(cpu), cpu.y),
    'ORA 19 4   AND 39 4   EOR 59 4   ADC 79 4   LDA B9 4   CMP D9 4   SBC F9 4   LDX BE 4   lax BF 4   las BB 4',
  ],
  [
    (cpu) => (absolute(cpu) + cpu.y) & 0xffff,
    'STA 99 5   slo 1B 7   rla 3B 7   sre 5B 7   rra 7B 7   dcp DB 7   isc FB 7   tas 9B 5   shx 9E 5   sha 9F 5',
  ],
  [
    (cpu) => cpu.pointerAt((cpu.fetch() + cpu.x) & 255),
    `ORA 01 6   AND 21 6   EOR 41 6   ADC 61 6   STA 81 6   LDA A1 6   CMP C1 6   SBC E1 6   slo 03 8   rla 23 8
     sre 43 8   rra 63 8   sax 83 6   lax A3 6   dcp C3 8   isc E3 8`,
  ],
  [
    (cpu) => indexedForReading(cpu, cpu.pointerAt(cpu.fetch()), cpu.y),
    'ORA 11 5   AND 31 5   EOR 51 5   ADC 71 5   LDA B1 5   CMP D1 5   SBC F1 5   lax B3 5',
  ],
  [
    (cpu) => (cpu.pointerAt(cpu.fetch()) + cpu.y) & 0xffff,
    'STA 91 6   slo 13 8   rla 33 8   sre 53 8   rra 73 8   dcp D3 8   isc F3 8   sha 93 6',
  ],
  [(cpu) => cpu.pointerAt(absolute(cpu)), 'JMP 6C 5'],
];

/**
 * Gives each opcode its own copy of the function that joins a mode to an operation. V8 builds both into a function that
 * has only ever met one of each, and a game then runs 40% faster than with one shared copy.
 */
function joiners(): Joiner[] {
  const source = '(locate, operate, cycles) => (cpu) => { operate(cpu, locate(cpu)); cpu.cyclesLeft -= cycles; }';
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- Only source text gives V8 separate functions.
  const make = new Function(`return [${new Array<string>(256).fill(source).join()}];`);
  return (make as () => Joiner[])();
}

function decodeModes(): Instruction[] {
  const join = joiners();
  const operations = { ...OPERATIONS, ...UNDOCUMENTED };
  const table = new Array<Instruction>(256);
  for (const [locate, entries] of MODES) {
    for (const [, name, opcode, cycles] of entries.matchAll(/(\S+) (\w\w) (\d)/g)) {
      const index = parseInt(opcode, 16);
      table[index] = join[index](locate, operations[name.toUpperCase()], Number(cycles));
    }
  }
  return table;
}

let decoded: readonly Instruction[] | undefined;

/** By opcode. Most programs never run machine code, so the table is built when it is first needed. */
export const instructions = (): readonly Instruction[] => (decoded ??= decodeModes());
