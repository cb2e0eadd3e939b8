/** How a variable of each type lies in memory. */
import { withSuffix, type LetterTypes } from '#dialects/pc/basic/names.ts';
import { INTEGER, SINGLE } from '#dialects/pc/basic/types.ts';
import { js, pure, type Js } from '#engine/compile/js.ts';
import { STRING, type Location, type ValueType } from '#engine/compile/values.ts';
import { leadingPower } from '#numbers/wide.ts';
import { DOUBLE, LONG } from '../types.ts';
import { WORD, type DataMemory } from './memory.ts';

export interface RecordField {
  readonly layout: DataLayout;
  readonly offset: number;
}

interface Access {
  read(memory: DataMemory, address: Js): Js;
  write(memory: DataMemory, address: Js, value: Js): Js;
}

export interface DataLayout extends Access {
  /** As it is written after AS. Layouts of one name are the same. */
  readonly name: string;
  /** Empty for a record. */
  readonly suffix: string;
  readonly bytes: number;
  readonly type: ValueType;
  readonly fields?: ReadonlyMap<string, RecordField>;
  /** A quicker way to a number whose address is a multiple of its size. */
  readonly aligned?: Access;
}

/** A variable, element or field. Its address is good once `prepare` has run. */
export interface Stored extends Location {
  readonly layout: DataLayout;
  readonly address: Js;
}

/** @param alignment What the address is known to be a multiple of. */
export function storedAt(memory: DataMemory, layout: DataLayout, address: Js, alignment: number): Stored {
  const access = (alignment % layout.bytes === 0 && layout.aligned) || layout;
  const write = (value: Js): Js => access.write(memory, address, value);
  const cell = layout === VARIABLE_STRING ? { bank: pure`${memory.objects}`, index: js`(${address}) >> 2` } : undefined;
  return { type: layout.type, layout, address, cell, read: access.read(memory, address), write };
}

function numeric(suffix: string, type: ValueType, kind: keyof DataMemory['cells'], bytes: number): DataLayout {
  const cell = ({ cells }: DataMemory, address: Js): Js => pure`${cells[kind]}[(${address}) >> ${leadingPower(bytes)}]`;
  return {
    name: type.name.toUpperCase(),
    suffix,
    bytes,
    type,
    read: ({ view }, address) => pure.method(view, `get${kind}`, address, true),
    write: ({ view }, address, value) => pure.method(view, `set${kind}`, address, value, true),
    aligned: { read: cell, write: (memory, address, value) => js`${cell(memory, address)} = ${value}` },
  };
}

export const objectAt = <Value>({ objects }: DataMemory, address: Js): Js<Value> => pure`${objects}[(${address}) >> 2]`;

export const VARIABLE_STRING: DataLayout = {
  name: 'STRING',
  suffix: '$',
  bytes: WORD,
  type: STRING,
  read: objectAt,
  write: (memory, address, value) => pure.method(memory, 'setString', address, value),
};

export const SIMPLE_LAYOUTS: readonly DataLayout[] = [
  numeric('%', INTEGER, 'Int16', 2),
  numeric('&', LONG, 'Int32', 4),
  numeric('!', SINGLE, 'Float32', 4),
  numeric('#', DOUBLE, 'Float64', 8),
  VARIABLE_STRING,
];

export const LAYOUTS_BY_SUFFIX: Readonly<Record<string, DataLayout>> = Object.fromEntries(
  SIMPLE_LAYOUTS.map((layout) => [layout.suffix, layout]),
);

/** That of a name which is declared without AS. */
export const layoutByName = (name: string, types: LetterTypes): DataLayout =>
  LAYOUTS_BY_SUFFIX[withSuffix(name, types).slice(-1)];

/** The layout that a value would be stored in. */
export const layoutFor = (type: ValueType): DataLayout =>
  SIMPLE_LAYOUTS.find((layout) => layout.type === type) ?? LAYOUTS_BY_SUFFIX['!'];

export function fixedString(bytes: number): DataLayout {
  return {
    ...VARIABLE_STRING,
    name: `STRING * ${bytes}`,
    bytes,
    read: (memory, address) => pure.method(memory, 'readText', address, bytes),
    write: (memory, address, value) => pure.method(memory, 'writeText', address, bytes, value),
  };
}

/** A TYPE. Its fields lie end to end, and its value in code is its address. */
export class RecordLayout implements DataLayout {
  readonly suffix = '';
  readonly type: ValueType;
  readonly fields = new Map<string, RecordField>();
  bytes = 0;

  constructor(readonly name: string) {
    this.type = { name, bank: 'objects', initial: undefined };
  }

  add(name: string, layout: DataLayout): void {
    this.fields.set(name, { layout, offset: this.bytes });
    this.bytes += layout.bytes;
  }

  read(_: DataMemory, address: Js): Js {
    return address;
  }

  write(memory: DataMemory, address: Js, source: Js): Js {
    return pure.method(memory, 'copy', address, source, this.bytes);
  }
}
