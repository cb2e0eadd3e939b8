/** The video BIOS (10h): modes, dots, colours and fonts. It has no Super VGA, and says so to a program that asks. */
import { bytesOfWord, hex } from '#base/words.ts';
import { FONT_ADDRESSES, FONT_SEGMENT } from '../hardware/bios.ts';
import { readBytes, writeBytes } from '../hardware/bus.ts';
import type { GlyphHeight } from '../hardware/font.ts';
import { TEXT_MODE, valuesOf } from '../hardware/modes.ts';
import { DAC_BYTES, type Palette } from '../hardware/palette.ts';
import { BIOS_DATA } from './bios-services.ts';
import { give, ignore, lack, type Functions, type Parts, type Service } from './service.ts';
import { pageNumbered, TEXT } from './text-services.ts';

const KEEPS_MEMORY = 0x80;
const XOR = 0x80;
const REGISTERS = 16;
const COLOUR_VGA = 8;
const CGA_COLOUR_PORT = 0x3d9;
/** The modes that differ from another only in having no colour. */
const COLOURED: Partial<Record<number, number>> = { 0: 1, 2: 3, 5: 4, 7: 3 };
/** By BH, for function 1130h. */
const FONTS: readonly GlyphHeight[] = [8, 16, 14, 8, 8, 14, 16, 16];

/** The original BASIC did not hear of the new mode. Ours does, so that its next SCREEN works as well as ever. */
const setMode: Service = ({ al }, parts) => {
  const { video } = parts.machine;
  const number = al & ~KEEPS_MEMORY;
  const mode = video.modes.find((each) => each.biosNumber === (COLOURED[number] ?? number) && video.pagesIn(each) > 0);
  parts.display.setMode(mode ?? lack(parts, `video mode ${hex(number, 2)}h`), true);
};

const writeDot: Service = ({ al, bh, cx, dx }, { machine }) => {
  const { dots, width, mode } = pageNumbered(machine, bh);
  const values = valuesOf(mode);
  const at = dx * width + cx;
  if (cx < width) dots[at] = (al & XOR && values <= XOR ? dots[at] ^ al : al) % values;
};

function setLevels(palette: Palette, entry: number, levels: ArrayLike<number>): void {
  for (let index = 0; index < levels.length; index++) palette.setLevel((3 * entry + index) % DAC_BYTES, levels[index]);
}

function levelsOf(palette: Palette, entry: number, count: number): number[] {
  return Array.from({ length: 3 * count }, (_, index) => palette.level((3 * entry + index) % DAC_BYTES));
}

const makeGrey: Service = ({ bl, cx }, { machine: { video } }) => {
  for (let entry = bl; entry < Math.min(bl + cx, DAC_BYTES / 3); entry++) {
    const [red, green, blue] = levelsOf(video.palette, entry, 1);
    const grey = Math.round(0.3 * red + 0.59 * green + 0.11 * blue);
    setLevels(video.palette, entry, [grey, grey, grey]);
  }
};

/** Functions 01h and 08h are for the border, and 13h and 1Ah for banks of colours. */
const COLOURS: Readonly<Record<number, Service>> = {
  0x00: ({ bl, bh }, { machine: { video } }) => video.palette.setRegister(bl, bh),
  0x01: ignore,
  0x02: ({ es, dx }, { machine: { video, bus } }) =>
    readBytes(bus, es, dx, REGISTERS).forEach((entry, value) => video.palette.setRegister(value, entry)),
  0x03: ({ bl }, { machine: { video } }) => void (video.isBlinking = bl !== 0),
  0x07: (registers, { machine: { video } }) => give(registers, { bh: video.palette.entryOf(registers.bl % REGISTERS) }),
  0x08: (registers) => give(registers, { bh: 0 }),
  0x09: ({ es, dx }, { machine: { video, bus } }) =>
    writeBytes(bus, es, dx, [...Array.from({ length: REGISTERS }, (_, value) => video.palette.entryOf(value)), 0]),
  0x10: ({ bl, dh, ch, cl }, { machine: { video } }) => setLevels(video.palette, bl, [dh, ch, cl]),
  0x12: ({ bl, cx, es, dx }, { machine: { video, bus } }) =>
    setLevels(video.palette, bl, readBytes(bus, es, dx, 3 * cx)),
  0x13: ignore,
  0x15(registers, { machine: { video } }) {
    const [dh, ch, cl] = levelsOf(video.palette, registers.bl, 1);
    give(registers, { dh, ch, cl });
  },
  0x17: ({ bl, cx, es, dx }, { machine: { video, bus } }) => writeBytes(bus, es, dx, levelsOf(video.palette, bl, cx)),
  0x1a: (registers) => give(registers, { bx: 0 }),
  0x1b: makeGrey,
};

/** CX glyphs from code DX on, of BH lines each. */
const loadGlyphs: Service = ({ bh, cx, dx, es, bp }, { machine: { video, bus, codePage } }) => {
  const { glyphHeight } = video.mode;
  const font = (video.font ??= codePage.fontOf(glyphHeight).slice());
  for (let code = dx; code < Math.min(dx + cx, 256); code++) {
    const lines = readBytes(bus, es, bp + (code - dx) * bh, Math.min(bh, glyphHeight));
    font.fill(0, code * glyphHeight, (code + 1) * glyphHeight).set(lines, code * glyphHeight);
  }
};

const restoreFont: Service = (_, { machine }) => void (machine.video.font = undefined);

/** A font of another height gives the text another number of rows. */
function fitRows({ machine: { video }, display }: Parts, isSmall: boolean): void {
  const { number, columns } = video.mode;
  const mode = video.modes.find(
    (each) => each.number === number && each.columns === columns && each.rows > 30 === isSmall,
  );
  video.font = undefined;
  if (mode && number === TEXT_MODE) display.setMode(mode);
}

const CHARACTER_GENERATOR: Readonly<Record<number, Service>> = {
  0x00: loadGlyphs,
  0x01: restoreFont,
  0x02: restoreFont,
  0x03: ignore,
  0x04: restoreFont,
  0x10: loadGlyphs,
  0x11: (_, parts) => fitRows(parts, false),
  0x12: (_, parts) => fitRows(parts, true),
  0x14: (_, parts) => fitRows(parts, false),
  0x30(registers, { machine: { video } }) {
    const { bh } = registers;
    const upperHalf = bh === 0 || bh === 4 ? 128 * 8 : 0;
    const bp = FONT_ADDRESSES[FONTS[bh % FONTS.length]] + upperHalf;
    give(registers, { es: FONT_SEGMENT, bp, cx: video.mode.glyphHeight, dl: video.mode.rows - 1 });
  },
};

/** Fills ES:DI with the BIOS's data, and then the size of the text, the display, the colours and the pages. */
const describeState: Service = (registers, { machine: { video, bus } }) => {
  if (!video.adapter.isVga) return;
  const { mode } = video;
  const state = new Uint8Array(64);
  state.set(readBytes(bus, BIOS_DATA, 0x49, 30), 4);
  state.set([mode.rows, mode.glyphHeight, 0, COLOUR_VGA, 0, ...bytesOfWord(valuesOf(mode)), video.pagesIn(mode)], 0x22);
  state[0x2a] = [200, 350, 400, 480].indexOf(mode.height);
  // The memory, in units of 64 KB after the first.
  state[0x31] = 3;
  writeBytes(bus, registers.es, registers.di, state);
  registers.al = 0x1b;
};

export const VIDEO: Functions = {
  ...TEXT,
  0x00: setMode,
  0x05: ({ al }, { machine: { video } }) => video.selectPages(undefined, al % video.pagesIn(video.mode)),
  0x0b({ bh, bl }, { machine: { video, bus } }) {
    if (video.mode.number === 2) bus.output(CGA_COLOUR_PORT, bl & 15);
    else if (video.mode.number === 1 && bh === 0) video.palette.setColour(0, bl & 15);
    else if (video.mode.number === 1) video.palette.chooseCgaColours((bl & 1) === 1, false);
  },
  0x0c: writeDot,
  0x0d(registers, { machine }) {
    const { dots, width } = pageNumbered(machine, registers.bh);
    registers.al = dots[registers.dx * width + registers.cx];
  },
  0x0f: (registers, { machine: { video } }) =>
    give(registers, { al: video.mode.biosNumber, ah: video.mode.columns, bh: video.numberOf(video.visible) }),
  0x10: COLOURS,
  0x11: CHARACTER_GENERATOR,
  // An EGA or better, in colour, with 256 KB. An older adapter leaves the registers as they are.
  0x12(registers, { machine: { video } }) {
    if (registers.bl === 0x10 && video.adapter.hasEgaBios) give(registers, { bx: 3, cx: 9 });
  },
  0x1a(registers, { machine: { video } }) {
    if (video.adapter.isVga) give(registers, { ax: 0x1a, bx: COLOUR_VGA });
  },
  0x1b: describeState,
  0x4f: { 0x00: ignore, 0x01: ignore, 0x02: (_, parts) => lack(parts, 'a Super VGA (interrupt 10h, function 4F02h)') },
  // Under TopView, these gave the address of a program's own screen, and showed it.
  0xfe: ignore,
  0xff: ignore,
};
