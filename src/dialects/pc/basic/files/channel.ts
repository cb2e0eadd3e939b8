import { fail } from '#base/errors.ts';
import { BAD_FILE_MODE } from '../errors.ts';
import type { OutputDevice } from '../output.ts';
import type { TextSource } from './text-source.ts';

export type Mode = 'INPUT' | 'OUTPUT' | 'APPEND' | 'RANDOM' | 'BINARY';

export const hasRecords = (mode: Mode): boolean => mode === 'RANDOM' || mode === 'BINARY';

/** What LOC counts in a text file. */
export const BLOCK_BYTES = 128;

/** What a file number stands for: a file or a device. Whatever it cannot do is a Bad file mode. */
export abstract class Channel {
  /** Of a printed line. */
  width = Infinity;

  constructor(readonly mode: Mode) {}

  /** Where PRINT # prints. */
  get output(): OutputDevice {
    return fail(BAD_FILE_MODE);
  }

  /** What INPUT # reads. */
  get input(): TextSource {
    return fail(BAD_FILE_MODE);
  }

  /** EOF. */
  get isAtEnd(): boolean {
    return fail(BAD_FILE_MODE);
  }

  /** LOC. */
  get location(): number {
    return fail(BAD_FILE_MODE);
  }

  /** LOF. */
  get length(): number {
    return fail(BAD_FILE_MODE);
  }

  /** SEEK: the next byte or record, counting from 1. A device has none. */
  position = 0;

  seek(position: number): void {
    this.position &&= position;
  }

  close(): void {}
}
