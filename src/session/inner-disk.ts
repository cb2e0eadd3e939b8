import { DiskError, folderOf, pathIn, type Disk, type DiskEntry, type DiskFile } from '#base/disk.ts';

/** Makes a folder, and those that lead to it, unless they are there. */
export function makeFolders(disk: Disk, folder: string): void {
  if (folder === '' || disk.find(folder)?.isFolder) return;
  makeFolders(disk, folderOf(folder));
  if (disk.find(folder)) throw new DiskError(`cannot make the folder ${folder}: a file has that name`);
  disk.makeFolder(folder);
}

/** One folder of a disk, as a disk of its own. The folder is not made until something is written. */
export class InnerDisk implements Disk {
  readonly keepCopy: Disk['keepCopy'];

  /** @param onWrite Called before each change. */
  constructor(
    private readonly outer: Disk,
    private readonly root: string,
    private readonly onWrite?: () => void,
  ) {
    this.keepCopy = outer.keepCopy?.bind(outer);
  }

  find(path: string): DiskEntry | undefined {
    return this.outer.find(this.outerPath(path));
  }

  list(folder: string): DiskEntry[] {
    return this.find(folder)?.isFolder ? this.outer.list(this.outerPath(folder)) : [];
  }

  read(path: string): Uint8Array | undefined {
    return this.outer.read(this.outerPath(path));
  }

  write(path: string, bytes: Uint8Array): void {
    this.outer.write(this.pathToChange(path), bytes);
  }

  open(path: string, forWriting: boolean): DiskFile {
    return this.outer.open(forWriting ? this.pathToChange(path) : this.outerPath(path), forWriting);
  }

  makeFolder(path: string): void {
    this.outer.makeFolder(this.pathToChange(path));
  }

  remove(path: string): void {
    this.outer.remove(this.pathToChange(path));
  }

  rename(path: string, newPath: string): void {
    this.outer.rename(this.outerPath(path), this.pathToChange(newPath));
  }

  private outerPath(path: string): string {
    return path === '' ? this.root : pathIn(this.root, path);
  }

  private pathToChange(path: string): string {
    makeFolders(this.outer, this.root);
    this.onWrite?.();
    return this.outerPath(path);
  }
}
