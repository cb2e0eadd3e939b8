/** Numbers as the strings of their bytes, for the fields of a record. Each dialect brings its own formats. */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { parameter, text } from '#engine/compile/parameters.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import { define, type PcBasic } from '../basic.ts';

const COST = 600;

export interface Packing<Value> {
  /** As in "an integer". */
  readonly title: string;
  readonly pack: (value: Value) => Uint8Array | readonly number[];
  readonly unpack: (bytes: Uint8Array) => Value;
}

/** MKI$ and CVI, or the pair with other letters in place of the I. */
export function packingPair<Value>(
  letters: string,
  type: ValueType,
  { title, pack, unpack }: Packing<Value>,
): Keyword<PcBasic>[] {
  const example = `10 PRINT CV${letters}(MK${letters}$(1986))`;
  const { length } = pack(type.initial as Value);
  return [
    define.function({
      name: `MK${letters}$`,
      syntax: `MK${letters}$(x)`,
      help: `The ${length} bytes of ${title}.`,
      example,
      cost: COST,
      takes: [parameter<Value>(type)],
      gives: STRING,
      compute: (value) => bytesToString(pack(value)),
    }),
    define.function({
      name: `CV${letters}`,
      syntax: `CV${letters}(bytes$)`,
      help: `The value of ${title}, from its ${length} bytes.`,
      example,
      cost: COST,
      takes: [text],
      gives: type,
      compute: (bytes) =>
        bytes.length < length ? fail('illegalQuantity') : unpack(stringToBytes(bytes.slice(0, length))),
    }),
  ];
}
