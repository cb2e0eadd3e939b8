import { DiskError, folderOf, nameOf, pathIn, type Disk, type DiskEntry, type DiskFile } from '#base/disk.ts';

export class MemoryFile implements DiskFile {
  size = 0;
  /** Doubles when it is full. Past `size` it holds zeros. */
  private room = new Uint8Array(0);

  read(offset: number, length: number): Uint8Array {
    return this.room.slice(offset, Math.min(offset + length, this.size));
  }

  write(offset: number, bytes: Uint8Array): void {
    this.size = Math.max(this.size, offset + bytes.length);
    if (this.size > this.room.length) {
      const larger = new Uint8Array(Math.max(this.size, 2 * this.room.length));
      larger.set(this.room);
      this.room = larger;
    }
    this.room.set(bytes, offset);
  }

  truncate(size: number): void {
    this.room.fill(0, size, this.size);
    this.size = size;
  }

  close(): void {}
}

interface Stored {
  readonly name: string;
  readonly isFolder: boolean;
  /** Its path on the disk beneath, and its size there. */
  readonly original?: { readonly path: string; readonly size: number };
  /** Each is filled in when it is first needed. A folder's entries go by their names in capitals. */
  file?: MemoryFile;
  entries?: Map<string, Stored>;
}

function entryOf({ name, isFolder, file, original }: Stored): DiskEntry {
  return { name, isFolder, size: file?.size ?? original?.size ?? 0 };
}

/** A disk that lasts as long as its session. */
export class MemoryDisk implements Disk {
  private readonly root: Stored = { name: '', isFolder: true, original: { path: '', size: 0 } };

  /** @param beneath A disk whose files this one starts with. It is only ever read. */
  constructor(private readonly beneath?: Disk) {}

  find(path: string): DiskEntry | undefined {
    const stored = this.storedAt(path);
    return stored && entryOf(stored);
  }

  list(folder: string): DiskEntry[] {
    return [...(this.entriesOf(this.storedAt(folder))?.values() ?? [])].map(entryOf);
  }

  read(path: string): Uint8Array | undefined {
    const stored = this.storedAt(path);
    return stored?.isFolder === false ? this.contentOf(stored) : undefined;
  }

  readBundled(name: string): Uint8Array | undefined {
    return this.beneath?.readBundled?.(name);
  }

  write(path: string, bytes: Uint8Array): void {
    const file = this.open(path, true);
    file.truncate(0);
    file.write(0, bytes);
  }

  open(path: string, forWriting: boolean): DiskFile {
    if (forWriting && !this.find(path)) this.add(path, { isFolder: false });
    const stored = this.storedAt(path);
    if (!stored || stored.isFolder) throw new DiskError(`cannot open ${path}: it is not a file`);
    if (stored.file) return stored.file;
    if (!forWriting && stored.original && this.beneath) return this.beneath.open(stored.original.path, false);
    const file = new MemoryFile();
    file.write(0, this.contentOf(stored));
    return (stored.file = file);
  }

  makeFolder(path: string): void {
    this.add(path, { isFolder: true });
  }

  remove(path: string): void {
    this.entriesOf(this.storedAt(folderOf(path)))?.delete(nameOf(path).toUpperCase());
  }

  rename(path: string, newPath: string): void {
    const stored = this.storedAt(path);
    if (!stored || newPath.toUpperCase().startsWith(`${path.toUpperCase()}/`))
      throw new DiskError(`cannot rename ${path} as ${newPath}`);
    this.add(newPath, stored);
    this.remove(path);
  }

  private add(path: string, stored: Omit<Stored, 'name'>): void {
    const entries = this.entriesOf(this.storedAt(folderOf(path)));
    if (!entries) throw new DiskError(`cannot make ${path}: its folder is not there`);
    entries.set(nameOf(path).toUpperCase(), { ...stored, name: nameOf(path) });
  }

  private storedAt(path: string): Stored | undefined {
    if (path === '') return this.root;
    return this.entriesOf(this.storedAt(folderOf(path)))?.get(nameOf(path).toUpperCase());
  }

  private contentOf({ file, original }: Stored): Uint8Array {
    return file?.read(0, Infinity) ?? (original && this.beneath?.read(original.path)) ?? new Uint8Array(0);
  }

  private entriesOf(folder: Stored | undefined): Map<string, Stored> | undefined {
    if (!folder?.isFolder) return undefined;
    return (folder.entries ??= folder.original ? this.entriesBeneath(folder.original.path) : new Map<string, Stored>());
  }

  private entriesBeneath(folder: string): Map<string, Stored> {
    const entries = new Map<string, Stored>();
    for (const { name, isFolder, size } of this.beneath?.list(folder) ?? [])
      entries.set(name.toUpperCase(), { name, isFolder, original: { path: pathIn(folder, name), size } });
    return entries;
  }
}
