import type { Picture } from '#base/machine.ts';
import type { Band } from './cells.ts';
import { dotsOfLines, isSameBytes } from './dots.ts';

export interface Drawn<Drawing> {
  readonly dots: Uint8Array;
  readonly drawing: Drawing;
}

/** Keeps what each band of the last picture was drawn as, since a game changes only a few at a time. */
export class BandCache<Drawing> {
  private bands = new Map<string, Drawn<Drawing>>();
  private style = '';

  /**
   * The picture's dots must not change afterwards.
   * @param style All that a drawing depends on besides its dots.
   */
  draw(
    picture: Picture,
    bands: readonly Band[],
    style: string,
    drawBand: (band: Band, before: Drawn<Drawing> | undefined) => Drawing,
  ): Drawing[] {
    const earlier = style === this.style ? this.bands : undefined;
    this.bands = new Map();
    this.style = style;
    return bands.map((band) => {
      const name = `${band.top} ${band.bottom}`;
      const dots = dotsOfLines(picture, band.top, band.bottom);
      const before = earlier?.get(name);
      const drawing = before && isSameBytes(before.dots, dots) ? before.drawing : drawBand(band, before);
      this.bands.set(name, { dots, drawing });
      return drawing;
    });
  }
}
