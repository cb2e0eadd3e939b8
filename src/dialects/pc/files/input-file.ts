import type { Bytes } from '../../../core/line-store.ts';
import { BLOCK_BYTES, Channel } from './channel.ts';
import type { Handle } from './drive.ts';
import { END_OF_FILE } from './rules.ts';
import type { TextSource } from './text-source.ts';

const BUFFER_BYTES = 4096;

/** A file that is open for INPUT. It ends at its first Ctrl-Z. */
export class InputFile extends Channel implements TextSource {
  override position = 1;
  private buffer: Bytes;
  private bufferStart = 1;
  /** Its lines end in LF, which reads as CR LF would. */
  private readonly hasUnixLines: boolean;

  constructor(private readonly handle: Handle) {
    super('INPUT');
    this.buffer = handle.read(0, BUFFER_BYTES);
    this.hasUnixLines = this.buffer.includes('\n') && !this.buffer.includes('\r');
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
    return this.handle.size;
  }

  peek(): Bytes {
    const stored = this.stored();
    if (stored === '\n' && this.hasUnixLines) return '\r';
    return stored === END_OF_FILE ? '' : stored;
  }

  take(): Bytes {
    const character = this.peek();
    this.position += character.length;
    return character;
  }

  takeByte(): Bytes {
    const stored = this.stored();
    return this.take() && stored;
  }

  override close(): void {
    this.handle.close();
  }

  private stored(): Bytes {
    const index = this.position - this.bufferStart;
    if (index >= 0 && index < this.buffer.length) return this.buffer[index];
    this.bufferStart = this.position;
    this.buffer = this.handle.read(this.position - 1, BUFFER_BYTES);
    return this.buffer.charAt(0);
  }
}
