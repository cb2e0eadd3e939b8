/** The disk as DOS showed it: a current folder, short names, a size, and BASIC's errors. */
import { bytesToString, stringToBytes, toMachine } from '#base/charset.ts';
import {
  DiskError,
  DiskFullError,
  folderOf,
  FREE_MB,
  LARGEST_FILE_MB,
  nameOf,
  pathIn,
  roomFor,
  type DiskEntry,
  type DiskFile,
} from '#base/disk.ts';
import { caught, type ErrorText, fail } from '#base/errors.ts';
import type { Environment } from '#engine/environment.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { PcBasic } from '../basic/basic.ts';
import {
  BAD_FILE_NAME,
  DISK_FULL,
  FILE_ACCESS_ERROR,
  FILE_ALREADY_EXISTS,
  FILE_NOT_FOUND,
  PATH_NOT_FOUND,
} from '../basic/errors.ts';
import { LostFolders } from './lost-folders.ts';
import { isLegalName, longName, matchesPattern, shortName } from './names.ts';
import { Sharing } from './sharing.ts';

const MEGABYTE = 2 ** 20;
const LONGEST_PATH = 255;

/** What a name is wanted for. A file that is replaced need not be there. */
export type Purpose = 'read' | 'change' | 'replace';

/** Every folder but the root starts with these. */
export const DOTS: readonly DiskEntry[] = ['.', '..'].map((name) => ({ name, isFolder: true, size: 0 }));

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
    this.drive.change(() => this.file.write(offset, stringToBytes(bytes)));
  }

  truncate(size: number): void {
    this.drive.account(this.size, size);
    this.drive.change(() => this.file.truncate(size));
  }

  exclusively<Result>(act: () => Result): Result {
    return this.file.exclusively ? this.file.exclusively(act) : act();
  }

  close(): void {
    this.drive.change(() => this.file.close());
  }
}

/** Whether a path is a folder itself, or is somewhere inside it. */
const liesIn = (path: string, folder: string): boolean =>
  folder === '' || `${path}/`.toUpperCase().startsWith(`${folder.toUpperCase()}/`);

export class Drive {
  /** The path of the current folder. */
  folder = '';
  freeBytes = FREE_MB * MEGABYTE;
  readonly sharing: Sharing;
  readonly lost: LostFolders = new LostFolders(this, (message) => this.noticeOnce(this.parts.toUnicode(message)));
  /** The paths, in capitals, of the files that this run has written from their start. */
  private readonly made = new Set<string>();
  /** By the path that DOS would have cut it to, in capitals: the first name that this run used for it. */
  private readonly owners = new Map<string, string>();
  private readonly said = new Set<string>();

  constructor(private readonly parts: Pick<PcBasic, 'environment' | 'errorTrap' | 'machine' | 'toUnicode' | 'traits'>) {
    this.sharing = new Sharing(parts.traits.files.goesByName);
  }

  private get environment(): Environment {
    return this.parts.environment;
  }

  /** The folder that a DOS path leads to, and its last name as written. Every drive letter means this drive. */
  split(written: Bytes): [folder: string, name: string] {
    if (written.length > LONGEST_PATH || /[\0-\x1f]/.test(written)) fail(BAD_FILE_NAME);
    const text = this.parts.toUnicode(written).trim();
    const names = text.replace(/^[A-Z]:/i, '').split(/[\\/]/);
    const last = names.pop() ?? '';
    let folder = names[0] === '' ? '' : this.folder;
    for (const name of names) {
      folder = this.step(folder, name, 'change', PATH_NOT_FOUND);
      if (!this.find(folder)?.isFolder) fail(PATH_NOT_FOUND);
    }
    return [folder, last];
  }

  /** Whether ON ERROR would hear of an error now. */
  get isTrapped(): boolean {
    const { handler, isHandling } = this.parts.errorTrap;
    return !!handler && !isHandling;
  }

  /** A path on the disk as DOS would have shown it. */
  spell(path: string): Bytes {
    return toMachine(path.replaceAll('/', '\\').toUpperCase(), this.parts.machine.charset);
  }

  /** A folder with its drive, as in DOS's prompt. */
  title(folder: string = this.folder): Bytes {
    return `C:\\${this.spell(folder)}`;
  }

  /** The disk's path for a DOS one. Its last name may be missing from the disk, and a lost folder is stood in for. */
  pathOf(written: Bytes, purpose: Purpose, extension?: string, isTrapped: boolean = this.isTrapped): string {
    const exact = (path: Bytes): string => this.exactPathOf(path, purpose, extension);
    if (!/[\\/]/.test(written) || !this.lost.isLost(written)) return exact(written);
    return exact(this.lost.fileFor(written, purpose, isTrapped, (tail) => this.find(exact(tail))?.isFolder === false));
  }

  private exactPathOf(written: Bytes, purpose: Purpose, extension?: string): string {
    const [folder, name] = this.split(written);
    if (name === '') fail(BAD_FILE_NAME);
    return this.step(folder, extension && !name.includes('.') ? `${name}.${extension}` : name, purpose, BAD_FILE_NAME);
  }

  private step(folder: string, name: string, purpose: Purpose, ifIllegal: ErrorText): string {
    if (name === '' || name === '.') return folder;
    if (name === '..') return folder === '' ? fail(PATH_NOT_FOUND) : folderOf(folder);
    const path = pathIn(folder, name);
    if (path.length > LONGEST_PATH) fail(PATH_NOT_FOUND);
    if (isLegalName(name)) return this.choose(pathIn(folder, longName(name)), path, purpose);
    return !/^\.|:/.test(name) && this.find(path) ? path : fail(ifIllegal);
  }

  /**
   * DOS cut a long name short, which made one file of two. Here it stays whole. For old programs and their disks, a
   * long name that no file has still finds the file with the cut name, unless this run knows that by another name.
   */
  private choose(whole: string, written: string, purpose: Purpose): string {
    const cut = pathIn(folderOf(whole), shortName(nameOf(whole)));
    const owner = this.owners.get(cut.toUpperCase()) ?? whole;
    if (whole === cut && owner !== cut && purpose === 'read' && !this.find(cut)) return owner;
    this.owners.set(cut.toUpperCase(), whole === cut ? cut : owner);
    if (written.toUpperCase() !== cut.toUpperCase() && this.find(written)) return written;
    const mayBeCut = whole !== cut && purpose !== 'replace' && owner.toUpperCase() === whole.toUpperCase();
    if (!mayBeCut || this.find(whole) || !this.find(cut)) return whole;
    this.noticeOnce(`there is no ${whole}, so it is taken to be ${cut}, as DOS cut it short`);
    return cut;
  }

  hasMade(path: string): boolean {
    return this.made.has(path.toUpperCase());
  }

  noticeOnce(message: string): void {
    if (!this.said.has(message)) this.environment.notice(message);
    this.said.add(message);
  }

  find(path: string): DiskEntry | undefined {
    return this.attempt(() => this.environment.disk.find(path));
  }

  /** Folders first, and each kind in order. Names that start with a dot are hidden. */
  list(folder: string, pattern: string = '*.*'): DiskEntry[] {
    const isWanted = ({ name }: DiskEntry): boolean => !name.startsWith('.') && matchesPattern(name, pattern);
    const entries = this.attempt(() => this.environment.disk.list(folder)).filter(isWanted);
    const keyOf = ({ name, isFolder }: DiskEntry): string => `${isFolder ? 0 : 1}${name.toUpperCase()}`;
    return entries.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  }

  /** The path of a folder that is there. */
  folderNamed(written: Bytes): string {
    if (written === '') fail(BAD_FILE_NAME);
    return this.split(written.endsWith(':') ? written : `${written}\\`)[0];
  }

  makeFolder(written: Bytes): void {
    const path = this.pathOf(written, 'replace');
    if (this.find(path)) fail(FILE_ACCESS_ERROR);
    this.account(undefined, 0);
    this.change(() => this.environment.disk.makeFolder(path));
  }

  removeFolder(written: Bytes): void {
    const path = this.folderNamed(written);
    if (liesIn(this.folder, path) || this.list(path).length > 0) fail(FILE_ACCESS_ERROR);
    this.remove(path);
  }

  remove(path: string): void {
    const size = this.find(path)?.size;
    this.attempt(() => this.environment.disk.remove(path));
    this.made.delete(path.toUpperCase());
    this.account(size, undefined);
  }

  /** The path of something that is there, and that BASIC does not have open. */
  closedPathOf(written: Bytes): string {
    const path = this.pathOf(written, 'change');
    if (!this.find(path)) fail(FILE_NOT_FOUND);
    this.sharing.requireClosed(path);
    return path;
  }

  /** Renames a file or a folder, which may take it into another folder. */
  move(path: string, newName: Bytes): void {
    const newPath = this.pathOf(newName, 'replace');
    this.sharing.requireClosed(newPath);
    if (this.find(newPath)) fail(FILE_ALREADY_EXISTS);
    if (liesIn(this.folder, path) || liesIn(newPath, path)) fail(FILE_ACCESS_ERROR);
    this.rename(path, newPath);
  }

  rename(path: string, newPath: string): void {
    this.attempt(() => this.environment.disk.rename(path, newPath));
    if (this.made.delete(path.toUpperCase())) this.made.add(newPath.toUpperCase());
  }

  open(path: string, purpose: Purpose): Handle {
    const forWriting = purpose !== 'read';
    const entry = this.find(path);
    if (entry?.isFolder) fail(FILE_ACCESS_ERROR);
    if (!entry && !forWriting) fail(FILE_NOT_FOUND);
    if (!entry) this.account(undefined, 0);
    const open = (): DiskFile => this.environment.disk.open(path, forWriting);
    const file = forWriting ? this.change(open) : this.attempt(open);
    if (!entry || purpose === 'replace') this.made.add(path.toUpperCase());
    return new Handle(this, file);
  }

  read(path: string): Uint8Array | undefined {
    if ((this.find(path)?.size ?? 0) > LARGEST_FILE_MB * MEGABYTE) fail('outOfMemory');
    return this.attempt(() => this.environment.disk.read(path));
  }

  /** Leaves either the old file or the whole new one. */
  write(path: string, bytes: Uint8Array): void {
    this.sharing.requireClosed(path);
    this.account(this.find(path)?.size, bytes.length);
    this.change(() => this.environment.disk.write(path, bytes));
    this.made.add(path.toUpperCase());
  }

  /** Finds room for a file's new size. A size is undefined when there is no such file. */
  account(size: number | undefined, newSize: number | undefined): void {
    const growth = (newSize === undefined ? 0 : roomFor(newSize)) - (size === undefined ? 0 : roomFor(size));
    if ((newSize ?? 0) > (size ?? 0)) this.requireRoomFor(newSize ?? 0);
    if (growth > this.freeBytes) this.failFull(`one run may add ${FREE_MB} MB to its folder`);
    this.freeBytes -= growth;
  }

  requireRoomFor(size: number): void {
    if (size > LARGEST_FILE_MB * MEGABYTE) this.failFull(`a file may hold ${LARGEST_FILE_MB} MB`);
  }

  /** BASIC gets the nearest error that it has, and typein says what really went wrong. */
  attempt<Result>(act: () => Result, isWrite: boolean = false): Result {
    const result = caught(DiskError, act);
    if (!(result instanceof DiskError)) return result;
    this.report(result.message, isWrite);
    return fail(result instanceof DiskFullError ? DISK_FULL : FILE_ACCESS_ERROR);
  }

  change<Result>(act: () => Result): Result {
    return this.attempt(act, true);
  }

  /** A failed write that ON ERROR will hear of is the program's own business. */
  private report(message: string, isWrite: boolean): void {
    if (isWrite && !this.isTrapped) this.environment.writeFailed(message);
    else this.environment.notice(message);
  }

  private failFull(limit: string): never {
    this.report(`the disk is full: ${limit}`, true);
    return fail(DISK_FULL);
  }
}
