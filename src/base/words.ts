/** Bytes and 16-bit words. */

/** A word as a number from -32768 to 32767. */
export const signed = (word: number): number => (word << 16) >> 16;

export const hex = (value: number, digits: number = 1): string =>
  value.toString(16).toUpperCase().padStart(digits, '0');
