/** The open program's disk, which tells when it changes so that it can be kept. */
import { folderOf, pathIn, type DiskFile } from '../../../core/disk.ts';
import { MemoryDisk } from '../../../session/memory-disk.ts';
import { fromBase64, toBase64, type PackedFile } from '../contents.ts';
import { byName } from './library/program.ts';

export class ProgramDisk extends MemoryDisk {
  constructor(private readonly onChange: () => void) {
    super();
  }

  /** A folder's path ends in a slash. */
  pack(folder: string = ''): PackedFile[] {
    const files = this.list(folder).flatMap(({ name, isFolder }) => {
      const path = pathIn(folder, name);
      if (isFolder) return [{ name: `${path}/`, base64: '' }, ...this.pack(path)];
      return { name: path, base64: toBase64(this.read(path) ?? new Uint8Array()) };
    });
    return files.sort(byName);
  }

  /** Makes it hold just these. Files that are the same are left alone, since a program may have them open. */
  hold(files: readonly PackedFile[]): void {
    const old = new Map(this.pack().map(({ name, base64 }) => [name, base64]));
    const wanted = new Set(files.map(({ name }) => name));
    for (const name of old.keys()) if (!wanted.has(name)) this.remove(name.replace(/\/$/, ''));
    for (const { name, base64 } of files) {
      this.makeFolders(folderOf(name));
      if (!name.endsWith('/') && old.get(name) !== base64) this.write(name, fromBase64(base64));
    }
  }

  override open(path: string, forWriting: boolean): DiskFile {
    const file = super.open(path, forWriting);
    if (!forWriting) return file;
    this.onChange();
    return {
      get size() {
        return file.size;
      },
      read: (offset, length) => file.read(offset, length),
      write: (offset, bytes) => this.changing(() => file.write(offset, bytes)),
      truncate: (size) => this.changing(() => file.truncate(size)),
      close: () => file.close(),
    };
  }

  override makeFolder(path: string): void {
    this.changing(() => super.makeFolder(path));
  }

  /** Renaming ends with this too. */
  override remove(path: string): void {
    this.changing(() => super.remove(path));
  }

  private changing(change: () => void): void {
    change();
    this.onChange();
  }

  private makeFolders(path: string): void {
    if (this.find(path)) return;
    this.makeFolders(folderOf(path));
    this.makeFolder(path);
  }
}
