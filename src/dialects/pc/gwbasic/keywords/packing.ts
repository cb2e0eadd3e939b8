/** Numbers as the bytes that memory holds, for the fields of a record. */
import { bytesOfWord, signed, wordIn } from '#base/words.ts';
import { packingPair } from '#dialects/pc/basic/keywords/packing.ts';
import { INTEGER, SINGLE } from '#dialects/pc/basic/types.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { fromBytes, toBytes } from '#numbers/mbf-bytes.ts';
import type { GwBasic } from '../basic.ts';
import { DOUBLE } from '../types.ts';

export const packingKeywords: Keyword<GwBasic>[] = [
  ...packingPair('I', INTEGER, { title: 'an integer', pack: bytesOfWord, unpack: (bytes) => signed(wordIn(bytes)) }),
  ...packingPair('S', SINGLE, { title: 'a single', pack: toBytes, unpack: fromBytes }),
  ...packingPair('D', DOUBLE, { title: 'a double', pack: toBytes, unpack: fromBytes }),
];
