/** Numbers as the strings of their bytes, for records in files. The MBF forms are for files that GW-BASIC wrote. */
import { fail } from '#base/errors.ts';
import { packingPair, type Packing } from '#dialects/pc/basic/keywords/packing.ts';
import { INTEGER, SINGLE } from '#dialects/pc/basic/types.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { fromBytes, toBytes } from '#numbers/mbf-bytes.ts';
import { widen, type Numeric } from '#numbers/mbf-double.ts';
import { LIMIT, SMALLEST } from '#numbers/mbf-single.ts';
import type { QBasic } from '../basic.ts';
import { DOUBLE, LONG } from '../types.ts';

type TypedArrayClass = typeof Int16Array | typeof Int32Array | typeof Float32Array | typeof Float64Array;

function native(title: string, Elements: TypedArrayClass): Packing<number> {
  return {
    title,
    pack: (value) => new Uint8Array(Elements.of(value).buffer),
    unpack: (bytes) => new Elements(bytes.slice().buffer)[0],
  };
}

function microsoft(title: string, convert: (value: number) => Numeric): Packing<number> {
  return {
    title: `${title} in Microsoft Binary Format`,
    pack(value) {
      if (Math.abs(value) >= LIMIT) fail('illegalQuantity');
      return Uint8Array.from(toBytes(convert(Math.abs(value) < SMALLEST ? 0 : value)));
    },
    unpack: (bytes) => widen(fromBytes(bytes)).head,
  };
}

export const packingKeywords: Keyword<QBasic>[] = [
  ...packingPair('I', INTEGER, native('an INTEGER', Int16Array)),
  ...packingPair('L', LONG, native('a LONG', Int32Array)),
  ...packingPair('S', SINGLE, native('a SINGLE', Float32Array)),
  ...packingPair('D', DOUBLE, native('a DOUBLE', Float64Array)),
  ...packingPair(
    'SMBF',
    SINGLE,
    microsoft('a SINGLE', (value) => value),
  ),
  ...packingPair('DMBF', DOUBLE, microsoft('a DOUBLE', widen)),
];
