/** Bytes and 16-bit words. The 6502 and the 8086 both store a word's low byte first. */

/** Reads the low sixteen bits as a two's complement number. */
export const signed = (word: number): number => (word << 16) >> 16;

export const bytesOfWord = (word: number): number[] => [word & 0xff, (word >> 8) & 0xff];

export const wordIn = (bytes: ArrayLike<number>, at: number = 0): number => bytes[at] | (bytes[at + 1] << 8);

/** As `bytesOfWord` and `wordIn`, for text with a byte to a character. */
export const textOfWord = (word: number): string => String.fromCharCode(...bytesOfWord(word));
export const wordInText = (text: string, at: number): number => text.charCodeAt(at) | (text.charCodeAt(at + 1) << 8);

export const hex = (value: number, digits: number = 1): string =>
  value.toString(16).toUpperCase().padStart(digits, '0');
