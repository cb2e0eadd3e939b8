/** The 4 KB memory map. The VIP kept its stack, registers and screen from 0xEA0 up; here they are outside it. */

export const MEMORY_SIZE = 0x1000;
export const PROGRAM_START = 0x200;
export const LARGEST_PROGRAM = MEMORY_SIZE - PROGRAM_START;
export const INSTRUCTION_SIZE = 2;

const DIGITS_START = 0x50;
const DIGIT_HEIGHT = 5;

/**
 * The glyphs of 0 to F, four dots wide: each hexadecimal digit here is one row. Programs spell words
 * with them, so they are square, as on every interpreter. Only 1, 4, 7, B and D ever varied.
 */
const DIGITS = 'F999F 26227 F1F8F F1F1F 99F11 F8F1F F8F9F F1222 F9F9F F9F1F F9F99 E9F9E F888F E999E F8F8F F8F88';

export function digitAddress(digit: number): number {
  return DIGITS_START + (digit & 15) * DIGIT_HEIGHT;
}

export function freshMemory(): Uint8Array {
  const memory = new Uint8Array(MEMORY_SIZE);
  const rows = Array.from(DIGITS.replaceAll(' ', ''), (row) => parseInt(row, 16) << 4);
  memory.set(rows, DIGITS_START);
  return memory;
}
