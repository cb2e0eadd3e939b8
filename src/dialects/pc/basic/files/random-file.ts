import { fail } from '#base/errors.ts';
import type { Handle } from '#dialects/pc/dos/drive.ts';
import type { Share } from '#dialects/pc/dos/sharing.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { BAD_FILE_MODE, BAD_RECORD_LENGTH, FIELD_OVERFLOW } from '../errors.ts';
import type { OutputDevice } from '../output.ts';
import type { RecordBuffer } from './fields.ts';
import { OutputChannel } from './output-channel.ts';
import type { TextSource } from './text-source.ts';

export type RecordHandle = Pick<Handle, 'size' | 'read' | 'write' | 'close'>;

/** A file that is open for RANDOM or BINARY. A position counts records, which in BINARY are single bytes. */
export class RandomFile extends OutputChannel {
  override position = 1;
  /** Whether FIELD has named this file, even if it then failed. */
  isFielded = false;
  /** Where PRINT # and INPUT # are in the record. */
  private offset = 0;
  /** Where the INPUT # in hand began. */
  private inputStart = 0;
  private ranOut = false;

  constructor(
    private readonly handle: RecordHandle,
    private readonly share: Share,
    readonly record: RecordBuffer,
    readonly recordLength: number,
    private readonly rewinds: boolean | undefined,
  ) {
    super(share.claim.mode, Infinity);
    record.overwrite(0, '\0'.repeat(recordLength));
  }

  override get input(): TextSource {
    this.inputStart = this.offset;
    return this.mode === 'BINARY' ? fail(BAD_FILE_MODE) : this.recordText;
  }

  override get output(): OutputDevice {
    return this.mode === 'BINARY' ? fail(BAD_FILE_MODE) : this;
  }

  override get isAtEnd(): boolean {
    return this.ranOut;
  }

  override get location(): number {
    return this.position - 1;
  }

  override get length(): number {
    return this.handle.size;
  }

  override seek(position: number): void {
    super.seek(position);
    this.ranOut = false;
    this.offset = 0;
  }

  /** Reads at the position and moves on. It gives fewer bytes at the end of the file. */
  readBytes(length: number): Bytes {
    const start = this.startOf(length, 'READ');
    const bytes = this.handle.read(start, length);
    this.position += this.mode === 'BINARY' ? bytes.length : 1;
    this.ranOut = bytes.length < length;
    this.offset = 0;
    return bytes;
  }

  writeBytes(bytes: Bytes): void {
    this.handle.write(this.startOf(bytes.length, 'WRITE'), bytes);
    this.position += this.mode === 'BINARY' ? bytes.length : 1;
    this.offset = 0;
  }

  getRecord(): void {
    this.record.overwrite(0, this.readBytes(this.recordLength).padEnd(this.recordLength, '\0'));
  }

  putRecord(): void {
    this.writeBytes(this.record.read(0, this.recordLength));
  }

  fillLine(): void {
    this.write(' '.repeat(Math.max(0, this.recordLength - this.offset - '\r\n'.length)));
  }

  override close(): void {
    this.handle.close();
  }

  protected send(text: Bytes): void {
    const start = this.offset;
    const fitting = text.slice(0, this.recordLength - start);
    this.record.overwrite(start, fitting);
    this.offset += fitting.length;
    if (fitting !== text) this.overflow(start);
  }

  private readonly recordText: TextSource = {
    peek: () => (this.offset < this.recordLength ? this.record.read(this.offset, 1) : this.overflow(this.inputStart)),
    take: () => (this.offset < this.recordLength ? this.record.read(this.offset++, 1) : this.overflow(this.inputStart)),
  };

  private overflow(start: number): never {
    if (this.rewinds) this.offset = start;
    return fail(FIELD_OVERFLOW);
  }

  private startOf(length: number, right: 'READ' | 'WRITE'): number {
    if (this.mode === 'RANDOM' && length > this.recordLength) fail(BAD_RECORD_LENGTH);
    const last = this.position + (this.mode === 'BINARY' ? length - 1 : 0);
    this.share.require(right, { first: this.position, last });
    return (this.position - 1) * this.recordLength;
  }
}
