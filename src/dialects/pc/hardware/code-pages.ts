/** The tables and glyphs of other countries' code pages are large, so this file is loaded only when one is named. */
import iconv from 'iconv-lite';
import type { PcOptions } from '../options.ts';
import { FOREIGN_GLYPHS } from './glyphs-foreign.ts';

const UPPER_HALF = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);

export function lettersOf(codePage: string): PcOptions['codepage'] {
  return { upperHalf: iconv.decode(UPPER_HALF, `cp${codePage}`), glyphs: FOREIGN_GLYPHS };
}
