import { encode } from 'fast-png';
import type { Picture } from '#base/machine.ts';

/** One pixel for each of the machine's dots. */
export function encodePng({ width, height, pixels, palette }: Picture): Uint8Array {
  const colours = palette.map((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
  return encode({ width, height, data: pixels, depth: 8, channels: 1, palette: colours });
}
