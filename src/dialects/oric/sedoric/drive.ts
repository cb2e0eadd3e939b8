/** Drive A: a disk image or a folder. It takes a drive's time, and turns the host's failures into Sedoric's errors. */
import { DiskError, DiskFullError, type DiskEntry } from '#base/disk.ts';
import { fail } from '#base/errors.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { OricBasic } from '../basic/basic.ts';
import { isTape } from '../formats/tap.ts';
import { ERRORS } from './errors.ts';
import { dataTypeOf } from './files.ts';
import { isSedoricName, matches } from './names.ts';

/** The manual's pace is 24 KB in three seconds. */
const BYTE_CYCLES = 120;
/** Two sides of 82 tracks, with 17 sectors to each. */
export const DISK_SECTORS = 2 * 82 * 17;

export class Drive {
  constructor(private readonly parts: CoreParts & Pick<OricBasic, 'cassette'>) {}

  /** @param pattern From `patternOf`. */
  list(pattern: string): DiskEntry[] {
    const entries = this.reading(() => this.parts.environment.disk.list(''));
    return entries.filter(({ name, isFolder }) => !isFolder && isSedoricName(name) && matches(pattern, name));
  }

  has(name: string): boolean {
    return this.reading(() => this.parts.environment.disk.find(name)) !== undefined;
  }

  read(name: string): Uint8Array {
    const bytes = this.peek(name) ?? fail(ERRORS.fileNotFound);
    this.spend(bytes.length);
    return bytes;
  }

  /** Takes no time. */
  peek(name: string): Uint8Array | undefined {
    return this.reading(() => this.parts.environment.disk.read(name));
  }

  /** A folder may have files that no Oric wrote, such as a program's source, and those are never replaced. */
  write(name: string, bytes: Uint8Array): void {
    const old = this.peek(name);
    if (old && !isTape(old) && !dataTypeOf(old)) {
      this.parts.environment.writeFailed(`nothing was saved: ${name} is there already, and is not a file of Sedoric's`);
      fail(ERRORS.wrongFileType);
    }
    this.writing(() => this.parts.cassette.write(name, bytes));
    this.spend(bytes.length);
  }

  /** Changes some of a file at once, so that nothing is lost if the file is never closed. */
  writeAt(name: string, offset: number, bytes: Uint8Array): void {
    if (offset + bytes.length > DISK_SECTORS * 256) fail(ERRORS.diskFull);
    this.writing(() => {
      const file = this.parts.environment.disk.open(name, true);
      try {
        file.write(offset, bytes);
      } finally {
        file.close();
      }
    });
    this.spend(bytes.length);
  }

  /** Gives fewer bytes at the end of the file. */
  readAt(name: string, offset: number, length: number): Uint8Array {
    return this.reading(() => {
      const file = this.parts.environment.disk.open(name, false);
      try {
        return file.read(offset, length);
      } finally {
        file.close();
      }
    });
  }

  remove(name: string): void {
    this.writing(() => this.parts.environment.disk.remove(name));
  }

  rename(name: string, newName: string): void {
    this.writing(() => this.parts.environment.disk.rename(name, newName));
  }

  /** A program waits as long as the drive took. Someone at the prompt is spared that. */
  private spend(bytes: number): void {
    if (!this.parts.runtime.isInDirectMode) this.parts.clock.cycles += bytes * BYTE_CYCLES;
  }

  private reading<Result>(act: () => Result): Result {
    return this.attempt(act, 'notice');
  }

  private writing(act: () => void): void {
    this.attempt(act, 'writeFailed');
  }

  private attempt<Result>(act: () => Result, tell: 'notice' | 'writeFailed'): Result {
    try {
      return act();
    } catch (problem) {
      if (!(problem instanceof DiskError)) throw problem;
      this.parts.environment[tell](problem.message);
      return fail(problem instanceof DiskFullError ? ERRORS.diskFull : ERRORS.inputOutput);
    }
  }
}
