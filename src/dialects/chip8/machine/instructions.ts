/** The instruction set. The processor, the assembler and the disassembler all work from this table. */
import type { Chip8 } from './chip8.ts';
import { foreignInstruction } from './fault.ts';
import { digitAddress } from './memory.ts';

/** Where each operand lies in an opcode. */
export const FIELDS = {
  Vx: { shift: 8, mask: 0xf },
  Vy: { shift: 4, mask: 0xf },
  nibble: { shift: 0, mask: 0xf },
  byte: { shift: 0, mask: 0xff },
  address: { shift: 0, mask: 0xfff },
} as const;

export type Field = keyof typeof FIELDS;

export function isField(operand: string): operand is Field {
  return Object.hasOwn(FIELDS, operand);
}

export function fieldOf(opcode: number, field: Field): number {
  return (opcode >> FIELDS[field].shift) & FIELDS[field].mask;
}

/** An opcode's fields, and what its two registers held before it ran. */
export type Operands = Readonly<Record<'x' | 'vx' | 'vy' | 'nibble' | 'byte' | 'address', number>>;

export interface Instruction {
  /** As the VIP's manual gives it: `8XY4`. */
  readonly pattern: string;
  /** The opcode with every field zero, and the bits that are in no field. */
  readonly opcode: number;
  readonly mask: number;
  readonly mnemonic: string;
  /** Each is a field, or a word that stands for itself. */
  readonly operands: readonly string[];
  run(chip: Chip8, operands: Operands): void;
}

function define(pattern: string, syntax: string, run: Instruction['run']): Instruction {
  const [mnemonic, ...operands] = syntax.split(/,? /);
  const opcode = parseInt(pattern.replace(/[XYN]/g, '0'), 16);
  const mask = parseInt(pattern.replace(/[^XYN]/g, 'F').replace(/[XYN]/g, '0'), 16);
  return { pattern, opcode, mask, mnemonic, operands, run };
}

function logic(combine: (left: number, right: number) => number): Instruction['run'] {
  return (chip, { x, vx, vy }) => chip.set(x, combine(vx, vy), chip.settings.logicClearsFlag ? false : undefined);
}

function shift(move: (value: number) => number, lostBit: number): Instruction['run'] {
  return (chip, { x, vx, vy }) => {
    const value = chip.settings.shiftReadsY ? vy : vx;
    chip.set(x, move(value), (value & lostBit) !== 0);
  };
}

function transfer(move: (chip: Chip8, count: number) => void): Instruction['run'] {
  return (chip, { x }) => {
    move(chip, x + 1);
    if (chip.settings.transferMovesIndex) chip.point(chip.index + x + 1);
  };
}

function decimalDigits(byte: number): number[] {
  return [100, 10, 1].map((place) => Math.floor(byte / place) % 10);
}

// prettier-ignore
export const INSTRUCTIONS: readonly Instruction[] = [
  define('00E0', 'CLS',                (chip) => chip.frameBuffer.clear()),
  define('00EE', 'RET',                (chip) => chip.return()),
  define('0NNN', 'SYS address',        (_, { address }) => { throw foreignInstruction(address); }),
  define('1NNN', 'JP address',         (chip, { address }) => chip.jump(address)),
  define('2NNN', 'CALL address',       (chip, { address }) => chip.call(address)),
  define('3XNN', 'SE Vx, byte',        (chip, { vx, byte }) => chip.skipIf(vx === byte)),
  define('4XNN', 'SNE Vx, byte',       (chip, { vx, byte }) => chip.skipIf(vx !== byte)),
  define('5XY0', 'SE Vx, Vy',          (chip, { vx, vy }) => chip.skipIf(vx === vy)),
  define('6XNN', 'LD Vx, byte',        (chip, { x, byte }) => chip.set(x, byte)),
  define('7XNN', 'ADD Vx, byte',       (chip, { x, vx, byte }) => chip.set(x, vx + byte)),
  define('8XY0', 'LD Vx, Vy',          (chip, { x, vy }) => chip.set(x, vy)),
  define('8XY1', 'OR Vx, Vy',          logic((left, right) => left | right)),
  define('8XY2', 'AND Vx, Vy',         logic((left, right) => left & right)),
  define('8XY3', 'XOR Vx, Vy',         logic((left, right) => left ^ right)),
  define('8XY4', 'ADD Vx, Vy',         (chip, { x, vx, vy }) => chip.set(x, vx + vy, vx + vy > 0xff)),
  define('8XY5', 'SUB Vx, Vy',         (chip, { x, vx, vy }) => chip.set(x, vx - vy, vx >= vy)),
  define('8XY6', 'SHR Vx, Vy',         shift((value) => value >> 1, 0x01)),
  define('8XY7', 'SUBN Vx, Vy',        (chip, { x, vx, vy }) => chip.set(x, vy - vx, vy >= vx)),
  define('8XYE', 'SHL Vx, Vy',         shift((value) => value << 1, 0x80)),
  define('9XY0', 'SNE Vx, Vy',         (chip, { vx, vy }) => chip.skipIf(vx !== vy)),
  define('ANNN', 'LD I, address',      (chip, { address }) => chip.point(address)),
  define('BNNN', 'JP V0, address',     (chip, { x, address }) =>
                                         chip.jump(address + chip.registers[chip.settings.jumpAddsV0 ? 0 : x])),
  define('CXNN', 'RND Vx, byte',       (chip, { x, byte }) => chip.set(x, chip.randomByte() & byte)),
  define('DXYN', 'DRW Vx, Vy, nibble', (chip, { vx, vy, nibble }) => chip.draw(vx, vy, nibble)),
  define('EX9E', 'SKP Vx',             (chip, { vx }) => chip.skipIf(chip.keypad.isDown(vx & 0xf))),
  define('EXA1', 'SKNP Vx',            (chip, { vx }) => chip.skipIf(!chip.keypad.isDown(vx & 0xf))),
  define('FX07', 'LD Vx, DT',          (chip, { x }) => chip.set(x, chip.timers.delay)),
  define('FX0A', 'LD Vx, K',           (chip, { x }) => chip.awaitKey(x)),
  define('FX15', 'LD DT, Vx',          (chip, { vx }) => chip.timers.setDelay(vx)),
  define('FX18', 'LD ST, Vx',          (chip, { vx }) => chip.timers.setSound(vx)),
  define('FX1E', 'ADD I, Vx',          (chip, { vx }) => chip.point(chip.index + vx)),
  define('FX29', 'LD F, Vx',           (chip, { vx }) => chip.point(digitAddress(vx))),
  define('FX33', 'LD B, Vx',           (chip, { vx }) => chip.write(decimalDigits(vx))),
  define('FX55', 'LD [I], Vx',         transfer((chip, count) => chip.write(chip.registers.subarray(0, count)))),
  define('FX65', 'LD Vx, [I]',         transfer((chip, count) => chip.registers.set(chip.read(count)))),
];

export function decode(opcode: number): Instruction | undefined {
  return INSTRUCTIONS.find((instruction) => (opcode & instruction.mask) === instruction.opcode);
}
