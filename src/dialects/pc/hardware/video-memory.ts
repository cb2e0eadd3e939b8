/** The pages as PEEK and POKE find them, in each mode's real layout, and the memory of Mode X. */
import type { Bus } from './bus.ts';
import { KILOBYTE, TEXT_MODE, widthOf, type VideoMode } from './modes.ts';
import { dotsInByte, pack, unpack } from './packing.ts';
import { PlaneRegisters, PLANES } from './planes.ts';
import type { Video } from './video.ts';

const EGA_WINDOW = { first: 0xa0000, length: 64 * KILOBYTE };
const CGA_WINDOW = { first: 0xb8000, length: 32 * KILOBYTE };
/** The CGA kept its even lines in one bank and its odd lines in the next. The Tandy's larger modes have four. */
const BANK_BYTES = 8 * KILOBYTE;
const UNSHOWN = -1;

const isInEgaWindow = ({ family }: VideoMode): boolean => family === 'ega' || family === 'vga';

/** The first dot that a byte of a page holds. */
function dotAt(mode: VideoMode, offset: number): number {
  if (isInEgaWindow(mode)) return offset * dotsInByte(mode);
  const width = widthOf(mode);
  // The two planes of Tandy's SCREEN 6 have alternate bytes.
  const inBank = Math.floor((offset % BANK_BYTES) / mode.planes) * dotsInByte(mode);
  const line = Math.floor(inBank / width) * (mode.pageBytes / BANK_BYTES) + Math.floor(offset / BANK_BYTES);
  return line * width + (inBank % width);
}

export class VideoMemory {
  private readonly registers: PlaneRegisters;
  /** The bytes between and after the pages, by address. */
  private readonly unshown = new Map<number, number>();
  private allPlanes: Uint8Array | undefined;

  constructor(
    private readonly video: Video,
    bus: Bus,
  ) {
    this.registers = new PlaneRegisters(bus);
    // The first page of text, and SCREEN 13, are what programs POKE most. Both lie in memory just as they do here.
    bus.mapMemory(CGA_WINDOW.first, CGA_WINDOW.length, {
      read: (offset) => (this.isFirstText(offset) ? video.page(0).cells[offset] : this.read(CGA_WINDOW.first + offset)),
      write: (offset, byte) => {
        if (this.isFirstText(offset)) video.page(0).cells[offset] = byte;
        else this.write(CGA_WINDOW.first + offset, byte);
      },
    });
    bus.mapMemory(EGA_WINDOW.first, EGA_WINDOW.length, {
      read: (offset) =>
        video.mode.bitsInPlane === 8 ? this.readBytewide(offset) : this.read(EGA_WINDOW.first + offset),
      write: (offset, byte) => {
        if (video.mode.bitsInPlane === 8) this.writeBytewide(offset, byte);
        else this.write(EGA_WINDOW.first + offset, byte);
      },
    });
  }

  /** For a new mode. */
  reset(): void {
    this.registers.reset();
    this.unshown.clear();
    this.allPlanes = undefined;
  }

  /**
   * Mode X is SCREEN 13 with its planes unchained, so that each address holds four dots side by side. These are all of
   * its dots, while it is on. BASIC's own graphics do not reach them.
   */
  get unchained(): Uint8Array | undefined {
    if (this.video.mode.bitsInPlane < 8 || this.registers.isChained) return undefined;
    return (this.allPlanes ??= new Uint8Array(PLANES * EGA_WINDOW.length));
  }

  private isFirstText(offset: number): boolean {
    const { isText, cells } = this.video.active;
    return isText && offset < cells.length;
  }

  private read(address: number): number {
    const { video, registers } = this;
    const { mode } = video;
    const offset = this.offsetOf(address);
    if (offset === UNSHOWN) return this.unshown.get(address) ?? 0;
    const { cells, dots } = video.page(Math.floor(offset / mode.pageBytes));
    if (mode.number === TEXT_MODE) return cells[offset % mode.pageBytes];
    const first = dotAt(mode, offset % mode.pageBytes);
    if (mode.planes < PLANES) return pack(mode, offset % mode.planes, dots, first, dots.length);
    for (let plane = 0; plane < PLANES; plane++) registers.latches[plane] = pack(mode, plane, dots, first, dots.length);
    return registers.read();
  }

  private write(address: number, byte: number): void {
    const { video, registers } = this;
    const { mode } = video;
    const offset = this.offsetOf(address);
    if (offset === UNSHOWN) return void this.unshown.set(address, byte);
    const { cells, dots } = video.page(Math.floor(offset / mode.pageBytes));
    if (mode.number === TEXT_MODE) return void (cells[offset % mode.pageBytes] = byte);
    const first = dotAt(mode, offset % mode.pageBytes);
    if (mode.planes < PLANES) return unpack(mode, offset % mode.planes, byte, dots, first, dots.length);
    for (let plane = 0; plane < PLANES; plane++) {
      if (registers.isWritable(plane)) unpack(mode, plane, registers.written(plane, byte), dots, first, dots.length);
    }
  }

  /** In 256 colours, where a dot is a byte. */
  private readBytewide(offset: number): number {
    const { unchained, registers } = this;
    if (!unchained) return this.video.visible.dots[offset] ?? this.unshown.get(offset) ?? 0;
    registers.latches.set(unchained.subarray(PLANES * offset, PLANES * (offset + 1)));
    return registers.read();
  }

  private writeBytewide(offset: number, byte: number): void {
    const { unchained, registers } = this;
    const { dots } = this.video.visible;
    if (unchained) {
      for (let plane = 0; plane < PLANES; plane++)
        if (registers.isWritable(plane)) unchained[PLANES * offset + plane] = registers.written(plane, byte);
    } else if (offset < dots.length) dots[offset] = byte;
    else this.unshown.set(offset, byte);
  }

  /** How far an address is from the start of the first page. */
  private offsetOf(address: number): number {
    const { video } = this;
    const { mode } = video;
    const { first, length } = isInEgaWindow(mode) ? EGA_WINDOW : CGA_WINDOW;
    if (address < first || address >= first + length) return UNSHOWN;
    // The Tandy moved its window to the graphics page that was being drawn on.
    const isMoved = video.adapter.sharesMemory && mode.number !== TEXT_MODE;
    const offset = address - first + (isMoved ? video.numberOf(video.active) * mode.pageBytes : 0);
    const inPage = offset % mode.pageBytes;
    const isOnPage =
      mode.number === TEXT_MODE ? inPage < video.active.cells.length : dotAt(mode, inPage) < video.active.dots.length;
    return isOnPage && offset < video.pagesIn(mode) * mode.pageBytes ? offset : UNSHOWN;
  }
}
