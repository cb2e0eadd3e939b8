import { ASCII, type Charset } from '#base/charset.ts';
import { CODES } from '../firmware/codes.ts';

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
  return code >= CODES.chequer ? '' : ({ [POUND]: '£', [COPYRIGHT]: '©' }[character] ?? character);
}
