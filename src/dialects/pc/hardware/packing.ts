/** Between a byte a dot, as pages keep them, and the bytes of video memory, pictures and tiles. */
import type { Packing } from './modes.ts';

export const dotsInByte = ({ bitsInPlane }: Packing): number => 8 / bitsInPlane;

/** One plane's byte for the dots from `first`. Those from `end` on count as 0. */
export function pack({ bitsInPlane }: Packing, plane: number, dots: Uint8Array, first: number, end: number): number {
  if (bitsInPlane === 8) return first < end ? dots[first] | 0 : 0;
  const mask = (1 << bitsInPlane) - 1;
  let byte = 0;
  for (let shift = 8 - bitsInPlane, at = first; shift >= 0 && at < end; shift -= bitsInPlane, at++) {
    byte |= ((dots[at] >> plane) & mask) << shift;
  }
  return byte;
}

/** Sets one plane of the dots from `first`, but none from `end` on. */
export function unpack(
  { bitsInPlane }: Packing,
  plane: number,
  byte: number,
  dots: Uint8Array,
  first: number,
  end: number,
): void {
  const mask = (1 << bitsInPlane) - 1;
  for (let shift = 8 - bitsInPlane, at = first; shift >= 0 && at < end; shift -= bitsInPlane, at++) {
    dots[at] = (dots[at] & ~(mask << plane)) | (((byte >> shift) & mask) << plane);
  }
}

/** A picture's row is a whole number of bytes for each plane in turn. */
export const bytesInRow = (packing: Packing, width: number): number =>
  Math.ceil(width / dotsInByte(packing)) * packing.planes;

/** The dots of a picture. Bytes that are missing count as 0. */
export function unpackRows(packing: Packing, bytes: Uint8Array, width: number, height: number): Uint8Array {
  const dots = new Uint8Array(width * height);
  const step = dotsInByte(packing);
  if (step === 1) {
    dots.set(bytes.subarray(0, dots.length));
    return dots;
  }
  for (let index = 0, end = width; end <= dots.length && index < bytes.length; end += width) {
    for (let plane = 0; plane < packing.planes; plane++) {
      for (let at = end - width; at < end; at += step) unpack(packing, plane, bytes[index++] ?? 0, dots, at, end);
    }
  }
  return dots;
}
