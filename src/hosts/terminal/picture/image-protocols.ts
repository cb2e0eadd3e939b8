/** A picture as real pixels, in the two ways that terminals take them. Each starts at the cursor. */
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
import { enlarge } from '../../../formats/enlarge.ts';
import { encodePng } from '../../../formats/png.ts';
import type { Picture } from '../../../machines/machine.ts';
import type { Area } from '../abilities.ts';
import { channelsOf, END_OF_STRING } from '../escapes.ts';

const KITTY_CHUNK = /.{1,4096}/g;
/** Shows a PNG in place of the last, without moving the cursor or replying. */
const KITTY_SHOW = 'a=T,f=100,i=1,p=1,C=1,q=2';
export const KITTY_ERASE = `\x1b_Ga=d,d=I,i=1,q=2${END_OF_STRING}`;
/** xterm would otherwise clear the picture's area before drawing it, which flickers. */
const KEEP_BACKGROUND = 1;

export function kittyImage(picture: Picture, { width, height }: Area): string {
  const png = Buffer.from(encodePng(enlarge(picture, width, height)));
  const chunks = png.toString('base64').match(KITTY_CHUNK) ?? [];
  const controls = (index: number): string =>
    `${index === 0 ? `${KITTY_SHOW},` : ''}m=${index < chunks.length - 1 ? 1 : 0}`;
  return chunks.map((chunk, index) => `\x1b_G${controls(index)};${chunk}${END_OF_STRING}`).join('');
}

/** Only the colours that it uses, each once: a VT340 has room for sixteen. */
function withFewestColours(picture: Picture): Picture {
  const isUsed = new Uint8Array(picture.palette.length);
  for (const index of picture.pixels) isUsed[index] = 1;
  const palette = [...new Set(picture.palette.filter((_, index) => isUsed[index]))];
  const places = picture.palette.map((colour) => palette.indexOf(colour));
  return { ...picture, palette, pixels: picture.pixels.map((index) => places[index]) };
}

/** Undefined if it has more colours than the terminal. */
export function sixelImage(picture: Picture, { width, height }: Area, mostColours: number): string | undefined {
  const { pixels, palette } = enlarge(withFewestColours(picture), width, height);
  if (palette.length > mostColours) return undefined;
  const data = sixelEncodeIndexed(new Uint16Array(pixels), width, height, palette.map(channelsOf));
  return introducer(KEEP_BACKGROUND) + data.replaceAll('\n', '') + FINALIZER;
}
