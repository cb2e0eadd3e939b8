import { ASCII, type Charset } from '#base/charset.ts';

const CHEQUER = 126;
const POUND = '_';
const COPYRIGHT = '`';

/**
 * ASCII, but for £ and ©. Listings keep the ASCII characters of those two codes, as every tool for
 * the Oric writes them.
 */
export const ORIC_CHARSET: Charset = {
  ...ASCII,
  fromUnicode: (character) => (character < '\x80' ? character : { '£': POUND, '©': COPYRIGHT }[character]),
};

/** The letter that a code's glyph shows; empty for the chequer and the block. */
export function letterOf(code: number): string {
  const character = String.fromCharCode(code);
  if (code >= CHEQUER) return '';
  return character === POUND ? '£' : character === COPYRIGHT ? '©' : character;
}
