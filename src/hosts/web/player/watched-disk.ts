/** A disk in memory that tells its owner what is done to it, so that the owner can keep a copy. */
import { folderOf, pathIn, type DiskFile } from '#base/disk.ts';
import { MemoryDisk } from '#session/memory-disk.ts';

/** All that can be at a path. */
export type Content = Uint8Array | 'folder' | 'nothing';

export interface Watcher {
  read(path: string): void;
  changed(path: string): void;
  /** What was changed is now whole: a file has been closed, saved, renamed or removed. */
  settled(): void;
}

export class WatchedDisk extends MemoryDisk {
  /** Rewind reads a whole file just before it is changed, to be able to undo that. The watcher must not hear of it. */
  private lastRead: string | undefined;

  constructor(private readonly watcher: Watcher) {
    super();
  }

  /** The watcher does not hear of this. */
  contentAt(path: string): Content {
    return super.read(path) ?? (this.find(path) ? 'folder' : 'nothing');
  }

  /** Makes any folders on the way. The watcher does not hear of this. */
  put(path: string, content: Content): void {
    if (content === 'nothing' || this.find(path)?.isFolder !== (content === 'folder')) super.remove(path);
    if (content === 'nothing') return;
    if (!this.find(path)) this.put(folderOf(path), 'folder');
    if (content !== 'folder') {
      const file = super.open(path, true);
      file.truncate(0);
      file.write(0, content);
    } else if (!this.find(path)) super.makeFolder(path);
  }

  override read(path: string): Uint8Array | undefined {
    this.reportRead();
    this.lastRead = path;
    queueMicrotask(() => this.reportRead());
    return super.read(path);
  }

  override write(path: string, bytes: Uint8Array): void {
    super.write(path, bytes);
    this.watcher.settled();
  }

  override open(path: string, forWriting: boolean): DiskFile {
    const { watcher } = this;
    if (forWriting) this.lastRead = undefined;
    const isNew = !this.find(path);
    const file = super.open(path, forWriting);
    if (isNew) watcher.changed(path);
    return {
      get size(): number {
        return file.size;
      },
      read(offset, length) {
        watcher.read(path);
        return file.read(offset, length);
      },
      write(offset, bytes) {
        file.write(offset, bytes);
        watcher.changed(path);
      },
      truncate(size) {
        file.truncate(size);
        watcher.changed(path);
      },
      close: () => watcher.settled(),
    };
  }

  override makeFolder(path: string): void {
    super.makeFolder(path);
    this.report(path);
  }

  override remove(path: string): void {
    this.report(path);
    super.remove(path);
  }

  /** A rename ends by removing the old path, which reports that. */
  override rename(path: string, newPath: string): void {
    super.rename(path, newPath);
    this.report(newPath);
  }

  private reportRead(): void {
    if (this.lastRead !== undefined) this.watcher.read(this.lastRead);
    this.lastRead = undefined;
  }

  private report(path: string): void {
    this.lastRead = undefined;
    for (const { name } of this.list(path)) this.report(pathIn(path, name));
    this.watcher.changed(path);
    this.watcher.settled();
  }
}
