/** The files that the command line names. */
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { LARGEST_PROGRAM_MB, type ProgramFile } from '../core/dialect.ts';
import { InputError } from '../core/errors.ts';
import { gameNamed, type Game } from '../session/games.ts';
import { causeOf } from './messages.ts';

export interface OpenedProgram {
  readonly file: ProgramFile;
  /** Where BASIC's own files are, unless `--dir` says otherwise. */
  readonly folder: string;
  /** Set for a bundled game. */
  readonly game?: Game;
}

export function openGame(game: Game): OpenedProgram {
  const bytes = readFileSync(new URL(`../programs/${game.file}`, import.meta.url));
  return { file: { name: game.file, bytes }, folder: '.', game };
}

export function openProgram(path: string): OpenedProgram {
  const game = existsSync(path) ? undefined : gameNamed(path);
  return game ? openGame(game) : { file: { name: path, bytes: readNamedFile(path) }, folder: dirname(path) };
}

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

export function readNamedFile(path: string): Uint8Array {
  try {
    return readAtMost(path, LARGEST_PROGRAM_MB);
  } catch (problem) {
    throw new InputError(`cannot read ${path}: ${causeOf(problem)}`);
  }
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
  try {
    writeFileSync(path, content);
  } catch (problem) {
    throw new InputError(`cannot write ${path}: ${causeOf(problem)}`);
  }
}
