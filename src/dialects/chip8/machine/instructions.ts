/** Every variant's instructions. The processor, the assembler and the disassembler all work from this table. */
import type { Chip8 } from './chip8.ts';
import { digitAddress, INSTRUCTION_SIZE, largeDigitAddress } from './memory.ts';
import type { Operands } from './operands.ts';
import type { VariantName } from './settings.ts';

/** How far 00FB and 00FC scroll. */
const SIDEWAYS = 4;

export interface Instruction {
  /** As the VIP's manual gives it: `8XY4`. */
  readonly pattern: string;
  /** The opcode with every field zero, and the bits that are in no field. */
  readonly opcode: number;
  readonly mask: number;
  /** In bytes. */
  readonly size: number;
  readonly mnemonic: string;
  /** Each is a field, or a word that stands for itself. */
  readonly operands: readonly string[];
  /** The variant that brought it. */
  readonly origin: VariantName;
  /** It allocates nothing and shares no closure's code, since a game may run a million of them a second. */
  run(chip: Chip8, operands: Operands): void;
}

type Row = Omit<Instruction, 'origin'>;

function define(pattern: string, syntax: string, run: Instruction['run']): Row {
  const [mnemonic, ...operands] = syntax.split(/,? /);
  const opcode = parseInt(pattern.replace(/[XYN]/g, '0'), 16);
  const mask = parseInt(pattern.replace(/[^XYN]/g, 'F').replace(/[XYN]/g, '0'), 16);
  const size = operands.includes('long') ? 2 * INSTRUCTION_SIZE : INSTRUCTION_SIZE;
  return { pattern, opcode, mask, size, mnemonic, operands, run };
}

const from = (origin: VariantName, rows: readonly Row[]): Instruction[] => rows.map((row) => ({ origin, ...row }));

function logic(chip: Chip8, register: number, result: number): void {
  chip.set(register, result, chip.settings.logicClearsFlag ? false : undefined);
}

function shiftRight(chip: Chip8, { x, vx, vy }: Operands): void {
  const value = chip.settings.shiftReadsY ? vy : vx;
  chip.set(x, value >> 1, (value & 0x01) !== 0);
}

function shiftLeft(chip: Chip8, { x, vx, vy }: Operands): void {
  const value = chip.settings.shiftReadsY ? vy : vx;
  chip.set(x, value << 1, (value & 0x80) !== 0);
}

/** The registers from `first` to `last` go to memory at I, in that order, which may be downwards. */
function store(chip: Chip8, first: number, last: number): void {
  const step = first <= last ? 1 : -1;
  for (let at = 0; at <= Math.abs(last - first); at++) chip.write(at, chip.registers[first + at * step]);
}

function load(chip: Chip8, first: number, last: number): void {
  const step = first <= last ? 1 : -1;
  for (let at = 0; at <= Math.abs(last - first); at++) chip.set(first + at * step, chip.read(at));
}

function storeUpTo(chip: Chip8, { x }: Operands): void {
  for (let at = 0; at <= x; at++) chip.write(at, chip.registers[at]);
  if (chip.settings.transferMovesIndex) chip.point(chip.index + x + 1);
}

function loadUpTo(chip: Chip8, { x }: Operands): void {
  for (let at = 0; at <= x; at++) chip.set(at, chip.read(at));
  if (chip.settings.transferMovesIndex) chip.point(chip.index + x + 1);
}

function storeDecimal(chip: Chip8, byte: number): void {
  chip.write(0, Math.floor(byte / 100));
  chip.write(1, Math.floor(byte / 10) % 10);
  chip.write(2, byte % 10);
}

function copy(source: Uint8Array, target: Uint8Array, last: number): void {
  for (let at = 0; at <= last; at++) target[at] = source[at];
}

// prettier-ignore
const VIP = from('vip', [
  define('0NNN', 'SYS address',        (chip) => chip.callMachineCode()),
  define('00E0', 'CLS',                (chip) => chip.frameBuffer.clear()),
  define('00EE', 'RET',                (chip) => chip.return()),
  define('1NNN', 'JP address',         (chip, { address }) => chip.jump(address)),
  define('2NNN', 'CALL address',       (chip, { address }) => chip.call(address)),
  define('3XNN', 'SE Vx, byte',        (chip, { vx, byte }) => chip.skipIf(vx === byte)),
  define('4XNN', 'SNE Vx, byte',       (chip, { vx, byte }) => chip.skipIf(vx !== byte)),
  define('5XY0', 'SE Vx, Vy',          (chip, { vx, vy }) => chip.skipIf(vx === vy)),
  define('6XNN', 'LD Vx, byte',        (chip, { x, byte }) => chip.set(x, byte)),
  define('7XNN', 'ADD Vx, byte',       (chip, { x, vx, byte }) => chip.set(x, vx + byte)),
  define('8XY0', 'LD Vx, Vy',          (chip, { x, vy }) => chip.set(x, vy)),
  define('8XY1', 'OR Vx, Vy',          (chip, { x, vx, vy }) => logic(chip, x, vx | vy)),
  define('8XY2', 'AND Vx, Vy',         (chip, { x, vx, vy }) => logic(chip, x, vx & vy)),
  define('8XY3', 'XOR Vx, Vy',         (chip, { x, vx, vy }) => logic(chip, x, vx ^ vy)),
  define('8XY4', 'ADD Vx, Vy',         (chip, { x, vx, vy }) => chip.set(x, vx + vy, vx + vy > 0xff)),
  define('8XY5', 'SUB Vx, Vy',         (chip, { x, vx, vy }) => chip.set(x, vx - vy, vx >= vy)),
  define('8XY6', 'SHR Vx, Vy',         shiftRight),
  define('8XY7', 'SUBN Vx, Vy',        (chip, { x, vx, vy }) => chip.set(x, vy - vx, vy >= vx)),
  define('8XYE', 'SHL Vx, Vy',         shiftLeft),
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
  define('FX33', 'LD B, Vx',           (chip, { vx }) => storeDecimal(chip, vx)),
  define('FX55', 'LD [I], Vx',         storeUpTo),
  define('FX65', 'LD Vx, [I]',         loadUpTo),
]);

// This calls the patch that clears both pages.
const TWO_PAGE = from('two-page', [define('0230', 'CLS2', (chip) => chip.frameBuffer.clear())]);

// DXY0 is also new: it draws a sprite of 16 by 16, where the VIP drew nothing.
// prettier-ignore
const SUPER_CHIP = from('schip', [
  define('00CN', 'SCD nibble',         (chip, { nibble }) => chip.frameBuffer.scroll(0, nibble)),
  define('00FB', 'SCR',                (chip) => chip.frameBuffer.scroll(SIDEWAYS, 0)),
  define('00FC', 'SCL',                (chip) => chip.frameBuffer.scroll(-SIDEWAYS, 0)),
  define('00FD', 'EXIT',               (chip) => chip.exit()),
  define('00FE', 'LOW',                (chip) => chip.frameBuffer.setLowResolution(chip.variant.height)),
  define('00FF', 'HIGH',               (chip) => chip.frameBuffer.setHighResolution()),
  define('FX30', 'LD HF, Vx',          (chip, { vx }) => chip.point(largeDigitAddress(vx))),
  define('FX75', 'LD R, Vx',           (chip, { x }) => copy(chip.registers, chip.flags, x)),
  define('FX85', 'LD Vx, R',           (chip, { x }) => copy(chip.flags, chip.registers, x)),
]);

// prettier-ignore
const XO_CHIP = from('xochip', [
  define('00DN', 'SCU nibble',         (chip, { nibble }) => chip.frameBuffer.scroll(0, 0 - nibble)),
  define('5XY2', 'SAVE Vx, Vy',        (chip, { x, y }) => store(chip, x, y)),
  define('5XY3', 'LOAD Vx, Vy',        (chip, { x, y }) => load(chip, x, y)),
  define('F000', 'LDL I, long',        (chip) => chip.pointFar()),
  define('FN01', 'PLANE planes',       (chip, { x }) => chip.frameBuffer.selectPlanes(x)),
  define('F002', 'AUDIO',              (chip) => chip.loadPattern()),
  define('FX3A', 'PITCH Vx',           (chip, { vx }) => chip.timers.setPitch(vx)),
]);

export const INSTRUCTIONS: readonly Instruction[] = [...VIP, ...TWO_PAGE, ...SUPER_CHIP, ...XO_CHIP];
