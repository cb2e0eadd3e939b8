/** The only files that a program can reach. What DOS or a tape deck made of them is a dialect's business. */

/** A whole hard disk, under DOS 3.3. */
export const LARGEST_FILE_MB = 32;
/** What one run may add to its disk. */
export const FREE_MB = 128;
/** The least room that a file or folder takes, which limits how many there can be. */
const CLUSTER_BYTES = 32768;

export const roomFor = (size: number): number => Math.max(1, Math.ceil(size / CLUSTER_BYTES)) * CLUSTER_BYTES;

export interface DiskEntry {
  readonly name: string;
  readonly isFolder: boolean;
  readonly size: number;
}

/** A file that is read or changed a part at a time. Nothing is held back: a write is on the disk when it returns. */
export interface DiskFile {
  readonly size: number;
  /** Gives fewer bytes at the end of the file. */
  read(offset: number, length: number): Uint8Array;
  /** Fills any gap with zeros. */
  write(offset: number, bytes: Uint8Array): void;
  truncate(size: number): void;
  /** Keeps other runs from appending meanwhile. Absent if no other run can reach the file. */
  exclusively?<Result>(act: () => Result): Result;
  close(): void;
}

/**
 * A path is plain names with `/` between them, and the root's is empty. Names match in any letter
 * case. Every method may throw a DiskError.
 */
export interface Disk {
  find(path: string): DiskEntry | undefined;
  list(folder: string): DiskEntry[];
  read(path: string): Uint8Array | undefined;
  /** A program that ships with typein, for a LOAD that finds no file of that name. */
  readBundled?(name: string): Uint8Array | undefined;
  /** Keeps bytes among the backups, out of a program's reach, and says where. */
  keepCopy?(name: string, bytes: Uint8Array): string;
  /** Leaves either the old file or the whole new one. */
  write(path: string, bytes: Uint8Array): void;
  /** A file that is opened for writing is made if it is not there. */
  open(path: string, forWriting: boolean): DiskFile;
  makeFolder(path: string): void;
  /** A file, or an empty folder. */
  remove(path: string): void;
  /** Nothing has the new path yet. */
  rename(path: string, newPath: string): void;
}

/** A read or write that the host could not make, or would not. */
export class DiskError extends Error {}

export class DiskFullError extends DiskError {}

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const pathIn = (folder: string, name: string): string => (folder === '' ? name : `${folder}/${name}`);

export const hasEnding = (name: string, endings: readonly string[]): boolean =>
  endings.some((ending) => name.toLowerCase().endsWith(ending));
