/** A picture as real pixels in DEC's sixel format, which is made of strips six pixels high. */
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
import type { Picture } from '../../../machines/machine.ts';
import type { Area } from '../abilities.ts';
import { channelsOf } from '../escapes.ts';
import { BandCache } from './band-cache.ts';
import { bandsOf, type Band } from './cells.ts';

export const SIXEL_HEIGHT = 6;
/** xterm would otherwise clear the picture's area before drawing it, which flickers. */
const KEEP_BACKGROUND = 1;
const COLOUR_DEFINITIONS = /^(?:#\d+;2;\d+;\d+;\d+)+/;
const NEXT_STRIP = '-';

/** Each once: a VT340 has room for sixteen. */
function coloursUsedBy({ pixels, palette }: Picture): number[] {
  const isUsed = new Uint8Array(palette.length);
  for (let dot = 0; dot < pixels.length; dot++) isUsed[pixels[dot]] = 1;
  return [...new Set(palette.filter((_, index) => isUsed[index]))];
}

function encodeStrip(picture: Picture, area: Area, colours: readonly number[], band: Band): string {
  const [across, down] = [area.width / picture.width, area.height / picture.height];
  const [top, bottom] = [Math.round(band.top * down), Math.round(band.bottom * down)];
  const places = picture.palette.map((colour) => colours.indexOf(colour));
  const pixels = new Uint16Array(area.width * (bottom - top));
  for (let y = top, at = 0; y < bottom; y++) {
    const line = Math.floor(y / down) * picture.width;
    for (let x = 0; x < area.width; x++) pixels[at++] = places[picture.pixels[line + Math.floor(x / across)]];
  }
  const strip = sixelEncodeIndexed(pixels, area.width, bottom - top, colours.map(channelsOf), false);
  return top === 0 ? strip : strip.replace(COLOUR_DEFINITIONS, '');
}

export class SixelEncoder {
  private readonly strips = new BandCache<string>();

  /** Starts at the cursor. Undefined if the picture has more colours than the terminal. */
  encode(picture: Picture, area: Area, mostColours: number): string | undefined {
    const colours = coloursUsedBy(picture);
    if (colours.length > mostColours) return undefined;
    const down = area.height / picture.height;
    const bands = bandsOf(area.height, SIXEL_HEIGHT).map(({ top, bottom }) => ({
      top: top / down,
      bottom: bottom / down,
    }));
    const style = JSON.stringify([picture.width, picture.height, area, picture.palette, colours]);
    const strips = this.strips.draw(picture, bands, style, (band) => encodeStrip(picture, area, colours, band));
    return `${introducer(KEEP_BACKGROUND)}"1;1;${area.width};${area.height}${strips.join(NEXT_STRIP)}${FINALIZER}`;
  }
}
