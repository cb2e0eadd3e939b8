/**
 * The display controller, as far as programs wrote to it: where the picture starts and how far apart its lines are,
 * for scrolling; its size, for Mode X; and the cursor's shape. Timings, the split screen and panning by single dots
 * are left out, as is scrolling in text and in the CGA's modes.
 */
import type { Picture } from '#base/machine.ts';
import type { Bus } from './bus.ts';
import { TEXT_MODE, widthOf } from './modes.ts';
import { IndexedPorts } from './planes.ts';
import type { TextScreen } from './text-screen.ts';
import type { Video } from './video.ts';

type Frame = Pick<Picture, 'width' | 'height' | 'pixels'>;

const PORT = 0x3d4;
const [HORIZONTAL_END, OVERFLOW, MAXIMUM_SCAN_LINE, CURSOR_START, CURSOR_END] = [1, 7, 9, 10, 11];
const [START_HIGH, START_LOW, VERTICAL_END, OFFSET] = [12, 13, 18, 19];
const CURSOR_OFF = 0x20;
/** What the BIOS sets for SCREEN 13. */
// prettier-ignore
const MODE_13 = [
  0x5f, 0x4f, 0x50, 0x82, 0x54, 0x80, 0xbf, 0x1f, 0, 0x41, 0, 0, 0, 0, 0, 0,
  0x9c, 0x8e, 0x8f, 0x28, 0x40, 0x96, 0xb9, 0xa3, 0xff,
];

/** For a cursor's first and last lines, as the controller and the BIOS both take them. */
export function shapeCursor(text: TextScreen, first: number, last: number): void {
  text.isCursorOn = (first & CURSOR_OFF) === 0;
  text.cursorShape = { first: first & 31, last: last & 31 };
}

export class Crtc {
  private readonly registers = new Uint8Array(32);

  constructor(
    bus: Bus,
    private readonly video: Video,
    text: TextScreen,
  ) {
    const { registers } = this;
    const onWrite = (index: number): void => {
      const isCursor = index === CURSOR_START || index === CURSOR_END;
      if (isCursor && video.mode.number === TEXT_MODE)
        shapeCursor(text, registers[CURSOR_START], registers[CURSOR_END]);
    };
    bus.mapPorts(PORT, 2, new IndexedPorts(registers, onWrite));
    this.reset();
  }

  /** For a new mode. */
  reset(): void {
    const { registers, video } = this;
    registers.set(MODE_13);
    registers[OFFSET] = widthOf(video.mode) / this.dotsInAddress / 2;
    registers.set([video.mode.glyphHeight - 2, video.mode.glyphHeight - 1], CURSOR_START);
  }

  /**
   * What the monitor shows, if that is not simply the visible page.
   * @param unchained The dots of Mode X, while it is on.
   */
  frame(unchained: Uint8Array | undefined): Frame | undefined {
    const { registers, video, dotsInAddress } = this;
    const { mode, visible } = video;
    const start = ((registers[START_HIGH] << 8) | registers[START_LOW]) * dotsInAddress;
    const pitch = registers[OFFSET] * 2 * dotsInAddress;
    const canScroll = mode.family === 'ega' || mode.family === 'vga';
    if (!unchained && (!canScroll || (start === 0 && pitch === visible.width))) return undefined;
    const { width, height } = unchained ? this.size : visible;
    const dots = unchained ?? this.allPages;
    const pixels = new Uint8Array(width * height);
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) pixels[y * width + x] = dots[(start + y * pitch + x) % dots.length];
    return { width, height, pixels };
  }

  private get dotsInAddress(): number {
    return this.video.mode.bitsInPlane === 8 ? 4 : 8;
  }

  /** In 256 colours. A size that no monitor could show is cut down. */
  private get size(): { width: number; height: number } {
    const { registers } = this;
    const overflow = registers[OVERFLOW];
    const lines = 1 + (registers[VERTICAL_END] | ((overflow & 0x02) << 7) | ((overflow & 0x40) << 3));
    const repeats = ((registers[MAXIMUM_SCAN_LINE] & 31) + 1) << (registers[MAXIMUM_SCAN_LINE] >> 7);
    return {
      width: Math.min(4 * (registers[HORIZONTAL_END] + 1), 400),
      height: Math.min(Math.ceil(lines / repeats), 600),
    };
  }

  /** The dots of every page, as they lie in memory. */
  private get allPages(): Uint8Array {
    const { video } = this;
    const { mode } = video;
    const [pages, pageDots] = [video.pagesIn(mode), (mode.pageBytes * 8) / mode.bitsInPlane];
    const dots = new Uint8Array(pages * pageDots);
    for (let page = 0; page < pages; page++) dots.set(video.page(page).dots, page * pageDots);
    return dots;
  }
}
