/** Decides whether a picture can be shown as real pixels, and where. */
import type { Dot } from '#base/controls.ts';
import type { Picture } from '#base/machine.ts';
import type { Area } from '../capabilities.ts';
import { COLOUR_DEPTH } from '../colours.ts';
import { moveTo } from '../escapes.ts';
import type { Terminal } from '../terminal.ts';
import { middleOf, range, type Position, type Size } from './cells.ts';
import { KittyEncoder } from './kitty.ts';
import { SIXEL_HEIGHT, SixelEncoder } from './sixel.ts';

export type DisplayKind = 'auto' | 'mosaic' | 'sixel' | 'kitty';

export interface Image {
  /** Differs for images that do not cover the same pixels. */
  readonly place: string;
  readonly isKitty: boolean;
  readonly output: string;
  /** The dot in the middle of a cell of the window. */
  readonly dotAt: (cell: Position) => Dot;
}

/** How far a picture may be out of shape, for the sake of dots that are all one size. */
const MOST_STRETCH = 1.35;
/** More would take longer to encode than a frame lasts. */
const MOST_PIXELS = 2_500_000;

/** Each dot is a whole number of pixels across and down. Undefined if the room is too small for that. */
function fit({ width, height, aspect }: Picture, room: Area): Area | undefined {
  const areas = range(Math.floor(room.width / width)).flatMap((across) =>
    range(Math.floor(room.height / height)).map((down) => ({
      width: width * (across + 1),
      height: height * (down + 1),
    })),
  );
  const stretch = (area: Area): number => Math.exp(Math.abs(Math.log(area.width / area.height / aspect)));
  const worth = (area: Area): number => (area.width * area.height) / stretch(area) ** 2;
  return areas
    .filter((area) => stretch(area) <= MOST_STRETCH && area.width * area.height <= MOST_PIXELS)
    .sort((one, other) => worth(one) - worth(other))
    .at(-1);
}

function roomForSixel(room: Area, largest: Area = room): Area {
  const height = Math.min(room.height, largest.height);
  return { width: Math.min(room.width, largest.width), height: height - (height % SIXEL_HEIGHT) };
}

function protocolOf({ capabilities, displayKind }: Terminal): DisplayKind {
  if (displayKind !== 'auto') return displayKind;
  if (COLOUR_DEPTH === 'none') return 'mosaic';
  return capabilities.hasKittyImages ? 'kitty' : capabilities.hasSixel ? 'sixel' : 'mosaic';
}

export class TruePixels {
  private readonly kitty = new KittyEncoder();
  private readonly sixel = new SixelEncoder();

  constructor(private readonly terminal: Terminal) {}

  /** The picture in the middle of a window at the terminal's top left, or undefined if it must be a mosaic. */
  imageOf(picture: Picture, window: Size): Image | undefined {
    const { capabilities, size } = this.terminal;
    const protocol = protocolOf(this.terminal);
    if (protocol === 'mosaic') return undefined;
    const isKitty = protocol === 'kitty';
    const cell = capabilities.cellIn(size);
    const room = { width: window.columns * cell.width, height: window.rows * cell.height };
    const area = fit(picture, isKitty ? room : roomForSixel(room, capabilities.largestSixel));
    if (!area) return undefined;
    const pixels = isKitty
      ? this.kitty.encode(picture, area)
      : this.sixel.encode(picture, area, capabilities.sixelColours);
    if (!pixels) return undefined;
    const [columns, rows] = [area.width / cell.width, area.height / cell.height];
    const [left, top] = [(window.columns - columns) >> 1, (window.rows - rows) >> 1];
    const corner = moveTo(left, top);
    const dotAt = ({ column, row }: Position): Dot => ({
      x: middleOf(column - left, columns, picture.width),
      y: middleOf(row - top, rows, picture.height),
    });
    return { place: `${corner} ${area.width} ${area.height}`, isKitty, output: corner + pixels, dotAt };
  }
}
