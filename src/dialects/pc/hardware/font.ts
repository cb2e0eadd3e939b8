import { GLYPHS_8 } from './glyphs-small.ts';
import { GLYPHS_14, GLYPHS_16 } from './glyphs-tall.ts';

export const GLYPH_WIDTH = 8;

const SOURCES = { 8: GLYPHS_8, 14: GLYPHS_14, 16: GLYPHS_16 };

export type GlyphHeight = keyof typeof SOURCES;

export const GLYPH_HEIGHTS: readonly GlyphHeight[] = [8, 14, 16];

export const glyphBytes = (source: string): Uint8Array =>
  Uint8Array.from(source.match(/\w\w/g) ?? [], (hex) => parseInt(hex, 16));

const decoded: Partial<Record<GlyphHeight, Uint8Array>> = {};

/** `height` bytes for each of the 256 codes. Bit 7 is the leftmost dot. */
export function fontOf(height: GlyphHeight): Uint8Array {
  return (decoded[height] ??= glyphBytes(SOURCES[height]));
}
