/** FIELD makes string variables into windows on a record. */
import type { Bytes } from '../../../core/line-store.ts';

/** Where a variable keeps its value. */
export interface Cell {
  readonly bank: unknown[];
  readonly index: number;
}

interface Field extends Cell {
  readonly record: RecordBuffer;
  readonly offset: number;
  /** What the variable was last given. If it holds anything else, LET has cut it loose. */
  shown: Bytes;
}

const isAttached = ({ bank, index, shown }: Field): boolean => bank[index] === shown;

/** The memory that GET fills and PUT writes out. */
export class RecordBuffer {
  bytes: Bytes = '';
  readonly fields = new Set<Field>();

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
  private readonly byBank = new WeakMap<unknown[], Map<number, Field>>();

  /** A file number keeps its buffer, and so its fields, from one OPEN to the next. */
  recordOf(number: number): RecordBuffer {
    const record = this.records.get(number) ?? new RecordBuffer();
    this.records.set(number, record);
    return record;
  }

  attach({ bank, index }: Cell, record: RecordBuffer, offset: number, length: number): void {
    const fields = this.byBank.get(bank) ?? new Map<number, Field>();
    const old = fields.get(index);
    old?.record.fields.delete(old);
    const field = { bank, index, record, offset, shown: record.read(offset, length) };
    this.byBank.set(bank, fields.set(index, field));
    record.fields.add(field);
    bank[index] = field.shown;
  }

  /** Changes a string where it lies, as LSET does. The new text has the old one's length. */
  overwrite({ bank, index }: Cell, text: Bytes): void {
    const field = this.byBank.get(bank)?.get(index);
    if (field?.record.fields.has(field) && isAttached(field)) field.record.overwrite(field.offset, text);
    else bank[index] = text;
  }

  /** The file number and offset of a variable that is a field. */
  positionOf({ bank, index }: Cell): { number: number; offset: number } | undefined {
    const field = this.byBank.get(bank)?.get(index);
    if (!field?.record.fields.has(field) || !isAttached(field)) return undefined;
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
}
