/** Reading and writing the files that the command line names. */
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { FREE_MB, hasEnding } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import { LARGEST_PROGRAM_MB } from '#engine/computer.ts';
import { decodeText } from '#engine/listing/text.ts';
import type { Game } from '#session/games.ts';
import { causeOf } from './messages.ts';

const FILE_IS_HELD = ['EPERM', 'EACCES', 'EBUSY'];
/** In milliseconds. */
const RENAME_WAITS = [10, 20, 50, 100, 200, 400, 800, 1500];

/** So many bytes from the start of a file, or all that it has. */
export function readHead(path: string, length: number): Buffer {
  const room = Buffer.allocUnsafe(length);
  const descriptor = fs.openSync(path, 'r');
  try {
    for (let size = 0; size < length;) {
      const count = fs.readSync(descriptor, room, size, length - size, null);
      if (count === 0) return room.subarray(0, size);
      size += count;
    }
    return room;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A pipe or a device does not say how long it is, and may never end. */
export function readAtMost(path: string, megabytes: number): Uint8Array {
  const head = readHead(path, megabytes * 2 ** 20 + 1);
  if (head.length > megabytes * 2 ** 20) throw new Error(`it is over ${megabytes} MB`);
  return new Uint8Array(head);
}

/** Turns whatever goes wrong with a file into one line for the user. */
export function attempt<Result>(verb: 'read' | 'write', path: string, act: () => Result): Result {
  try {
    return act();
  } catch (problem) {
    throw new InputError(`cannot ${verb} ${path}: ${causeOf(problem)}`);
  }
}

export function readNamedFile(path: string, megabytes: number = LARGEST_PROGRAM_MB): Uint8Array {
  return attempt('read', path, () => readAtMost(path, hasEnding(path, ['.zip']) ? FREE_MB : megabytes));
}

/** The line end that an editor adds at the very end is not an Enter. */
export function readKeyFile(path: string): string {
  return decodeText(readNamedFile(path)).replace(/\r?\n$/, '');
}

/** The same for every name and link of one ordinary file, and undefined for anything else. */
export function identityOf(file: string | number): string | undefined {
  if (typeof file === 'string' && !fs.existsSync(file)) return undefined;
  const status = typeof file === 'string' ? fs.statSync(file, { bigint: true }) : fs.fstatSync(file, { bigint: true });
  return status.isFile() ? `${status.dev}:${status.ino}` : undefined;
}

export const isFolder = (path: string): boolean => fs.existsSync(path) && fs.statSync(path).isDirectory();

/** A device, a pipe or a stream that is already open. It is written to, and never replaced. */
export function isStream(path: string): boolean {
  const status = fs.statSync(path, { throwIfNoEntry: false });
  if (/^\/dev\/(?:stdout|stderr|fd\/\d+)$/.test(path)) return true;
  return status !== undefined && !status.isFile() && !status.isDirectory();
}

/** Follows every link, even to a file that is not there yet. */
export function realPathOf(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync.native(path);
  const folder = fs.realpathSync.native(dirname(path));
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false });
  return isLink ? realPathOf(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path));
}

/** Makes a hidden file beside this one, with its permissions, to be renamed over it. */
export function openDraft(path: string): [descriptor: number, draft: string] {
  const draft = join(dirname(path), `.typein-${process.pid}-${process.hrtime.bigint()}.tmp`);
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // Renaming alone would replace a file that its owner has protected.
  if (old) fs.accessSync(path, fs.constants.W_OK);
  return [fs.openSync(draft, 'wx', old?.mode), draft];
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Windows refuses while a virus scanner or an indexer has either file open, which is seldom for long. */
export function rename(path: string, newPath: string, platform: string = process.platform): void {
  for (const milliseconds of platform === 'win32' ? RENAME_WAITS : []) {
    try {
      return fs.renameSync(path, newPath);
    } catch (problem) {
      if (!FILE_IS_HELD.includes((problem as NodeJS.ErrnoException).code ?? '')) throw problem;
      sleep(milliseconds);
    }
  }
  fs.renameSync(path, newPath);
}

/** Leaves either the old file or the whole new one. */
export function replaceFile(path: string, content: Uint8Array | string): void {
  const [descriptor, draft] = openDraft(path);
  try {
    try {
      fs.writeFileSync(descriptor, content);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    rename(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export const readGame = ({ file }: Game): Uint8Array =>
  fs.readFileSync(new URL(`../programs/${file}`, import.meta.url));
