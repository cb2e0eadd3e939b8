/** The disk as DOS showed it: a current folder, short names, a size, and BASIC's errors. */
import type { Environment } from '../../../core/dialect.ts';
import {
  DiskError,
  DiskFullError,
  folderOf,
  FREE_MB,
  LARGEST_FILE_MB,
  pathIn,
  roomFor,
  type DiskEntry,
  type DiskFile,
} from '../../../core/disk.ts';
import { fail, type ErrorText } from '../../../core/errors.ts';
import type { Bytes } from '../../../core/line-store.ts';
import { bytesToString, stringToBytes } from '../../../machines/charset.ts';
import { BAD_FILE_NAME, DISK_FULL, FILE_ACCESS_ERROR, FILE_NOT_FOUND, PATH_NOT_FOUND } from '../errors.ts';
import { isLegalName, isShortName, shortName } from './names.ts';

const MEGABYTE = 2 ** 20;
const LONGEST_PATH = 255;

/** An open file of the drive. */
export class Handle {
  constructor(
    private readonly drive: Drive,
    private readonly file: DiskFile,
  ) {}

  get size(): number {
    return this.drive.attempt(() => this.file.size);
  }

  read(offset: number, length: number): Bytes {
    return bytesToString(this.drive.attempt(() => this.file.read(offset, length)));
  }

  write(offset: number, bytes: Bytes): void {
    if (bytes === '') return;
    const { size } = this;
    if (offset + bytes.length > size) this.drive.account(size, offset + bytes.length);
    this.drive.attempt(() => this.file.write(offset, stringToBytes(bytes)));
  }

  truncate(size: number): void {
    this.drive.account(this.size, size);
    this.drive.attempt(() => this.file.truncate(size));
  }

  close(): void {
    this.drive.attempt(() => this.file.close());
  }
}

export class Drive {
  /** The path of the current folder. */
  folder = '';
  freeBytes = FREE_MB * MEGABYTE;

  constructor(
    private readonly environment: Environment,
    private readonly toUnicode: (text: Bytes) => string,
  ) {}

  /** The folder that a DOS path leads to, and its last name as written. Every drive letter means this drive. */
  split(written: Bytes): [folder: string, name: string] {
    if (written.length > LONGEST_PATH || /[\0-\x1f]/.test(written)) fail(BAD_FILE_NAME);
    const text = this.toUnicode(written).trim();
    const names = text.replace(/^[A-Z]:/i, '').split(/[\\/]/);
    const last = names.pop() ?? '';
    let folder = names[0] === '' ? '' : this.folder;
    for (const name of names) {
      folder = this.step(folder, name, PATH_NOT_FOUND);
      if (!this.find(folder)?.isFolder) fail(PATH_NOT_FOUND);
    }
    return [folder, last];
  }

  /** The disk's path for a DOS one. Only its last name may be missing from the disk. */
  pathOf(written: Bytes, extension?: string): string {
    const [folder, name] = this.split(written);
    if (name === '') fail(BAD_FILE_NAME);
    return this.step(folder, extension && !name.includes('.') ? `${name}.${extension}` : name, BAD_FILE_NAME);
  }

  /** A long name finds a host's file that has it. Otherwise it is cut short. */
  private step(folder: string, name: string, ifIllegal: ErrorText): string {
    if (name === '' || name === '.') return folder;
    if (name === '..') return folder === '' ? fail(PATH_NOT_FOUND) : folderOf(folder);
    const path = pathIn(folder, name);
    if (path.length > LONGEST_PATH) fail(PATH_NOT_FOUND);
    if (!isShortName(name) && !/^\.|:/.test(name) && this.find(path)) return path;
    return isLegalName(name) ? pathIn(folder, shortName(name)) : fail(ifIllegal);
  }

  find(path: string): DiskEntry | undefined {
    return this.attempt(() => this.environment.disk.find(path));
  }

  /** Folders first, and each kind in order. Names that start with a dot are hidden. */
  list(folder: string): DiskEntry[] {
    const entries = this.attempt(() => this.environment.disk.list(folder)).filter(({ name }) => !name.startsWith('.'));
    const keyOf = ({ name, isFolder }: DiskEntry): string => `${isFolder ? 0 : 1}${name.toUpperCase()}`;
    return entries.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  }

  /** Whether a folder is the current one, or holds it. */
  isCurrent(path: string): boolean {
    return path === '' || `${this.folder}/`.toUpperCase().startsWith(`${path.toUpperCase()}/`);
  }

  makeFolder(path: string): void {
    this.account(undefined, 0);
    this.attempt(() => this.environment.disk.makeFolder(path));
  }

  remove(path: string): void {
    const size = this.find(path)?.size;
    this.attempt(() => this.environment.disk.remove(path));
    this.account(size, undefined);
  }

  rename(path: string, newPath: string): void {
    this.attempt(() => this.environment.disk.rename(path, newPath));
  }

  open(path: string, forWriting: boolean): Handle {
    const entry = this.find(path);
    if (entry?.isFolder) fail(FILE_ACCESS_ERROR);
    if (!entry && !forWriting) fail(FILE_NOT_FOUND);
    if (!entry) this.account(undefined, 0);
    const file = this.attempt(() => this.environment.disk.open(path, forWriting));
    return new Handle(this, file);
  }

  read(path: string): Uint8Array | undefined {
    if ((this.find(path)?.size ?? 0) > LARGEST_FILE_MB * MEGABYTE) fail('outOfMemory');
    return this.attempt(() => this.environment.disk.read(path));
  }

  /** Leaves either the old file or the whole new one. */
  write(path: string, bytes: Uint8Array): void {
    this.account(this.find(path)?.size, bytes.length);
    this.attempt(() => this.environment.disk.write(path, bytes));
  }

  /** Finds room for a file's new size. A size is undefined when there is no such file. */
  account(size: number | undefined, newSize: number | undefined): void {
    const growth = (newSize === undefined ? 0 : roomFor(newSize)) - (size === undefined ? 0 : roomFor(size));
    const grows = (newSize ?? 0) > (size ?? 0);
    if (grows && (newSize ?? 0) > LARGEST_FILE_MB * MEGABYTE) this.refuse(`a file may hold ${LARGEST_FILE_MB} MB`);
    if (growth > this.freeBytes) this.refuse(`one run may add ${FREE_MB} MB to its folder`);
    this.freeBytes -= growth;
  }

  /** BASIC gets the nearest error that it has, and typein says what really went wrong. */
  attempt<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (problem) {
      if (!(problem instanceof DiskError)) throw problem;
      this.environment.notice(problem.message);
      return fail(problem instanceof DiskFullError ? DISK_FULL : FILE_ACCESS_ERROR);
    }
  }

  private refuse(limit: string): never {
    this.environment.notice(`the disk is full: ${limit}`);
    return fail(DISK_FULL);
  }
}
