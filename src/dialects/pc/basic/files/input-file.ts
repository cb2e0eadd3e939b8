import { partOf } from '#dialects/microsoft/strings.ts';
import type { Handle } from '#dialects/pc/dos/drive.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { BLOCK_BYTES, Channel } from './channel.ts';
import { END_OF_FILE } from './rules.ts';
import type { TextSource } from './text-source.ts';

const BUFFER_BYTES = 4096;
const SPACE = 32;

/** A file that is open for INPUT. It ends at its first Ctrl-Z. */
export class InputFile extends Channel implements TextSource {
  override position = 1;
  private buffer: Bytes;
  private bufferStart = 1;

  /** @param converted All of a Unicode file, in the machine's code page. It is read in place of the file's bytes. */
  constructor(
    private readonly handle: Handle,
    private readonly lfEndsLine: boolean,
    private readonly converted?: Bytes,
  ) {
    super('INPUT');
    this.buffer = converted ?? '';
  }

  override get input(): TextSource {
    return this;
  }

  override get isAtEnd(): boolean {
    return this.peek() === '';
  }

  override get location(): number {
    return Math.max(1, Math.ceil((this.position - 1) / BLOCK_BYTES));
  }

  override get length(): number {
    return this.converted?.length ?? this.handle.size;
  }

  /** An LF that ends a line reads as CR. */
  peek(): Bytes {
    const stored = this.storedAt(this.position);
    if (stored === '\n' && this.lfEndsLine && this.storedAt(this.position - 1) !== '\r') return '\r';
    return stored === END_OF_FILE ? '' : stored;
  }

  take(): Bytes {
    const character = this.peek();
    this.position += character.length;
    return character;
  }

  takeByte(): Bytes {
    const stored = this.storedAt(this.position);
    return this.take() && stored;
  }

  takeRun(most: number, stop: Bytes = '\r', otherStop: Bytes = stop): Bytes {
    const { buffer } = this;
    const start = this.position - this.bufferStart;
    if (start < 0) return '';
    const limit = Math.min(start + most, buffer.length);
    const stopCode = stop.charCodeAt(0);
    const otherCode = otherStop.charCodeAt(0);
    let end = start;
    for (; end < limit; end++) {
      const code = buffer.charCodeAt(end);
      if (code < SPACE || code === stopCode || code === otherCode) break;
    }
    this.position += end - start;
    return partOf(buffer, start, end);
  }

  override close(): void {
    this.handle.close();
  }

  private storedAt(position: number): Bytes {
    const index = position - this.bufferStart;
    return index >= 0 && index < this.buffer.length ? this.buffer[index] : this.refillAt(position);
  }

  private refillAt(position: number): Bytes {
    if (this.converted !== undefined || position < 1) return '';
    this.bufferStart = position;
    this.buffer = this.handle.read(position - 1, BUFFER_BYTES);
    return this.buffer.charAt(0);
  }
}
