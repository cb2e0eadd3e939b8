/** Dots as block characters: each cell is four quadrants in the two colours that suit them best. */
import type { Picture } from '#base/machine.ts';
import { channelsOf } from '../escapes.ts';
import { BandCache, type Drawn } from './band-cache.ts';
import { blankCell, range, type Band, type Cell } from './cells.ts';
import { backgroundOf, changedColumns, dotsOfLines, sharesOf } from './dots.ts';

/**
 * Every way to split a cell in two, with the quadrants that are ink: 1 top left, 2 top right,
 * 4 bottom left, 8 bottom right. Many fonts leave a gap above a block, so ink keeps low and small.
 */
const BLOCKS = Object.entries({ ' ': 0, '▘': 1, '▝': 2, '▖': 4, '▗': 8, '▌': 5, '▞': 6, '▄': 12 });
const QUADRANTS = range(4);

// A plain average turns a red plane in a blue sky purple, and loses thin lines. So the background
// counts for less and a rare colour for more, and a power of each share favours the strongest.
const SHARPNESS = 4;
const BACKGROUND_WEIGHT = 0.75;
const RARE_WEIGHT = 1.7;
const RARE_SHARE = 0.02;
/** For a thin line or a window in a wall, which fills no quadrant and would be lost. */
const DETAIL_WEIGHT = 3.5;
/** A colour that is spread evenly over a cell is a pattern too fine to draw. From these shares up, it is a shade. */
const LIGHT_SHADE_SHARE = 0.12;
const MEDIUM_SHADE_SHARE = 0.35;
const SHADE_UNEVENNESS = 0.2;

type Channels = readonly number[];

function meanOf(colours: readonly Channels[]): Channels {
  return [0, 1, 2].map((channel) => colours.reduce((sum, colour) => sum + colour[channel], 0) / colours.length);
}

function distance(one: Channels, other: Channels): number {
  return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2;
}

function packed([red, green, blue]: Channels): number {
  return (Math.round(red) << 16) | (Math.round(green) << 8) | Math.round(blue);
}

function bestBlock(quadrants: readonly Channels[]): Cell {
  let best = { error: Infinity, cell: blankCell(0) };
  for (const [character, block] of BLOCKS) {
    const isInk = (_: unknown, quadrant: number): boolean => (block & (1 << quadrant)) !== 0;
    const paper = meanOf(quadrants.filter((colour, quadrant) => !isInk(colour, quadrant)));
    const ink = block === 0 ? paper : meanOf(quadrants.filter(isInk));
    const error = quadrants.reduce((sum, colour, at) => sum + distance(colour, isInk(colour, at) ? ink : paper), 0);
    if (error < best.error - 1) best = { error, cell: { character, ink: packed(ink), paper: packed(paper) } };
  }
  return best.cell;
}

/** Draws the rows of one picture, so many cells wide. */
class Tiler {
  private readonly background: number;
  private readonly weights: number[];
  private readonly channels: Channels[];
  /** All that a cell depends on besides its dots. */
  readonly style: string;

  constructor(
    private readonly picture: Picture,
    private readonly columns: number,
  ) {
    const shares = sharesOf(picture);
    this.weights = shares.map((share) => (share < RARE_SHARE ? RARE_WEIGHT : 1));
    this.background = backgroundOf(shares);
    this.weights[this.background] = BACKGROUND_WEIGHT;
    this.channels = picture.palette.map(channelsOf);
    this.style = [picture.width, columns, picture.palette, this.weights].join();
  }

  /** Keeps the cells whose dots are as they were. */
  row(band: Band, before: Drawn<readonly Cell[]> | undefined): Cell[] {
    const { width, palette } = this.picture;
    const { columns } = this;
    const changed = before && changedColumns(before.dots, dotsOfLines(this.picture, band.top, band.bottom), width);
    return range(columns).map((column) => {
      const [left, right] = [(column * width) / columns, ((column + 1) * width) / columns];
      if (changed && !changed.slice(Math.floor(left), Math.ceil(right)).includes(true)) return before.drawing[column];
      const colours = this.coloursIn(left, right, band);
      return colours.length === 1 ? blankCell(palette[colours[0]]) : this.mixedCell(left, right, band, colours);
    });
  }

  private coloursIn(left: number, right: number, { top, bottom }: Band): number[] {
    const { pixels, width } = this.picture;
    const colours: number[] = [];
    let last = -1;
    for (let y = Math.floor(top); y < bottom; y++) {
      for (let x = Math.floor(left); x < right; x++) {
        const colour = pixels[y * width + x];
        if (colour !== last && !colours.includes(colour)) colours.push(colour);
        last = colour;
      }
    }
    return colours.sort((one, other) => one - other);
  }

  private mixedCell(left: number, right: number, { top, bottom }: Band, colours: number[]): Cell {
    const across = [left, (left + right) / 2, right];
    const down = [top, (top + bottom) / 2, bottom];
    const quadrants = QUADRANTS.map((quadrant) => {
      const [x, y] = [quadrant & 1, quadrant >> 1];
      return this.coverage(across[x], across[x + 1], { top: down[y], bottom: down[y + 1] }, colours);
    });
    const weights = this.weightsIn(colours, quadrants);
    return this.shade(colours, quadrants) ?? bestBlock(quadrants.map((shares) => this.blend(colours, shares, weights)));
  }

  private weightsIn(colours: number[], quadrants: number[][]): number[] {
    const isOnBackground = colours.includes(this.background);
    return colours.map((colour, index) => {
      const weight = this.weights[colour];
      const isDetail = quadrants.every((shares) => shares[index] < 0.5);
      return isDetail && (weight === RARE_WEIGHT || !isOnBackground) ? DETAIL_WEIGHT : weight;
    });
  }

  private shade(colours: number[], quadrants: number[][]): Cell | undefined {
    const lesser = quadrants.reduce((sum, [first, second]) => sum + first - second, 0) <= 0 ? 0 : 1;
    const shares = quadrants.map((quadrant) => quadrant[lesser]);
    const [least, most] = [Math.min(...shares), Math.max(...shares)];
    if (colours.length > 2 || least < LIGHT_SHADE_SHARE || most - least > SHADE_UNEVENNESS) return undefined;
    const { palette } = this.picture;
    return {
      character: most < MEDIUM_SHADE_SHARE ? '░' : '▒',
      ink: palette[colours[lesser]],
      paper: palette[colours[1 - lesser]],
    };
  }

  /** How much of an area each of these colours covers. */
  private coverage(left: number, right: number, { top, bottom }: Band, colours: number[]): number[] {
    const { pixels, width } = this.picture;
    const shares = colours.map(() => 0);
    const area = (right - left) * (bottom - top);
    for (let y = Math.floor(top); y < bottom; y++) {
      const height = Math.min(y + 1, bottom) - Math.max(y, top);
      for (let x = Math.floor(left); x < right; x++) {
        shares[colours.indexOf(pixels[y * width + x])] +=
          (height * (Math.min(x + 1, right) - Math.max(x, left))) / area;
      }
    }
    return shares;
  }

  private blend(colours: number[], shares: number[], weights: number[]): Channels {
    const strengths = shares.map((share, index) => (share * weights[index]) ** SHARPNESS);
    const total = strengths.reduce((sum, strength) => sum + strength);
    return [0, 1, 2].map((channel) =>
      colours.reduce((sum, colour, index) => sum + (this.channels[colour][channel] * strengths[index]) / total, 0),
    );
  }
}

export class Mosaic {
  private readonly rows = new BandCache<readonly Cell[]>();

  /** The picture's dots must not change afterwards. */
  draw(picture: Picture, columns: number, bands: readonly Band[]): Cell[][] {
    const tiler = new Tiler(picture, columns);
    return this.rows
      .draw(picture, bands, tiler.style, (band, before) => tiler.row(band, before))
      .map((row) => [...row]);
  }
}
