import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { DiskError, DiskFullError, LARGEST_FILE_MB, type Disk, type DiskEntry, type DiskFile } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import { gameNamed } from '#session/games.ts';
import { identityOf, isFolder, readAtMost, readGame, rename, replaceFile } from '../files.ts';
import { causeOf } from '../messages.ts';
import { filesInUse } from '../outputs/output-file.ts';
import { Backups } from './backups.ts';
import { whileLocked } from './file-lock.ts';
import { FolderNames } from './folder-names.ts';

const { O_CREAT, O_NOFOLLOW, O_RDONLY, O_RDWR } = fs.constants;
const NOT_A_PLAIN_NAME = /^\.*$|[\\:\p{Cc}]/u;
/** With any ending. Windows' own tools cannot open or delete such a file, so none is made on any system. */
const DEVICE_NAME = /^(?:CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[1-9¹²³]) *(?:\.|$)/i;

function attempt<Result>(verb: string, path: string, act: () => Result): Result {
  try {
    return act();
  } catch (problem) {
    const { code } = problem as NodeJS.ErrnoException;
    const Kind = code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG' ? DiskFullError : DiskError;
    throw new Kind(`cannot ${verb} ${path}: ${causeOf(problem)}`);
  }
}

const statusOf = (hostPath: string): fs.Stats | undefined => fs.lstatSync(hostPath, { throwIfNoEntry: false });

const noteUse = (hostPath: string): void => void filesInUse.add(identityOf(hostPath) ?? hostPath);
const noteGone = (hostPath: string): void => void filesInUse.delete(identityOf(hostPath) ?? hostPath);

function refuseNewDevice(hostPath: string): void {
  if (DEVICE_NAME.test(basename(hostPath)) && !statusOf(hostPath)) throw new Error('that is the name of a device');
}

/** Undefined for a link, a pipe or a device too. */
function entryAt(hostPath: string): DiskEntry | undefined {
  const status = statusOf(hostPath);
  if (!status?.isFile() && !status?.isDirectory()) return undefined;
  return { name: basename(hostPath), isFolder: status.isDirectory(), size: status.isFile() ? status.size : 0 };
}

class HostFile implements DiskFile {
  constructor(
    private readonly path: string,
    private readonly descriptor: number,
    private beforeChange: (() => void) | undefined,
    readonly exclusively: <Result>(act: () => Result) => Result,
  ) {}

  get size(): number {
    return attempt('read', this.path, () => fs.fstatSync(this.descriptor).size);
  }

  read(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    const count = attempt('read', this.path, () => fs.readSync(this.descriptor, bytes, 0, length, offset));
    return bytes.subarray(0, count);
  }

  write(offset: number, bytes: Uint8Array): void {
    this.change(() => {
      for (let done = 0; done < bytes.length;) {
        done += fs.writeSync(this.descriptor, bytes, done, bytes.length - done, offset + done);
      }
    });
  }

  truncate(size: number): void {
    this.change(() => fs.ftruncateSync(this.descriptor, size));
  }

  close(): void {
    attempt('close', this.path, () => fs.closeSync(this.descriptor));
  }

  private change(act: () => void): void {
    if (this.beforeChange) attempt('keep a copy of', this.path, this.beforeChange);
    this.beforeChange = undefined;
    attempt('write', this.path, act);
  }
}

/** The plain files and folders under one folder, and behind them the bundled games. No link is followed. */
export class FolderDisk implements Disk {
  private readonly root: string;
  private readonly backups: Backups;
  private readonly names = new FolderNames();
  private copies = 0;

  constructor(
    folder: string,
    private readonly notice: (message: string) => void,
  ) {
    if (!isFolder(folder)) throw new InputError(`${folder} is not a folder`);
    this.root = fs.realpathSync(folder);
    this.backups = new Backups(this.root, notice);
  }

  find(path: string): DiskEntry | undefined {
    return this.at('open', path, entryAt);
  }

  list(folder: string): DiskEntry[] {
    return this.at('list', folder, (host) => fs.readdirSync(host).flatMap((name) => entryAt(join(host, name)) ?? []));
  }

  read(path: string): Uint8Array | undefined {
    return this.at('read', path, (host) => {
      if (!statusOf(host)?.isFile()) return undefined;
      noteUse(host);
      return readAtMost(host, LARGEST_FILE_MB);
    });
  }

  readBundled(name: string): Uint8Array | undefined {
    const game = gameNamed(name);
    if (!game) return undefined;
    this.notice(`there is no file ${name} here, so this is the bundled ${game.file}`);
    return readGame(game);
  }

  keepCopy(name: string, bytes: Uint8Array): string {
    return attempt('keep a copy of', name, () => {
      const place = this.backups.placeFor(`rewound-${++this.copies}/${name}`);
      fs.writeFileSync(place, bytes);
      return place;
    });
  }

  write(path: string, bytes: Uint8Array): void {
    this.at('write', path, (host) => {
      if (statusOf(host)?.isDirectory()) throw new Error('it is a folder');
      refuseNewDevice(host);
      this.backups.keep(host);
      noteGone(host);
      this.names.change(host, () => replaceFile(host, bytes));
      noteUse(host);
      this.backups.exempt(host);
    });
  }

  open(path: string, forWriting: boolean): DiskFile {
    const flags = O_NOFOLLOW | (forWriting ? O_RDWR | O_CREAT : O_RDONLY);
    return this.at('open', path, (host) => {
      if (forWriting) refuseNewDevice(host);
      const isNew = !statusOf(host);
      const descriptor = this.names.change(host, () => fs.openSync(host, flags));
      noteUse(host);
      if (isNew) this.backups.exempt(host);
      const exclusively = <Result>(act: () => Result): Result => this.names.change(host, () => whileLocked(host, act));
      return new HostFile(path, descriptor, () => this.backups.keep(host), exclusively);
    });
  }

  makeFolder(path: string): void {
    this.at('make', path, (host) => {
      refuseNewDevice(host);
      this.names.change(host, () => fs.mkdirSync(host));
    });
  }

  remove(path: string): void {
    this.at('remove', path, (host) => {
      this.backups.keep(host);
      noteGone(host);
      this.names.change(host, () => (statusOf(host)?.isDirectory() ? fs.rmdirSync(host) : fs.unlinkSync(host)));
    });
  }

  rename(path: string, newPath: string): void {
    this.at('rename', path, (host) => {
      const newHost = this.hostPathOf(newPath);
      refuseNewDevice(newHost);
      this.names.change(newHost, () => rename(host, newHost));
      noteUse(newHost);
    });
  }

  private hostPathOf(path: string): string {
    return path === '' ? this.root : path.split('/').reduce((folder, name) => this.stepInto(folder, name), this.root);
  }

  /** The host's path for a name in a folder: the name as it is, or else in another letter case, or else a new one. */
  private stepInto(folder: string, name: string): string {
    if (NOT_A_PLAIN_NAME.test(name)) throw new Error('it is not a plain file name');
    const exact = join(folder, name);
    const found = statusOf(exact) ? name : this.names.twinOf(folder, name);
    const status = found === undefined ? undefined : statusOf(join(folder, found));
    if (status && !status.isFile() && !status.isDirectory()) throw new Error(`${name} is a link or a special file`);
    return status && found ? join(folder, found) : exact;
  }

  private at<Result>(verb: string, path: string, act: (hostPath: string) => Result): Result {
    return attempt(verb, path, () => act(this.hostPathOf(path)));
  }
}
