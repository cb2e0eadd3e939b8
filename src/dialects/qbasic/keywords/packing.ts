/** Numbers as the strings of their bytes, for records in files. The MBF forms are for files that GW-BASIC wrote. */
import { fail } from '../../../core/errors.ts';
import type { Keyword } from '../../../core/keyword.ts';
import { parameter, text } from '../../../core/parameters.ts';
import { STRING, type ValueType } from '../../../core/values.ts';
import { bytesToString, stringToBytes } from '../../../machines/charset.ts';
import { fromBytes, toBytes } from '../../../numbers/mbf-bytes.ts';
import { widen, type Numeric } from '../../../numbers/mbf-double.ts';
import { LIMIT, SMALLEST } from '../../../numbers/mbf-single.ts';
import { INTEGER, SINGLE } from '../../pc/types.ts';
import { define, type QBasic } from '../basic.ts';
import { layoutFor } from '../data/layouts.ts';
import { DOUBLE, LONG } from '../types.ts';

interface Packing {
  readonly title: string;
  readonly pack: (value: number) => Uint8Array;
  readonly unpack: (bytes: Uint8Array) => number;
}

type TypedArrayClass = typeof Int16Array | typeof Int32Array | typeof Float32Array | typeof Float64Array;

function native(title: string, Elements: TypedArrayClass): Packing {
  return {
    title,
    pack: (value) => new Uint8Array(Elements.of(value).buffer),
    unpack: (bytes) => new Elements(bytes.slice().buffer)[0],
  };
}

function microsoft(title: string, convert: (value: number) => Numeric): Packing {
  return {
    title: `${title} in Microsoft Binary Format`,
    pack(value) {
      if (Math.abs(value) >= LIMIT) fail('illegalQuantity');
      return Uint8Array.from(toBytes(convert(Math.abs(value) < SMALLEST ? 0 : value)));
    },
    unpack: (bytes) => widen(fromBytes(bytes)).head,
  };
}

function pair(letters: string, type: ValueType, { title, pack, unpack }: Packing): Keyword<QBasic>[] {
  const example = `PRINT CV${letters}(MK${letters}$(1991))`;
  const length = layoutFor(type).bytes;
  return [
    define.function({
      name: `MK${letters}$`,
      syntax: `MK${letters}$(x)`,
      help: `The ${length} bytes of ${title}.`,
      example,
      cost: 600,
      takes: [parameter<number>(type)],
      gives: STRING,
      run: (_, value) => bytesToString(pack(value)),
    }),
    define.function({
      name: `CV${letters}`,
      syntax: `CV${letters}(bytes$)`,
      help: `The value of ${title}, from its ${length} bytes.`,
      example,
      cost: 600,
      takes: [text],
      gives: type,
      run: (_, bytes) =>
        bytes.length < length ? fail('illegalQuantity') : unpack(stringToBytes(bytes.slice(0, length))),
    }),
  ];
}

export const packingKeywords: Keyword<QBasic>[] = [
  ...pair('I', INTEGER, native('an INTEGER', Int16Array)),
  ...pair('L', LONG, native('a LONG', Int32Array)),
  ...pair('S', SINGLE, native('a SINGLE', Float32Array)),
  ...pair('D', DOUBLE, native('a DOUBLE', Float64Array)),
  ...pair(
    'SMBF',
    SINGLE,
    microsoft('a SINGLE', (value) => value),
  ),
  ...pair('DMBF', DOUBLE, microsoft('a DOUBLE', widen)),
];
