/** A picture as real pixels in DEC's sixel format, which is made of strips six pixels high. */
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
import type { Picture } from '#base/machine.ts';
import type { Area } from '../capabilities.ts';
import { channelsOf } from '../escapes.ts';
import { BandCache } from './band-cache.ts';
import { bandsOf, type Band } from './cells.ts';

export const SIXEL_HEIGHT = 6;
/** xterm would otherwise clear the picture's area before drawing it, which flickers. */
const KEEP_BACKGROUND = 1;
const COLOUR_DEFINITIONS = /^(?:#\d+;2;\d+;\d+;\d+)+/;
/** A column of six pixels with a count before it, or written out as often as it comes. */
const RUN = /(?:!(\d+))?(([?-~])\3*)/g;
const NEXT_STRIP = '-';

/** Each once: a VT340 has room for sixteen. */
function coloursUsedBy({ pixels, palette }: Picture): number[] {
  const isUsed = new Uint8Array(palette.length);
  for (let dot = 0; dot < pixels.length; dot++) isUsed[pixels[dot]] = 1;
  return [...new Set(palette.filter((_, index) => isUsed[index]))];
}

function widened(strip: string, times: number): string {
  return strip.replace(
    RUN,
    (_, count: string | undefined, run: string) => `!${Number(count ?? run.length) * times}${run[0]}`,
  );
}

/** It is encoded a pixel to a dot across, and then widened, which takes a fraction of the time. */
function encodeStrip({ width, height, pixels, palette }: Picture, area: Area, colours: number[], band: Band): string {
  const [across, down] = [area.width / width, area.height / height];
  const [top, bottom] = [Math.round(band.top * down), Math.round(band.bottom * down)];
  const places = palette.map((colour) => colours.indexOf(colour));
  const lines = new Uint16Array(width * (bottom - top));
  for (let y = top, at = 0; y < bottom; y++) {
    const start = Math.floor(y / down) * width;
    for (let x = 0; x < width; x++) lines[at++] = places[pixels[start + x]];
  }
  const narrow = sixelEncodeIndexed(lines, width, bottom - top, colours.map(channelsOf), false);
  const strip = across === 1 ? narrow : widened(narrow, across);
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
