/** Drive A: a disk image or a folder. It takes a drive's time, and turns the host's failures into Sedoric's errors. */
import { DiskError, DiskFullError, type Disk, type DiskEntry, type DiskFile } from '#base/disk.ts';
import { caught, fail } from '#base/errors.ts';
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

function closing<Result>(file: DiskFile, use: (file: DiskFile) => Result): Result {
  try {
    return use(file);
  } finally {
    file.close();
  }
}

export class Drive {
  constructor(private readonly parts: CoreParts & Pick<OricBasic, 'cassette'>) {}

  /** @param pattern From `patternOf`. */
  list(pattern: string): DiskEntry[] {
    const entries = this.attempt((disk) => disk.list(''));
    return entries.filter(({ name, isFolder }) => !isFolder && isSedoricName(name) && matches(pattern, name));
  }

  has(name: string): boolean {
    return this.attempt((disk) => disk.find(name)) !== undefined;
  }

  read(name: string): Uint8Array {
    const bytes = this.peek(name) ?? fail(ERRORS.fileNotFound);
    this.spend(bytes.length);
    return bytes;
  }

  /** Takes no time. */
  peek(name: string): Uint8Array | undefined {
    return this.attempt((disk) => disk.read(name));
  }

  /** A folder may have files that no Oric wrote, such as a program's source, and those are never replaced. */
  write(name: string, bytes: Uint8Array): void {
    const old = this.peek(name);
    if (old && !isTape(old) && !dataTypeOf(old)) {
      this.parts.environment.writeFailed(`nothing was saved: ${name} is there already, and is not a file of Sedoric's`);
      fail(ERRORS.wrongFileType);
    }
    this.attempt(() => this.parts.cassette.write(name, bytes), 'writeFailed');
    this.spend(bytes.length);
  }

  /** Changes some of a file at once, so that nothing is lost if the file is never closed. */
  writeAt(name: string, offset: number, bytes: Uint8Array): void {
    if (offset + bytes.length > DISK_SECTORS * 256) fail(ERRORS.diskFull);
    this.attempt((disk) => closing(disk.open(name, true), (file) => file.write(offset, bytes)), 'writeFailed');
    this.spend(bytes.length);
  }

  /** Gives fewer bytes at the end of the file. */
  readAt(name: string, offset: number, length: number): Uint8Array {
    return this.attempt((disk) => closing(disk.open(name, false), (file) => file.read(offset, length)));
  }

  remove(name: string): void {
    this.attempt((disk) => disk.remove(name), 'writeFailed');
  }

  rename(name: string, newName: string): void {
    this.attempt((disk) => disk.rename(name, newName), 'writeFailed');
  }

  /** A program waits as long as the drive took. Someone at the prompt is spared that. */
  private spend(bytes: number): void {
    if (!this.parts.runtime.isInDirectMode) this.parts.clock.cycles += bytes * BYTE_CYCLES;
  }

  private attempt<Result>(act: (disk: Disk) => Result, tell: 'notice' | 'writeFailed' = 'notice'): Result {
    const { environment } = this.parts;
    const result = caught(DiskError, () => act(environment.disk));
    if (!(result instanceof DiskError)) return result;
    environment[tell](result.message);
    return fail(result instanceof DiskFullError ? ERRORS.diskFull : ERRORS.inputOutput);
  }
}
