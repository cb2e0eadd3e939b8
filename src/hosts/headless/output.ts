import type { Writable } from 'node:stream';

/** Printed text on its way to a pipe. It is written once a slice, which costs far less than once a PRINT. */
export class Output {
  /** The reader has gone, as `head` does. */
  isClosed = false;
  private pending = '';
  private endsLine = true;

  constructor(private readonly stream: Writable) {
    stream.on('error', () => (this.isClosed = true));
  }

  add(text: string): void {
    this.pending += text;
  }

  /** Resolves when the reader has taken it, so that a slow reader slows the program. */
  async flush(): Promise<void> {
    const text = this.pending;
    this.pending = '';
    if (text === '' || this.isClosed) return;
    this.endsLine = text.endsWith('\n');
    await new Promise((resolve) => this.stream.write(text, resolve));
  }

  async finish(): Promise<void> {
    await this.flush();
    if (!this.endsLine) this.add('\n');
    await this.flush();
  }
}
