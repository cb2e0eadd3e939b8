import { CodePage, CP437 } from '#dialects/pc/hardware/charset.ts';

export const CODE_PAGES = '437 737 775 850 852 855 857 858 860 861 862 863 865 866 869'.split(' ');

const UPPER_HALF = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);

/** The tables and glyphs are large, so they are loaded only when one is named. */
export async function loadCodePage(number: string | undefined): Promise<CodePage> {
  if (number === undefined || number === '437') return CP437;
  const { default: iconv } = await import('iconv-lite');
  const { FOREIGN_GLYPHS } = await import('#dialects/pc/hardware/glyphs-foreign.ts');
  return new CodePage(iconv.decode(Buffer.from(UPPER_HALF), `cp${number}`), FOREIGN_GLYPHS);
}
