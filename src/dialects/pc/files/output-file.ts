import type { Bytes } from '../../../core/line-store.ts';
import { BLOCK_BYTES, type Mode } from './channel.ts';
import type { Handle } from './drive.ts';
import { OutputChannel } from './output-channel.ts';
import type { FileRules } from './rules.ts';

const BUFFER_BYTES = 4096;

/** The size of a file without the Ctrl-Z that ends it. */
function textSize(handle: Handle): number {
  const start = Math.max(0, handle.size - BLOCK_BYTES);
  return start + handle.read(start, BLOCK_BYTES).replace(/\x1a[\x1a\0]*$/, '').length;
}

/** A file that is open for OUTPUT or APPEND. */
export class OutputFile extends OutputChannel {
  private readonly start: number;
  private pending: Bytes = '';

  constructor(
    mode: Mode,
    private readonly handle: Handle,
    private readonly rules: FileRules,
  ) {
    super(mode, rules.columns);
    this.start = mode === 'APPEND' ? textSize(handle) : 0;
    this.position = this.start + 1;
    handle.truncate(this.start);
  }

  override get location(): number {
    return Math.floor((this.position - 1 - this.start) / BLOCK_BYTES);
  }

  override get length(): number {
    this.flush();
    return this.handle.size;
  }

  override seek(position: number): void {
    this.flush();
    super.seek(position);
  }

  override flush(): void {
    const { pending } = this;
    this.pending = '';
    // What a full disk refuses is lost, and leaves no gap.
    this.position -= pending.length;
    this.handle.write(this.position - 1, pending);
    this.position += pending.length;
  }

  override close(): void {
    try {
      this.send(this.rules.endMark);
      this.flush();
    } finally {
      this.handle.close();
    }
  }

  protected send(text: Bytes): void {
    this.pending += text;
    this.position += text.length;
    if (this.pending.length >= BUFFER_BYTES) this.flush();
  }
}
