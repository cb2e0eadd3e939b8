/** The program that a command is given: a file, a bundled game, or the parts of a tape. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DEFAULT_DIALECT, dialectNamed, formOf } from '#dialects/index.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { gameNamed, type Game } from '#session/games.ts';
import { readNamedFile } from './files.ts';

type Notice = (message: string) => void;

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

export function announceGame({ game }: OpenedProgram, notice: Notice): void {
  if (game) notice(`this is the bundled ${game.file}`);
}

/** @param notice Hears if the path names no file, but a bundled game. */
export function openProgram(path: string, notice?: Notice): OpenedProgram {
  const game = existsSync(path) ? undefined : gameNamed(path);
  const program = game ? openGame(game) : { file: { name: path, bytes: readNamedFile(path) }, folder: dirname(path) };
  if (notice) announceGame(program, notice);
  return program;
}

export function dialectFor(program: OpenedProgram | undefined, named: string | undefined): Dialect {
  if (named !== undefined) return dialectNamed(named);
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
