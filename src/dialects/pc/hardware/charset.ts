import type { Charset } from '#base/charset.ts';
import { fontOf, GLYPH_HEIGHTS, glyphBytes, type GlyphHeight } from './font.ts';

/** What the screen shows for each code. 0 and 255 are blank. */
const LETTERS: readonly string[] = Array.from(
  ' ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼ !"#$%&\'()*+,-./0123456789:;<=>?' +
    '@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~⌂' +
    'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
    '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ',
);

/** The shades, boxes and blocks, which are meant to join up with their neighbours. */
export const isLineDrawing = (code: number): boolean => code >= 176 && code < 224;

const UPPER_HALF = 128;

/** The letters of a PC. Only the upper 128 differ from one country's to another's. */
export class CodePage implements Charset {
  readonly letters: readonly string[];
  private readonly fonts: Partial<Record<GlyphHeight, Uint8Array>> = {};

  /** @param foreignGlyphs A line for each letter that 437 lacks: the letter, and its dots at each height. */
  constructor(
    upperHalf: string,
    readonly foreignGlyphs: string = '',
  ) {
    // A terminal might hide a soft hyphen, and a code with no letter is blank.
    const shown = upperHalf.replace('\xad', '-').replace(/[\xa0\ufffd\p{Cc}]/gu, ' ');
    this.letters = [...LETTERS.slice(0, UPPER_HALF), ...shown];
  }

  toUnicode(bytes: string): string {
    return bytes.replace(/[^ -~]/g, (byte) => this.letters[byte.charCodeAt(0)]);
  }

  fromUnicode(character: string): string | undefined {
    if (character < '\x80') return character;
    const code = this.letters.lastIndexOf(character);
    return code < 0 ? undefined : String.fromCharCode(code);
  }

  /** `height` bytes for each of the 256 codes. */
  fontOf(height: GlyphHeight): Uint8Array {
    if (this.foreignGlyphs === '') return fontOf(height);
    return (this.fonts[height] ??= Uint8Array.from(
      this.letters.flatMap((letter) => [...this.glyphOf(letter, height)]),
    ));
  }

  private glyphOf(letter: string, height: GlyphHeight): Uint8Array {
    const code = LETTERS.indexOf(letter);
    if (code >= 0) return fontOf(height).subarray(code * height, (code + 1) * height);
    const line = this.foreignGlyphs.split('\n').find((each) => each.startsWith(letter));
    return line ? glyphBytes(line.split(' ')[1 + GLYPH_HEIGHTS.indexOf(height)]) : this.glyphOf('?', height);
  }
}

export const CP437 = new CodePage(LETTERS.slice(UPPER_HALF).join(''));
