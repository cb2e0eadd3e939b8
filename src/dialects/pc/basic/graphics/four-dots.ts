/** A dot is a byte, so a 32-bit word deals with four at once. */

export const FOUR = 4;

export const fourOf = (colour: number): number => Math.imul(colour, 0x01010101);

const hasZeroByte = (word: number): boolean => ((word - 0x01010101) & ~word & 0x80808080) !== 0;

/** The first dot from `at` that has the colour, or else `end`. */
export function findColour(dots: DataView, at: number, end: number, colour: number): number {
  const four = fourOf(colour);
  while (at + FOUR <= end && !hasZeroByte(dots.getInt32(at, true) ^ four)) at += FOUR;
  while (at < end && dots.getUint8(at) !== colour) at++;
  return at;
}

/** The first dot from `at` that has another colour, or else `end`. */
export function skipColour(dots: DataView, at: number, end: number, colour: number): number {
  const four = fourOf(colour);
  while (at + FOUR <= end && dots.getInt32(at, true) === four) at += FOUR;
  while (at < end && dots.getUint8(at) === colour) at++;
  return at;
}
