/** A dot is a byte, so a 32-bit word deals with four at once. */
import type { Page } from '#dialects/pc/hardware/page.ts';

export const FOUR = 4;

export const fourOf = (colour: number): number => Math.imul(colour, 0x01010101);

const hasZeroByte = (word: number): boolean => ((word - 0x01010101) & ~word & 0x80808080) !== 0;

/** Below this, calling `fill` takes longer than the filling. */
const FEW_DOTS = 96;

export function fillDots({ dots, wideDots }: Page, at: number, end: number, colour: number): void {
  if (end - at > FEW_DOTS) return void dots.fill(colour, at, end);
  for (const four = fourOf(colour); at + FOUR <= end; at += FOUR) wideDots.setInt32(at, four, true);
  while (at < end) dots[at++] = colour;
}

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
