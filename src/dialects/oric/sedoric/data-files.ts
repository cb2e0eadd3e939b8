/**
 * Sedoric's two kinds of data file. Both hold items, each a byte for its type, a byte for its length, and its value.
 * A sequential file is a run of items. In a file of records, FIELD says where each item lies.
 */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { bytesOfWord, signed, wordIn } from '#base/words.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { fromBytes, round, toBytes } from '#numbers/oric-real.ts';
import { toInteger, wholeBetween } from '../basic/types.ts';
import type { Drive } from './drive.ts';
import { ERRORS } from './errors.ts';
import { DATA_HEADER_BYTES, dataHeader, TYPES } from './files.ts';

export type Value = number | Bytes;

export const ITEM_TYPES = { real: 0x00, integer: 0x01, byte: 0x40, string: 0x80 };
export const ITEM_HEADER_BYTES = 2;
const END_OF_FILE = 0xff;
const LONGEST_ITEM = ITEM_HEADER_BYTES + 255;

function bytesOf(type: number, value: Value): ArrayLike<number> & Iterable<number> {
  if ((typeof value === 'string') !== (type === ITEM_TYPES.string)) fail('typeMismatch');
  if (typeof value === 'string') return stringToBytes(value);
  if (type === ITEM_TYPES.byte) return [wholeBetween(0, 255, value)];
  return type === ITEM_TYPES.integer ? bytesOfWord(toInteger(value)) : toBytes(round(value));
}

export function itemOf(type: number, value: Value): Uint8Array {
  const bytes = bytesOf(type, value);
  return Uint8Array.of(type, bytes.length, ...bytes);
}

export function valueOf(type: number, item: Uint8Array): Value {
  const bytes = item.subarray(ITEM_HEADER_BYTES);
  if (type === ITEM_TYPES.string) return bytesToString(bytes.subarray(0, item[1]));
  const whole = Uint8Array.of(...bytes.subarray(0, 5), 0, 0, 0, 0, 0);
  if (type === ITEM_TYPES.byte) return whole[0];
  return type === ITEM_TYPES.integer ? signed(wordIn(whole)) : fromBytes(whole.subarray(0, 5));
}

export class SequentialFile {
  private position = DATA_HEADER_BYTES;

  constructor(
    private readonly drive: Drive,
    private readonly name: string,
  ) {}

  /** Undefined at the end of the file. */
  get nextType(): number | undefined {
    return this.nextItem()?.[0];
  }

  rewind(): void {
    this.position = DATA_HEADER_BYTES;
  }

  /** It stops at the end of the file. */
  skip(count: number): void {
    for (let left = count; left > 0 && this.nextItem(); left--) this.take();
  }

  take(): Value {
    const item = this.nextItem() ?? fail(ERRORS.endOfFile);
    this.position += ITEM_HEADER_BYTES + item[1];
    return valueOf(item[0], item);
  }

  /** In the middle of a file, a value takes the place of one of its own type, and a string is cut or padded to fit. */
  put(value: Value): void {
    const old = this.nextItem();
    const type = old?.[0] ?? (typeof value === 'string' ? ITEM_TYPES.string : ITEM_TYPES.real);
    const item = itemOf(type, old && typeof value === 'string' ? value.padEnd(old[1]).slice(0, old[1]) : value);
    this.drive.writeAt(this.name, this.position, old ? item : Uint8Array.of(...item, END_OF_FILE));
    this.position += item.length;
  }

  private nextItem(): Uint8Array | undefined {
    const item = this.drive.readAt(this.name, this.position, LONGEST_ITEM);
    return item.length < ITEM_HEADER_BYTES || item[0] === END_OF_FILE ? undefined : item;
  }
}

/** Its records are numbered from 0 up to `count`. One at a time is in the buffer. */
export class RecordFile {
  readonly buffer: Uint8Array;
  count: number;
  /** Where FIELD puts the next field. */
  nextOffset = 0;

  constructor(
    private readonly drive: Drive,
    private readonly name: string,
    header: Uint8Array,
  ) {
    this.count = wordIn(header, 4);
    this.buffer = new Uint8Array(header[6]);
  }

  take(record: number): void {
    if (record > this.count) fail(ERRORS.badRecord);
    this.buffer.fill(0).set(this.drive.readAt(this.name, this.offsetOf(record), this.buffer.length));
  }

  /** The file grows to hold it. */
  put(record: number): void {
    this.drive.writeAt(this.name, this.offsetOf(record), this.buffer);
    if (record <= this.count) return;
    this.drive.writeAt(this.name, 0, dataHeader(TYPES.records, record, this.buffer.length));
    this.count = record;
  }

  private offsetOf(record: number): number {
    return DATA_HEADER_BYTES + record * this.buffer.length;
  }
}

/** A named place in a record. Its length leaves out the item's type and length. */
export interface Field {
  readonly file: RecordFile;
  readonly type: number;
  readonly offset: number;
  readonly length: number;
}
