/**
 * An archive's files, with what programs have written laid over them. The lower disk is only ever read.
 * A file is copied to the upper disk before it is changed, and a list there names those that were deleted.
 */
import { DiskError, folderOf, pathIn, type Disk, type DiskEntry, type DiskFile } from '#base/disk.ts';
import { makeFolders } from './inner-disk.ts';

/** UTF-8, with a path to a line. Programs cannot see it. */
const DELETED = '.typein-deleted';

const keyOf = (path: string): string => path.toUpperCase();
const isOurs = (path: string): boolean => keyOf(path) === keyOf(DELETED);

export class LayeredDisk implements Disk {
  readonly keepCopy: Disk['keepCopy'];
  /** The paths on the lower disk that no longer count, in capitals. */
  private deleted: Set<string>;

  constructor(
    private readonly lower: Disk,
    private readonly upper: Disk,
  ) {
    this.keepCopy = upper.keepCopy?.bind(upper);
    this.deleted = this.readDeleted();
  }

  find(path: string): DiskEntry | undefined {
    return this.layerOf(path)?.find(path);
  }

  /** The lower disk's order is kept, and new files come after. */
  list(folder: string): DiskEntry[] {
    const lower = this.lower.list(folder).filter(({ name }) => this.isBelow(pathIn(folder, name)));
    const upper = this.upper.list(folder).filter(({ name }) => !isOurs(pathIn(folder, name)));
    return [...new Map([...lower, ...upper].map((entry) => [keyOf(entry.name), entry])).values()];
  }

  read(path: string): Uint8Array | undefined {
    return this.layerOf(path)?.read(path);
  }

  write(path: string, bytes: Uint8Array): void {
    this.upper.write(this.placeFor(path), bytes);
  }

  open(path: string, forWriting: boolean): DiskFile {
    if (forWriting) return this.upper.open(this.raise(path), true);
    const layer = this.layerOf(path);
    if (!layer) throw new DiskError(`cannot open ${path}: it is not a file`);
    return layer.open(path, false);
  }

  makeFolder(path: string): void {
    this.upper.makeFolder(this.placeFor(path));
  }

  remove(path: string): void {
    if (this.isBelow(path)) this.noteDeleted(path);
    if (this.layerOf(path)) this.upper.remove(path);
  }

  rename(path: string, newPath: string): void {
    this.upper.rename(this.raise(path), this.placeFor(newPath));
    if (this.isBelow(path)) this.noteDeleted(path);
  }

  private layerOf(path: string): Disk | undefined {
    if (isOurs(path)) return undefined;
    if (this.upper.find(path)) return this.upper;
    return this.isBelow(path) ? this.lower : undefined;
  }

  private isBelow(path: string): boolean {
    if (path === '') return true;
    return !this.deleted.has(keyOf(path)) && this.isBelow(folderOf(path)) && this.lower.find(path) !== undefined;
  }

  /** Readies the upper disk for a file or a folder at this path. */
  private placeFor(path: string): string {
    if (isOurs(path)) throw new DiskError(`cannot write ${path}: the name is typein's own`);
    if (!this.find(folderOf(path))?.isFolder) throw new DiskError(`cannot make ${path}: its folder is not there`);
    makeFolders(this.upper, folderOf(path));
    return path;
  }

  /** Copies a file, or a folder with all that is in it, to the upper disk. */
  private raise(path: string): string {
    this.placeFor(path);
    if (this.find(path)?.isFolder) {
      makeFolders(this.upper, path);
      for (const { name } of this.list(path)) this.raise(pathIn(path, name));
    }
    const bytes = this.layerOf(path) === this.lower && this.lower.read(path);
    if (bytes) this.upper.write(path, bytes);
    return path;
  }

  private readDeleted(): Set<string> {
    const lines = new TextDecoder().decode(this.upper.read(DELETED)).split(/\r?\n/);
    return new Set(lines.filter(Boolean).map(keyOf));
  }

  /** The list is read afresh, since another run may have added to it. */
  private noteDeleted(path: string): void {
    const deleted = this.readDeleted().add(keyOf(path));
    this.upper.write(DELETED, new TextEncoder().encode([...deleted, ''].join('\n')));
    this.deleted = deleted;
  }
}
