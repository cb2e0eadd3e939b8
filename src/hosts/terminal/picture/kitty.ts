/** A picture as real pixels, in the kitty graphics protocol. */
import { deflateSync } from 'node:zlib';
import type { Picture } from '#base/machine.ts';
import type { Area } from '../capabilities.ts';
import { END_OF_STRING } from '../escapes.ts';
import { BandCache } from './band-cache.ts';
import { bandsOf, type Band } from './cells.ts';

const CHUNK = /.{1,4096}/g;
/** Shows deflated RGB in place of the last image, without moving the cursor or replying. */
const SHOW = 'a=T,f=24,o=z,i=1,p=1,C=1,q=2';
export const KITTY_ERASE = `\x1b_Ga=d,d=I,i=1,q=2${END_OF_STRING}`;
/** For Bomber at 960x672 this gives 13 KB in 2.5 ms, and the next level 9 KB in 8 ms. */
const COMPRESSION_LEVEL = 3;
/** The lines of dots that are enlarged, and kept, together. */
const BAND_LINES = 8;

function rgbOf({ width, height, pixels, palette }: Picture, area: Area, { top, bottom }: Band): Uint8Array {
  const [across, down] = [area.width / width, area.height / height];
  const lineBytes = 3 * area.width;
  const rgb = new Uint8Array(lineBytes * down * (bottom - top));
  for (let y = top, at = 0; y < bottom; y++) {
    for (let x = 0; x < width; x++) {
      const colour = palette[pixels[y * width + x]];
      for (let copy = 0; copy < across; copy++) {
        rgb[at++] = colour >> 16;
        rgb[at++] = colour >> 8;
        rgb[at++] = colour;
      }
    }
    for (let copy = 1; copy < down; copy++, at += lineBytes) rgb.copyWithin(at, at - lineBytes, at);
  }
  return rgb;
}

export class KittyEncoder {
  private readonly bands = new BandCache<Uint8Array>();

  /** Starts at the cursor. Each dot must be a whole number of the area's pixels. */
  encode(picture: Picture, area: Area): string {
    const style = JSON.stringify([picture.width, picture.height, area, picture.palette]);
    const rgb = this.bands.draw(picture, bandsOf(picture.height, BAND_LINES), style, (band) =>
      rgbOf(picture, area, band),
    );
    const data = deflateSync(Buffer.concat(rgb), { level: COMPRESSION_LEVEL }).toString('base64');
    const chunks = data.match(CHUNK) ?? [];
    return chunks
      .map((chunk, index) => {
        const opening = index === 0 ? `${SHOW},s=${area.width},v=${area.height},` : '';
        return `\x1b_G${opening}m=${index < chunks.length - 1 ? 1 : 0};${chunk}${END_OF_STRING}`;
      })
      .join('');
  }
}
