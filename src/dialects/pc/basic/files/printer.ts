import type { Bytes } from '#engine/program/line-store.ts';
import type { OutputDevice } from '../output.ts';

/** One of LPT1: to LPT3:. LPRINT prints on it directly. */
export class Printer implements OutputDevice {
  width = 80;
  column = 1;

  constructor(private readonly send: (bytes: Bytes) => void) {}

  /** What LPOS gives. */
  get position(): number {
    return this.column === this.width + 1 ? 1 : this.column;
  }

  /** @param width A file that is open on the printer has its own. */
  write(text: Bytes, width: number = this.width): void {
    let bytes = '';
    for (const character of text) {
      if (character >= ' ' && this.column > width) {
        bytes += '\r\n';
        this.column = 1;
      }
      bytes += character;
      if (character >= ' ') this.column = (this.column % 256) + 1;
      else if (character === '\r') this.column = 1;
      else if (character === '\b' && this.column > 1) this.column--;
    }
    this.send(bytes);
  }

  newLine(): void {
    this.write('\r\n');
  }
}
