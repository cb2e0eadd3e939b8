import type { Bytes } from '#engine/program/line-store.ts';
import type { OutputDevice } from '../output.ts';
import { Channel, type Mode } from './channel.ts';

const [RETURN, SPACE] = [13, 32];

/** A channel that keeps its own count of columns. A long item never breaks its line. */
export abstract class OutputChannel extends Channel implements OutputDevice {
  column = 1;

  /** @param columns How far it counts before it starts again from 1. */
  constructor(
    mode: Mode,
    readonly columns: number,
  ) {
    super(mode);
  }

  override get output(): OutputDevice {
    return this;
  }

  write(text: Bytes): void {
    let { column } = this;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= SPACE) column = column === this.columns ? 1 : column + 1;
      else if (code === RETURN) column = 1;
    }
    this.column = column;
    this.send(text);
  }

  newLine(): void {
    this.write('\r\n');
  }

  protected abstract send(text: Bytes): void;
}
