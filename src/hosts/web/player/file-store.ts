/** Where a browser keeps what exported programs have saved. `docs/web.md` gives the format, which must stay readable. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Content } from './watched-disk.ts';

export interface StoredFile {
  readonly path: string;
  readonly content: Content;
}

interface Schema extends DBSchema {
  /** From a program's fingerprint, or its page's address, to its disk. */
  disks: { key: string; value: string };
  files: { key: [disk: string, pathInCapitals: string]; value: StoredFile };
}

/** Is given a changed entry and the stored one that it replaces, and gives all that is to be stored. */
type Merge = (entry: StoredFile, stored: StoredFile | undefined) => readonly StoredFile[];

const DATABASE = 'typein-player';
const VERSION = 1;

export const foldCase = (path: string): string => path.toUpperCase();

export class FileStore {
  private constructor(
    private readonly database: IDBPDatabase<Schema>,
    private readonly disk: string,
  ) {}

  /** @param names The first of these that has been seen before finds the disk, and then they all do. */
  static async open(names: readonly string[]): Promise<FileStore> {
    const database = await openDB<Schema>(DATABASE, VERSION, {
      upgrade(fresh) {
        fresh.createObjectStore('disks');
        fresh.createObjectStore('files');
      },
      // A page of a later release is waiting to upgrade the database.
      blocking: () => database.close(),
    });
    const known = await Promise.all(names.map((name) => database.get('disks', name)));
    const disk = known.find(Boolean) ?? names[0];
    // Full storage refuses these, but its files can still be read.
    await Promise.allSettled(names.map(async (name, at) => known[at] === disk || database.put('disks', disk, name)));
    return new FileStore(database, disk);
  }

  /** An array sorts after every string. */
  private get range(): IDBKeyRange {
    return IDBKeyRange.bound([this.disk], [this.disk, []]);
  }

  read(): Promise<StoredFile[]> {
    return this.database.getAll('files', this.range);
  }

  /** Stores all or none, and no other tab can come between. */
  async write(entries: readonly StoredFile[], merge: Merge): Promise<void> {
    const { store, done } = this.database.transaction('files', 'readwrite');
    const writes = entries.map(async (entry) => {
      const merged = merge(entry, await store.get([this.disk, foldCase(entry.path)]));
      await Promise.all(merged.map((each) => store.put(each, [this.disk, foldCase(each.path)])));
    });
    await Promise.all([...writes, done]);
  }

  clear(): Promise<void> {
    return this.database.delete('files', this.range);
  }
}
