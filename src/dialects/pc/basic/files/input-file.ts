import type { Handle } from '#dialects/pc/dos/drive.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { BLOCK_BYTES, Channel } from './channel.ts';
import { END_OF_FILE } from './rules.ts';
import type { TextSource } from './text-source.ts';

const BUFFER_BYTES = 4096;

/** A file that is open for INPUT. It ends at its first Ctrl-Z. */
export class InputFile extends Channel implements TextSource {
  override position = 1;
  private buffer: Bytes = '';
  private bufferStart = 1;

  /** @param converted All of a Unicode file, in the machine's code page. It is read in place of the file's bytes. */
  constructor(
    private readonly handle: Handle,
    private readonly lfEndsLine: boolean,
    private readonly converted?: Bytes,
  ) {
    super('INPUT');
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

  override close(): void {
    this.handle.close();
  }

  private storedAt(position: number): Bytes {
    if (this.converted !== undefined || position < 1) return this.converted?.charAt(position - 1) ?? '';
    const index = position - this.bufferStart;
    if (index >= 0 && index < this.buffer.length) return this.buffer[index];
    this.bufferStart = position;
    this.buffer = this.handle.read(position - 1, BUFFER_BYTES);
    return this.buffer.charAt(0);
  }
}
