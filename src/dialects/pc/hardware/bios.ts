/** What programs read in the BIOS's data and its ROM to learn what machine they are on. */
import { addressOf, ramDevice, type Bus } from './bus.ts';
import { fontOf, GLYPH_HEIGHTS } from './font.ts';
import { TEXT_MODE } from './modes.ts';
import type { TextScreen } from './text-screen.ts';
import { FIRST_ROM, SYSTEM_SEGMENT } from './vectors.ts';
import type { Video } from './video.ts';

const DATA = { first: 0x400, length: 0x100 };
const EQUIPMENT = 0x410;
/** Two floppy drives and a colour screen of 80 columns; and in the high byte, a game port and one printer. */
const FITTED = 0x506d;
/** Where the video BIOS has its three fonts. */
export const FONT_SEGMENT = 0xc000;
export const FONT_ADDRESSES = { 8: 0x1000, 14: 0x2000, 16: 0x3000 };
const ROM_FONT = { first: 0xffa6e, length: 128 * 8 };
const ROM_DATE = { first: 0xffff5, text: '01/10/86' };
const MODEL_BYTE = 0xffffe;
/** Selected, not busy, and with paper. */
const PRINTER_STATUS = { port: 0x379, ready: 0xdf };
const GLYPH_VECTOR = 4 * 0x1f;
/** The first registers of the DMA controller, which has nothing to do. */
const DMA_PORTS = 8;

type Screen = { readonly video: Video; readonly text: TextScreen };
type Field = (screen: Screen) => number;

const BYTES: Readonly<Partial<Record<number, Field>>> = {
  0x449: ({ video }) => video.mode.biosNumber,
  0x462: ({ video }) => video.numberOf(video.visible),
  // The last byte sent to the CGA's mode port.
  0x465: ({ video: { mode } }) => {
    if (mode.number === TEXT_MODE) return mode.columns === 80 ? 0x29 : 0x28;
    return mode.columns === 80 ? 0x1e : 0x2a;
  },
  0x484: ({ video }) => video.mode.rows - 1,
  // An EGA with 256 KB.
  0x487: ({ video }) => (video.adapter.hasEgaBios ? 0x60 : 0),
};

const WORDS: Readonly<Partial<Record<number, Field>>> = {
  // The first printer's port, and kilobytes of memory.
  0x408: () => 0x378,
  0x413: () => 640,
  0x44a: ({ video }) => video.mode.columns,
  0x44c: ({ video }) => video.mode.pageBytes,
  0x44e: ({ video }) => video.numberOf(video.visible) * video.mode.pageBytes,
  0x450: ({ text: { biosCursor } }) => (biosCursor.row << 8) | biosCursor.column,
  // The display controller's port.
  0x463: () => 0x3d4,
  0x485: ({ video }) => video.mode.glyphHeight,
};

function dataAt(screen: Screen, address: number): number | undefined {
  const low = BYTES[address] ?? WORDS[address];
  const high = WORDS[address - 1];
  return low ? low(screen) & 0xff : high && (high(screen) >> 8) & 0xff;
}

/** In the CGA's graphics, the shapes of the codes from 128 up are wherever a program points vector &H1F. */
function ownGlyph(bus: Bus, { mode }: Video, code: number): number[] | undefined {
  if (code < 128 || mode.family !== 'cga') return undefined;
  const [offset, segment] = [0, 2].map((at) => bus.peek(GLYPH_VECTOR + at) | (bus.peek(GLYPH_VECTOR + at + 1) << 8));
  const table = addressOf(segment, offset);
  if (segment === SYSTEM_SEGMENT || table >= FIRST_ROM) return undefined;
  return Array.from({ length: 8 }, (_, line) => bus.peek(table + 8 * (code - 128) + line));
}

export function mapBios(bus: Bus, screen: Screen): void {
  const { hasEgaBios, modelByte, romMark } = screen.video.adapter;
  bus.mapMemory(DATA.first, DATA.length, { read: (offset) => dataAt(screen, DATA.first + offset) });
  // Programs write these flags to change adapters, and read them back.
  bus.mapMemory(EQUIPMENT, 2, ramDevice(Uint8Array.of(FITTED, FITTED >> 8)));
  bus.mapMemory(ROM_FONT.first, ROM_FONT.length, { read: (offset) => fontOf(8)[offset] });
  for (const height of hasEgaBios ? GLYPH_HEIGHTS : [])
    bus.mapMemory(addressOf(FONT_SEGMENT, FONT_ADDRESSES[height]), 256 * height, { read: (at) => fontOf(height)[at] });
  bus.mapMemory(MODEL_BYTE, 1, { read: () => modelByte });
  if (romMark) bus.mapMemory(romMark.address, 1, { read: () => romMark.byte });
  bus.mapMemory(ROM_DATE.first, ROM_DATE.text.length, { read: (offset) => ROM_DATE.text.charCodeAt(offset) });
  bus.mapPorts(PRINTER_STATUS.port, 1, { read: () => PRINTER_STATUS.ready });
  screen.text.ownGlyphOf = (code) => ownGlyph(bus, screen.video, code);
  bus.mapPorts(0, DMA_PORTS, { read: () => 0 });
}
