/** Numbers as the bytes that memory holds, for the fields of a record. */
import { fail } from '../../../core/errors.ts';
import type { Keyword } from '../../../core/keyword.ts';
import { parameter, text } from '../../../core/parameters.ts';
import { STRING, type ValueType } from '../../../core/values.ts';
import { stringToBytes } from '../../../machines/charset.ts';
import { fromBytes, toBytes } from '../../../numbers/mbf-bytes.ts';
import type { Numeric } from '../../../numbers/mbf-double.ts';
import { INTEGER, SINGLE } from '../../pc/types.ts';
import { define, type GwBasic } from '../basic.ts';
import { DOUBLE } from '../types.ts';

const COST = 700;

function packing<Value>(
  letter: string,
  type: ValueType,
  size: number,
  pack: (value: Value) => number[],
  unpack: (bytes: Uint8Array) => Value,
): Keyword<GwBasic>[] {
  const example = `10 A$=MK${letter}$(1986):PRINT LEN(A$);CV${letter}(A$)`;
  return [
    define.function({
      name: `MK${letter}$`,
      syntax: `MK${letter}$(x)`,
      help: `The ${size} bytes that hold a number of type ${type.name}.`,
      example,
      cost: COST,
      takes: [parameter<Value>(type)],
      gives: STRING,
      run: (_, value) => String.fromCharCode(...pack(value)),
    }),
    define.function({
      name: `CV${letter}`,
      syntax: `CV${letter}(bytes$)`,
      help: `The number that MK${letter}$ made a string of.`,
      example,
      cost: COST,
      takes: [text],
      gives: type,
      run: (_, bytes) => (bytes.length < size ? fail('illegalQuantity') : unpack(stringToBytes(bytes.slice(0, size)))),
    }),
  ];
}

export const packingKeywords: Keyword<GwBasic>[] = [
  ...packing<number>(
    'I',
    INTEGER,
    2,
    (value) => [value & 0xff, (value >> 8) & 0xff],
    ([low, high]) => ((high << 24) >> 16) | low,
  ),
  ...packing<Numeric>('S', SINGLE, 4, toBytes, fromBytes),
  ...packing<Numeric>('D', DOUBLE, 8, toBytes, fromBytes),
];
