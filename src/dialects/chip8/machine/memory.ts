/** The memory map. The VIP kept its stack, registers and screen from 0xEA0 up; here they are outside memory. */

/** XO-CHIP's. The other variants reach only the first 4 KB. */
export const LARGEST_MEMORY = 0x10000;
export const PROGRAM_START = 0x200;
export const INSTRUCTION_SIZE = 2;

const DIGITS_START = 0x50;
const DIGIT_HEIGHT = 5;
const LARGE_DIGITS_START = 0xa0;
const LARGE_DIGIT_HEIGHT = 10;

/**
 * The glyphs of 0 to F, four dots wide: each hexadecimal digit here is one row. Programs spell words
 * with them, so they are square, as on every interpreter. Only 1, 4, 7, B and D ever varied.
 */
const DIGITS = 'F999F 26227 F1F8F F1F1F 99F11 F8F1F F8F9F F1222 F9F9F F9F1F F9F99 E9F9E F888F E999E F8F8F F8F88';
const DIGIT_ROWS = Array.from(DIGITS.replaceAll(' ', ''), (row) => parseInt(row, 16));

/** Four dots as eight. */
const widened = (row: number): number => parseInt(row.toString(2).replace(/./g, '$&$&'), 2);

export function digitAddress(digit: number): number {
  return DIGITS_START + (digit & 15) * DIGIT_HEIGHT;
}

export function largeDigitAddress(digit: number): number {
  return LARGE_DIGITS_START + (digit & 15) * LARGE_DIGIT_HEIGHT;
}

export function freshMemory(): Uint8Array {
  const memory = new Uint8Array(LARGEST_MEMORY);
  memory.set(
    DIGIT_ROWS.map((row) => row << 4),
    DIGITS_START,
  );
  return memory;
}

/** SUPER-CHIP's digits are 8 by 10. Here they are the small ones at twice the size. */
export function addLargeDigits(memory: Uint8Array): void {
  memory.set(
    DIGIT_ROWS.map(widened).flatMap((row) => [row, row]),
    LARGE_DIGITS_START,
  );
}
