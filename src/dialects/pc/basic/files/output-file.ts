import { fail } from '#base/errors.ts';
import type { Handle } from '#dialects/pc/dos/drive.ts';
import { encode, type TextForm } from '#dialects/pc/dos/text-forms.ts';
import type { CodePage } from '#dialects/pc/hardware/charset.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { BLOCK_BYTES, type Mode } from './channel.ts';
import { OutputChannel } from './output-channel.ts';
import type { FileRules } from './rules.ts';

const BUFFER_BYTES = 4096;

/** A file that is open for OUTPUT or APPEND. */
export class OutputFile extends OutputChannel {
  private readonly start: number;
  /** With the Ctrl-Z that APPEND writes over. */
  private readonly firstSize: number;
  private pending: Bytes = '';
  /** Until a SEEK, text goes at the file's end, wherever another run has moved that. */
  private followsEnd: boolean;

  constructor(
    mode: Mode,
    private readonly handle: Handle,
    private readonly rules: FileRules,
    private readonly form: TextForm,
    private readonly codePage: CodePage,
  ) {
    super(mode, rules.columns);
    if (mode !== 'APPEND') handle.truncate(0);
    const earlyEnd = this.findEarlyEnd();
    this.followsEnd = mode === 'APPEND' && earlyEnd === undefined;
    this.firstSize = handle.size;
    this.start = this.followsEnd ? handle.exclusively(() => this.removeEndMark()) : (earlyEnd ?? 0);
    this.position = this.start + 1;
  }

  override get input(): never {
    return fail(this.rules.ifWriteOnly);
  }

  override get location(): number {
    return Math.floor(Math.max(0, this.position - 1 - this.start) / BLOCK_BYTES);
  }

  override get length(): number {
    this.flush();
    return Math.max(this.handle.size, this.firstSize);
  }

  override seek(position: number): void {
    this.flush();
    this.followsEnd &&= position === this.position;
    super.seek(position);
  }

  override newLine(): void {
    this.write(this.form.lineEnd);
    this.column = 1;
    if (this.pending.length >= BUFFER_BYTES) this.flush();
  }

  private flush(): void {
    const { pending, handle } = this;
    if (pending === '') return;
    this.pending = '';
    // What a full disk refuses is lost, and leaves no gap.
    this.position -= pending.length;
    const store = (): void => {
      if (this.followsEnd && handle.size !== this.position - 1) this.position = this.removeEndMark() + 1;
      handle.write(this.position - 1, pending);
    };
    if (this.followsEnd) handle.exclusively(store);
    else store();
    this.position += pending.length;
  }

  override close(): void {
    try {
      if (this.form.takesEndMark) this.send(this.rules.endMark);
      this.flush();
    } finally {
      this.handle.close();
    }
  }

  /** The buffer is written at the end of a line if one comes in time, so that two runs' lines are not mixed. */
  protected send(text: Bytes): void {
    const bytes = this.form.encoding ? encode(text, this.form.encoding, this.codePage) : text;
    this.pending += bytes;
    this.position += bytes.length;
    if (this.pending.length >= BUFFER_BYTES * (this.followsEnd ? 16 : 1)) this.flush();
  }

  /** GW-BASIC appended at the first Ctrl-Z of the last 128 bytes. What follows one cannot be read as text. */
  private findEarlyEnd(): number | undefined {
    if (!this.rules.endMark || !this.form.takesEndMark) return undefined;
    const start = Math.max(0, this.handle.size - BLOCK_BYTES);
    const index = this.handle.read(start, BLOCK_BYTES).search(/\x1a(?![\x1a\0\r\n]*$)/);
    return index < 0 ? undefined : start + index;
  }

  /** Cuts off a final Ctrl-Z, with any padding or line end after it, and gives the size that is left. */
  private removeEndMark(): number {
    const { handle } = this;
    const { size } = handle;
    if (this.form.encoding?.startsWith('utf-16')) return size;
    const start = Math.max(0, size - BLOCK_BYTES);
    const end = start + handle.read(start, BLOCK_BYTES).replace(/\x1a[\x1a\0\r\n]*$/, '').length;
    if (end < size) handle.truncate(end);
    return end;
  }
}
