/** CHAIN. The two programs' COMMON lists are matched by position, not by name. */
import type { Bytes } from '#engine/program/line-store.ts';
import type { Bounds } from '#engine/runtime/basic-array.ts';
import { runFile } from '../basic/keywords/program-files.ts';
import type { QBasic } from './basic.ts';
import { WORD, type Span } from './data/memory.ts';
import type { Declared } from './data/scope.ts';

interface Parcel {
  readonly layoutName: string;
  readonly bounds: readonly Bounds[] | undefined;
  readonly bytes: Uint8Array;
  readonly strings: readonly unknown[];
}

function extentOf(variable: Declared): Span {
  const array = variable.kind === 'array' && variable.array;
  return array || { start: variable.offset, end: variable.offset + variable.layout.bytes };
}

function pack({ dataMemory }: QBasic, variable: Declared): Parcel {
  const { start, end } = extentOf(variable);
  return {
    layoutName: variable.layout.name,
    bounds: variable.kind === 'array' ? variable.array?.bounds : undefined,
    bytes: dataMemory.bytes.slice(start, end),
    strings: dataMemory.objects.slice(start / WORD, end / WORD),
  };
}

function unpack({ dataMemory }: QBasic, variable: Declared, parcel: Parcel): void {
  const array = variable.kind === 'array' ? variable.array : undefined;
  if (parcel.layoutName !== variable.layout.name || !array !== !parcel.bounds) return;
  if (array?.isDynamic && parcel.bounds?.length) array.dimension(parcel.bounds);
  const { start, end } = extentOf(variable);
  dataMemory.bytes.set(parcel.bytes.subarray(0, end - start), start);
  parcel.strings
    .slice(0, (end - start) / WORD)
    .forEach((string, index) => (dataMemory.objects[start / WORD + index] = string));
}

export function chain(basic: QBasic, name: Bytes): void {
  const parcels = Array.from(basic.symbols.module.common, (variable) => pack(basic, variable));
  runFile(basic, name, true);
  [...basic.symbols.module.common]
    .slice(0, parcels.length)
    .forEach((variable, index) => unpack(basic, variable, parcels[index]));
}
