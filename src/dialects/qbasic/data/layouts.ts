/** How a variable of each type lies in memory. */
import { js, type Js } from '../../../core/js.ts';
import { STRING, type Location, type ValueType } from '../../../core/values.ts';
import { INTEGER, SINGLE } from '../../pc/types.ts';
import { DOUBLE, LONG } from '../types.ts';
import { WORD, type DataMemory } from './memory.ts';

export interface Field {
  readonly layout: Layout;
  readonly offset: number;
}

export interface Layout {
  /** As it is written after AS. Layouts of one name are the same. */
  readonly name: string;
  /** Empty for a record. */
  readonly suffix: string;
  readonly bytes: number;
  readonly type: ValueType;
  readonly fields?: ReadonlyMap<string, Field>;
  read(memory: DataMemory, address: Js): Js;
  write(memory: DataMemory, address: Js, value: Js): Js;
}

/** A variable, element or field. Its address is good once `prepare` has run. */
export interface Stored extends Location {
  readonly layout: Layout;
  readonly address: Js;
}

export function storedAt(memory: DataMemory, layout: Layout, address: Js, prepare?: Js): Stored {
  const write = (value: Js): Js => layout.write(memory, address, value);
  const cell = layout === VARIABLE_STRING ? { bank: js`${memory.objects}`, index: js`(${address}) >> 2` } : undefined;
  return { type: layout.type, layout, address, prepare, cell, read: layout.read(memory, address), write };
}

/** @param kind What DataView calls it. */
function numeric(name: string, suffix: string, bytes: number, type: ValueType, kind: Js): Layout {
  return {
    name,
    suffix,
    bytes,
    type,
    read: ({ view }, address) => js`${view}.get${kind}(${address}, true)`,
    write: ({ view }, address, value) => js`${view}.set${kind}(${address}, ${value}, true)`,
  };
}

export const objectAt = ({ objects }: DataMemory, address: Js): Js => js`${objects}[(${address}) >> 2]`;

export const VARIABLE_STRING: Layout = {
  name: 'STRING',
  suffix: '$',
  bytes: WORD,
  type: STRING,
  read: objectAt,
  write: (memory, address, value) => js`${objectAt(memory, address)} = ${value}`,
};

export const SIMPLE_LAYOUTS: readonly Layout[] = [
  numeric('INTEGER', '%', 2, INTEGER, js`Int16`),
  numeric('LONG', '&', 4, LONG, js`Int32`),
  numeric('SINGLE', '!', 4, SINGLE, js`Float32`),
  numeric('DOUBLE', '#', 8, DOUBLE, js`Float64`),
  VARIABLE_STRING,
];

export const LAYOUTS_BY_SUFFIX: Readonly<Record<string, Layout>> = Object.fromEntries(
  SIMPLE_LAYOUTS.map((layout) => [layout.suffix, layout]),
);

/** The layout that a value would be stored in. */
export const layoutFor = (type: ValueType): Layout =>
  SIMPLE_LAYOUTS.find((layout) => layout.type === type) ?? LAYOUTS_BY_SUFFIX['!'];

export function fixedString(bytes: number): Layout {
  return {
    ...VARIABLE_STRING,
    name: `STRING * ${bytes}`,
    bytes,
    read: (memory, address) => js`${memory}.readText(${address}, ${bytes})`,
    write: (memory, address, value) => js`${memory}.writeText(${address}, ${bytes}, ${value})`,
  };
}

/** A TYPE. Its fields lie end to end, and its value in code is its address. */
export class RecordLayout implements Layout {
  readonly suffix = '';
  readonly type: ValueType;
  readonly fields = new Map<string, Field>();
  bytes = 0;

  constructor(readonly name: string) {
    this.type = { name, bank: 'objects', initial: undefined };
  }

  add(name: string, layout: Layout): void {
    this.fields.set(name, { layout, offset: this.bytes });
    this.bytes += layout.bytes;
  }

  read(_: DataMemory, address: Js): Js {
    return address;
  }

  write(memory: DataMemory, address: Js, source: Js): Js {
    return js`${memory}.copy(${address}, ${source}, ${this.bytes})`;
  }
}
