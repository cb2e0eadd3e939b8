/** Output that never holds the game up. Node's own stdout blocks until a slow terminal has taken it. */
import { createWriteStream } from 'node:fs';
import type { Writable } from 'node:stream';

export class NonBlockingOutput {
  /** Windows needs its text converted by Node's stream, which does not block there. */
  private readonly stream: Writable =
    process.platform === 'win32' ? process.stdout : createWriteStream('', { fd: process.stdout.fd, autoClose: false });
  private lastWrite: Promise<void> = Promise.resolve();

  constructor(onFailure: () => void) {
    this.stream.on('error', onFailure);
  }

  /** Whether the terminal has yet to take all that was written. */
  get isBehind(): boolean {
    return this.stream.writableLength > 0;
  }

  write(text: string): void {
    if (text === '' || this.stream.errored) return;
    this.lastWrite = new Promise((resolve) => this.stream.write(text, () => resolve()));
  }

  drained(): Promise<void> {
    return this.lastWrite;
  }
}
