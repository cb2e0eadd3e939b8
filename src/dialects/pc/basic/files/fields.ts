/** FIELD makes string variables into windows on a record. */
import { js, type Js } from '#engine/compile/js.ts';
import { STRING, type Location } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';

/** Where a variable keeps its value. */
export interface Cell {
  readonly bank: unknown[];
  readonly index: number;
}

/** Code that gives a string variable's Cell. */
export const cellOf = ({ type, cell }: Location): Js | undefined =>
  type === STRING ? cell && js`{ bank: ${cell.bank}, index: ${cell.index} }` : undefined;

interface FieldVariable extends Cell {
  readonly record: RecordBuffer;
  readonly offset: number;
  /** What the variable was last given. If it holds anything else, LET has cut it loose. */
  shown: Bytes;
}

const isAttached = ({ bank, index, shown }: FieldVariable): boolean => bank[index] === shown;

/** The memory that GET fills and PUT writes out. */
export class RecordBuffer {
  bytes: Bytes = '';
  readonly fields = new Set<FieldVariable>();

  overwrite(offset: number, text: Bytes): void {
    const end = offset + text.length;
    this.bytes = this.bytes.slice(0, offset).padEnd(offset, '\0') + text + this.bytes.slice(end);
    for (const field of this.fields) {
      if (field.offset >= end || field.offset + field.shown.length <= offset) continue;
      if (isAttached(field)) field.bank[field.index] = field.shown = this.read(field.offset, field.shown.length);
      else this.fields.delete(field);
    }
  }

  read(offset: number, length: number): Bytes {
    return this.bytes.slice(offset, offset + length).padEnd(length, '\0');
  }
}

export class Fields {
  private readonly records = new Map<number, RecordBuffer>();
  private readonly byBank = new WeakMap<unknown[], Map<number, FieldVariable>>();

  /** A file number keeps its buffer, and so its fields, from one OPEN to the next. */
  recordOf(number: number): RecordBuffer {
    const record = this.records.get(number) ?? new RecordBuffer();
    this.records.set(number, record);
    return record;
  }

  attach(cell: Cell, record: RecordBuffer, offset: number, length: number): void {
    const { bank, index } = cell;
    const field = { bank, index, record, offset, shown: record.read(offset, length) };
    this.detach(cell);
    this.byBank.set(bank, (this.byBank.get(bank) ?? new Map<number, FieldVariable>()).set(index, field));
    record.fields.add(field);
    bank[index] = field.shown;
  }

  /** Makes a variable an ordinary string again. */
  detach({ bank, index }: Cell): void {
    const field = this.byBank.get(bank)?.get(index);
    field?.record.fields.delete(field);
  }

  /** SWAP exchanged where two strings lay, so a field goes with its text. */
  swap(first: Cell, second: Cell): void {
    const [wasFirst, wasSecond] = [this.fieldAt(first), this.fieldAt(second)];
    const text = first.bank[first.index];
    this.move(first, second.bank[second.index], wasSecond);
    this.move(second, text, wasFirst);
  }

  /** Changes a string where it lies, as LSET does. The new text has the old one's length. */
  overwrite(cell: Cell, text: Bytes): void {
    const field = this.fieldAt(cell);
    if (field) field.record.overwrite(field.offset, text);
    else cell.bank[cell.index] = text;
  }

  /** The file number and offset of a variable that is a field. */
  positionOf(cell: Cell): { number: number; offset: number } | undefined {
    const field = this.fieldAt(cell);
    if (!field) return undefined;
    const number = [...this.records].find(([, record]) => record === field.record)?.[0] ?? 0;
    return { number, offset: field.offset };
  }

  /** Empties the variables of one file. */
  release(number: number): void {
    const { fields } = this.recordOf(number);
    for (const field of fields) if (isAttached(field)) field.bank[field.index] = '';
    fields.clear();
  }

  clear(): void {
    for (const record of this.records.values()) record.fields.clear();
  }

  private move(to: Cell, text: unknown, field: FieldVariable | undefined): void {
    this.detach(to);
    if (field) this.attach(to, field.record, field.offset, field.shown.length);
    else to.bank[to.index] = text;
  }

  private fieldAt({ bank, index }: Cell): FieldVariable | undefined {
    const field = this.byBank.get(bank)?.get(index);
    return field?.record.fields.has(field) && isAttached(field) ? field : undefined;
  }
}
