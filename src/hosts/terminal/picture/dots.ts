/** Questions about a picture's dots. */
import type { Picture } from '#base/machine.ts';

/** A prime, so that samples fall on every part of a repeating pattern. */
const SAMPLING_STEP = 7;

export function isSameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return Buffer.compare(one, other) === 0;
}

export function isOneColour(dots: Uint8Array): boolean {
  return isSameBytes(dots.subarray(1), dots.subarray(0, -1));
}

export function dotsOfLines({ pixels, width }: Picture, top: number, bottom: number): Uint8Array {
  return pixels.subarray(Math.floor(top) * width, Math.ceil(bottom) * width);
}

/** For each column of dots, whether it differs between two bands. */
export function changedColumns(one: Uint8Array, other: Uint8Array, width: number): boolean[] {
  const changed = new Array<boolean>(width).fill(false);
  for (let dot = 0; dot < one.length; dot++) if (one[dot] !== other[dot]) changed[dot % width] = true;
  return changed;
}

/** Roughly how much of the picture each colour of the palette covers, from 0 to 1. */
export function sharesOf({ pixels, palette }: Picture): number[] {
  const counts = new Uint32Array(palette.length);
  for (let dot = 0; dot < pixels.length; dot += SAMPLING_STEP) counts[pixels[dot]]++;
  return Array.from(counts, (count) => (count * SAMPLING_STEP) / pixels.length);
}

export function backgroundOf(shares: readonly number[]): number {
  return shares.indexOf(Math.max(...shares));
}

export function isSamePicture(one: Picture, other: Picture): boolean {
  const [cursor, otherCursor] = [one.text?.cursor, other.text?.cursor];
  return (
    isSameBytes(one.pixels, other.pixels) &&
    one.palette.every((colour, index) => colour === other.palette[index]) &&
    one.text?.columns === other.text?.columns &&
    cursor?.column === otherCursor?.column &&
    cursor?.row === otherCursor?.row &&
    cursor?.isShown === otherCursor?.isShown
  );
}
