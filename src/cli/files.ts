/** Reading and writing the files that the command line names. */
import {
  accessSync,
  closeSync,
  constants,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { LARGEST_PROGRAM_MB } from '../core/dialect.ts';
import { InputError } from '../core/errors.ts';
import { causeOf } from './messages.ts';

/** A pipe or a device does not say how long it is, and may never end. */
export function readAtMost(path: string, megabytes: number): Uint8Array {
  const room = Buffer.allocUnsafe(megabytes * 2 ** 20 + 1);
  const descriptor = openSync(path, 'r');
  try {
    for (let size = 0; size < room.length;) {
      const count = readSync(descriptor, room, size, room.length - size, null);
      if (count === 0) return new Uint8Array(room.subarray(0, size));
      size += count;
    }
    throw new Error(`it is over ${megabytes} MB`);
  } finally {
    closeSync(descriptor);
  }
}

/** Turns whatever goes wrong with a file into one line for the user. */
export function attempt<Result>(verb: 'read' | 'write', path: string, act: () => Result): Result {
  try {
    return act();
  } catch (problem) {
    throw new InputError(`cannot ${verb} ${path}: ${causeOf(problem)}`);
  }
}

export function readNamedFile(path: string): Uint8Array {
  return attempt('read', path, () => readAtMost(path, LARGEST_PROGRAM_MB));
}

/** The line end that an editor adds at the very end is not an Enter. */
export function readKeyFile(path: string): string {
  return new TextDecoder().decode(readNamedFile(path)).replace(/\r?\n$/, '');
}

/** Leaves either the old file or the whole new one. */
export function replaceFile(path: string, content: Uint8Array | string): void {
  const draft = `${path}.${process.pid}.tmp`;
  const old = statSync(path, { throwIfNoEntry: false });
  // Renaming alone would replace a file that its owner has protected.
  if (old) accessSync(path, constants.W_OK);
  try {
    writeFileSync(draft, content, { flag: 'wx', mode: old?.mode, flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function writeResult(path: string, content: Uint8Array | string): void {
  attempt('write', path, () => writeFileSync(path, content));
}
