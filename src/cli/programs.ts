/** The program that a command is given: a file, a bundled game, a member of an archive, or the parts of a tape. */
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Disk } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import { decoded, DEFAULT_DIALECT, dialectNamed, formOf, largestMbOf } from '#dialects/index.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { gameNamed, type Game } from '#session/games.ts';
import { archiveFormatOf } from '#tools/archives/formats.ts';
import type { OpenedArchive } from './archives.ts';
import { readGame, readNamedFile } from './files.ts';
import { sayFailure } from './messages.ts';

export type Notice = (message: string) => void;

/** The options that say which program of an archive is meant. */
export interface Choice {
  readonly member?: string;
  readonly dir?: string;
  /** Nobody is to be asked. */
  readonly headless?: boolean;
  /** The archive is taken as it is, without what programs have saved on it. */
  readonly ignoresSaved?: boolean;
}

/** The archive that a program is in. */
export interface Origin {
  readonly path: string;
  readonly dialect?: string;
  /** What is on the program's disk. */
  files(): ProgramFile[];
  disk(notice: Notice): Disk;
  /** The same member, read afresh. */
  reopen(): OpenedProgram;
}

export interface OpenedProgram {
  readonly file: ProgramFile;
  /** Where BASIC's own files are, unless `--dir` says otherwise. */
  readonly folder: string;
  /** Set for a bundled game. */
  readonly game?: Game;
  readonly archive?: Origin;
}

export function openGame(game: Game): OpenedProgram {
  return { file: { name: game.file, bytes: readGame(game) }, folder: '.', game };
}

export function announceGame({ game }: OpenedProgram, notice: Notice): void {
  if (game) notice(`this is the bundled ${game.file}`);
}

/** A damaged recording is still opened, but the command then fails. */
function readProgramFile(path: string): ProgramFile {
  return decoded({ name: path, bytes: readNamedFile(path, largestMbOf(path)) }, sayFailure);
}

/** @param notice Hears if the path names no file, but a bundled game. */
export function openProgram(path: string, notice?: Notice): OpenedProgram {
  const game = existsSync(path) ? undefined : gameNamed(path);
  const program = game ? openGame(game) : { file: readProgramFile(path), folder: dirname(path) };
  if (notice) announceGame(program, notice);
  return program;
}

/** Undefined if the file is not an archive. */
export async function openArchive(file: ProgramFile, choice: Choice): Promise<OpenedArchive | undefined> {
  const format = archiveFormatOf(file);
  if (!format && choice.member !== undefined)
    throw new InputError(`--member is for a zip or a disk image, and ${file.name} is neither`);
  if (!format) return undefined;
  const [{ OpenedArchive }, { readArchive }] = await Promise.all([import('./archives.ts'), format.reader()]);
  return new OpenedArchive(file, readArchive, choice);
}

/** The program at a path, or the one that is meant of an archive there. */
export async function chooseProgram(path: string, choice: Choice, notice?: Notice): Promise<OpenedProgram> {
  const program = openProgram(path, notice);
  return (await openArchive(program.file, choice))?.choose() ?? program;
}

export function dialectFor(program: OpenedProgram | undefined, named: string | undefined): Dialect {
  if (named !== undefined) return dialectNamed(named);
  if (program?.archive?.dialect) return dialectNamed(program.archive.dialect);
  return program ? chooseDialect(program.file) : DEFAULT_DIALECT;
}

/** Each BASIC program of a container, as a file of its own. Any other file is one program. */
export function programsIn(file: ProgramFile, notice: Notice): ProgramFile[] {
  const members = formOf(file.bytes)?.container?.members(file);
  if (!members) return [file];
  const programs = members.filter(({ kind }) => kind === 'program');
  if (members.length > 1 || programs.length === 0)
    members.forEach(({ description }, index) => notice(`part ${index + 1}: ${description}`));
  return programs.map((member) => member.extract());
}
