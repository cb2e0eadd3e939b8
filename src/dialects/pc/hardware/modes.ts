/** The video modes of each adapter. */
import { GLYPH_WIDTH, type GlyphHeight } from './font.ts';

/** What a colour is chosen from: the CGA's 16, the EGA's 64, the VGA's levels of each primary, or nine shades. */
export type Gamut = 'cga' | 'ega' | 'vga' | 'mono';

/** How dots lie in bytes. Each plane holds some of a dot's bits, and the leftmost dot is highest in its byte. */
export interface Packing {
  readonly planes: number;
  readonly bitsInPlane: number;
}

export interface VideoMode extends Packing {
  /** As SCREEN counts: 0 is text, and the rest are graphics. */
  readonly number: number;
  /** As the BIOS counts. */
  readonly biosNumber: number;
  /** Modes of one family differ in their number of columns, and WIDTH moves between them. */
  readonly family: 'text' | 'cga' | 'tandy' | 'ega' | 'vga';
  readonly columns: number;
  readonly rows: number;
  readonly glyphHeight: GlyphHeight;
  /** In dots. */
  readonly height: number;
  /** How far apart its pages are in video memory. */
  readonly pageBytes: number;
  readonly gamut: Gamut;
  /** The standard colours that its values start with, if they are not the first sixteen in order. */
  readonly colours?: readonly number[];
  /** The value that printing and drawing start with. */
  readonly foreground: number;
}

export const TEXT_MODE = 0;
const USUAL_ROWS = 25;
export const KILOBYTE = 1024;

/** Every mode filled the same monitor, so most have dots that are not square. */
export const MONITOR_ASPECT = 4 / 3;

export const widthOf = (mode: VideoMode): number => mode.columns * GLYPH_WIDTH;

/** How many values a dot can have. */
export const valuesOf = ({ planes, bitsInPlane }: Packing): number => 1 << (planes * bitsInPlane);

const FOUR_PLANES = { planes: 4, bitsInPlane: 1, foreground: 15 };
const TWO_COLOURS = { planes: 1, bitsInPlane: 1, colours: [0, 15], foreground: 1 };
const FOUR_COLOURS = { planes: 1, bitsInPlane: 2, colours: [0, 11, 13, 15], foreground: 3 };
const SIXTEEN_COLOURS = { planes: 1, bitsInPlane: 4, foreground: 15 };
const LINES_200 = { height: 200, rows: USUAL_ROWS, glyphHeight: 8, gamut: 'cga' } as const;

function textModes(gamut: Gamut, rows: number, glyphHeight: GlyphHeight): VideoMode[] {
  const shared = { ...SIXTEEN_COLOURS, number: TEXT_MODE, foreground: 7, height: rows * glyphHeight };
  const pageBytes = (rows > USUAL_ROWS ? 8 : 4) * KILOBYTE;
  return [
    { ...shared, family: 'text', gamut, rows, glyphHeight, biosNumber: 3, columns: 80, pageBytes },
    { ...shared, family: 'text', gamut, rows, glyphHeight, biosNumber: 1, columns: 40, pageBytes: pageBytes / 2 },
  ];
}

const CGA = { ...LINES_200, family: 'cga', pageBytes: 16 * KILOBYTE } as const;
const CGA_GRAPHICS: VideoMode[] = [
  { ...CGA, ...FOUR_COLOURS, number: 1, biosNumber: 4, columns: 40 },
  { ...CGA, ...TWO_COLOURS, number: 2, biosNumber: 6, columns: 80 },
];

const TANDY = { ...LINES_200, family: 'tandy', pageBytes: 32 * KILOBYTE } as const;
const TANDY_GRAPHICS: VideoMode[] = [
  { ...CGA, ...SIXTEEN_COLOURS, number: 3, biosNumber: 8, columns: 20 },
  { ...CGA, ...FOUR_COLOURS, number: 4, biosNumber: 4, columns: 40 },
  { ...TANDY, ...SIXTEEN_COLOURS, number: 5, biosNumber: 9, columns: 40 },
  { ...TANDY, ...FOUR_COLOURS, planes: 2, bitsInPlane: 1, number: 6, biosNumber: 10, columns: 80 },
];

const EGA = { ...LINES_200, ...FOUR_PLANES, family: 'ega' } as const;
const SCREEN_9 = { ...EGA, number: 9, biosNumber: 16, columns: 80, height: 350, gamut: 'ega' } as const;
const EGA_GRAPHICS: VideoMode[] = [
  { ...EGA, number: 7, biosNumber: 13, columns: 40, pageBytes: 8 * KILOBYTE },
  { ...EGA, number: 8, biosNumber: 14, columns: 80, pageBytes: 16 * KILOBYTE },
  { ...SCREEN_9, rows: USUAL_ROWS, glyphHeight: 14, pageBytes: 32 * KILOBYTE },
  { ...SCREEN_9, rows: 43, glyphHeight: 8, pageBytes: 32 * KILOBYTE },
];

const VGA = { family: 'vga', gamut: 'vga', pageBytes: 64 * KILOBYTE } as const;
const SCREEN_11 = { ...VGA, ...TWO_COLOURS, number: 11, biosNumber: 17, columns: 80, height: 480 };
const SCREEN_12 = { ...VGA, ...FOUR_PLANES, number: 12, biosNumber: 18, columns: 80, height: 480 };
/** Meant for a monochrome monitor. An EGA with a colour one refused it, but a VGA did not. */
const SCREEN_10 = { ...SCREEN_9, number: 10, biosNumber: 15, planes: 2, gamut: 'mono', foreground: 3 } as const;
const VGA_GRAPHICS: VideoMode[] = [
  { ...SCREEN_10, rows: USUAL_ROWS, glyphHeight: 14, pageBytes: 32 * KILOBYTE },
  { ...SCREEN_10, rows: 43, glyphHeight: 8, pageBytes: 32 * KILOBYTE },
  ...[SCREEN_12, SCREEN_11].map((mode): VideoMode => ({ ...mode, rows: 30, glyphHeight: 16 })),
  ...[SCREEN_12, SCREEN_11].map((mode): VideoMode => ({ ...mode, rows: 60, glyphHeight: 8 })),
  { ...LINES_200, ...VGA, planes: 1, bitsInPlane: 8, foreground: 15, number: 13, biosNumber: 19, columns: 40 },
];

/** A machine boots in its first mode. */
export const TANDY_MODES = [...textModes('cga', USUAL_ROWS, 8), ...CGA_GRAPHICS, ...TANDY_GRAPHICS];
const EGA_AND_LATER = [...textModes('ega', 43, 8), ...CGA_GRAPHICS, ...EGA_GRAPHICS];
export const EGA_MODES = [...textModes('ega', USUAL_ROWS, 14), ...EGA_AND_LATER];
const VGA_TEXT = [...textModes('ega', USUAL_ROWS, 16), ...textModes('ega', 50, 8)];
export const VGA_MODES = [...VGA_TEXT, ...EGA_AND_LATER, ...VGA_GRAPHICS];
