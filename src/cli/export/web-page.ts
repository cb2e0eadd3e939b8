/** Gathers what goes into an exported page. */
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import nodePath, { basename, dirname, join, parse, type PlatformPath } from 'node:path';
import { fileURLToPath } from 'node:url';
import { uniqBy } from 'es-toolkit';
import type { Disk } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import { DEFAULT_DIALECT } from '#dialects/index.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { pack, type Example, type PackedProgram, type Setup } from '#hosts/web/contents.ts';
import { writePage, type Page } from '#hosts/web/page.ts';
import { GAMES } from '#session/games.ts';
import { Session } from '#session/session.ts';
import type { ExportOptions } from '../commands/export.ts';
import { FolderDisk } from '../disk/folder-disk.ts';
import { attempt, identityOf, isFolder, readNamedFile } from '../files.ts';
import { say } from '../messages.ts';
import { writeOutput } from '../outputs/output-file.ts';
import { guardPage } from '../outputs/output-guard.ts';
import { seedOf } from '../play/launch.ts';
import { chooseProgram, dialectFor, openGame, openProgram, programsIn, type OpenedProgram } from '../programs.ts';
import { expandWildcards } from '../wildcards.ts';
import { instructionsOf } from './instructions.ts';
import { findNamedFiles } from './named-files.ts';
import { partsOf } from './packaged.ts';
import { tryStarting } from './trial-run.ts';

interface Loaded extends OpenedProgram {
  /** The lines of its file that are prose. */
  readonly article: readonly string[];
}

const PROGRAMS = fileURLToPath(new URL('../programs', import.meta.url));

const isSameFile = (one: string, other: string): boolean => (identityOf(one) ?? one) === identityOf(other);

/** Leaves out hidden files, which nobody means to publish. */
function filesUnder(path: string): string[] {
  if (!isFolder(path)) return [path];
  const entries = attempt('read', path, () => readdirSync(path, { withFileTypes: true }));
  const wanted = entries.filter((entry) => !entry.name.startsWith('.') && (entry.isFile() || entry.isDirectory()));
  return wanted.flatMap(({ name }) => filesUnder(join(path, name)));
}

/**
 * What a file that `--include` names is called in the page. It never tells where the author keeps it.
 * A file keeps its path from the program's folder. One from elsewhere goes beside the program.
 * @param named What `--include` says: the file itself, or a folder above it.
 */
export function includedName(file: string, named: string, folder: string, system: PlatformPath = nodePath): string {
  const way = system.relative(folder, named);
  // No relative path leads to another of Windows' drives.
  const isElsewhere = way.split(system.sep)[0] === '..' || system.isAbsolute(way);
  const root = isElsewhere ? system.dirname(system.resolve(named)) : folder;
  return system.relative(root, file).replaceAll(system.sep, '/');
}

function readIncluded(paths: readonly string[], folder: string): (ProgramFile & { path: string })[] {
  const files = paths.flatMap((named) =>
    filesUnder(named).map((path) => ({ path, name: includedName(path, named, folder), bytes: readNamedFile(path) })),
  );
  for (const { path, name } of files) {
    const twin = files.find((other) => other.name.toUpperCase() === name.toUpperCase());
    if (twin && twin.path !== path && !isSameFile(twin.path, path))
      throw new InputError(`${twin.path} and ${path} would both be ${name}`);
  }
  return files;
}

function setupOf(options: ExportOptions, files: readonly ProgramFile[]): Setup {
  const { seconds, stay, speed = 1, keys, dialectOptions } = options;
  return {
    settings: { seed: seedOf(options), seconds, stay, options: dialectOptions },
    speed: speed === Infinity ? 'max' : speed,
    keys: keys?.events ?? [],
    files: files.map(pack),
  };
}

/** The page is told the file's name, but not where its author keeps it. */
function packProgram(program: OpenedProgram, dialect?: string): PackedProgram {
  const { file, game } = program;
  return {
    file: pack({ ...file, name: basename(file.name) }),
    dialect: dialectFor(program, dialect).name,
    hints: game?.keys,
  };
}

function examples(): Example[] {
  const games = GAMES.map((game) => ({ ...packProgram(openGame(game)), title: game.title, group: 'Games' }));
  const paths = filesUnder(PROGRAMS).filter((path) => dirname(path) !== PROGRAMS && /\.(?:bas|asm)$/i.test(path));
  const others = paths.map((path) => {
    const program = openProgram(path);
    return { ...packProgram(program), title: basename(path), group: dialectFor(program, undefined).title };
  });
  return [...games, ...others];
}

function playerPage(opened: Loaded, packed: PackedProgram, setup: Setup, options: ExportOptions): Page {
  const { file, game, article } = opened;
  const instructions = instructionsOf(options, article);
  tryStarting(file, dialectFor(opened, options.dialect), setup);
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([packed.file, setup.files]))
    .digest('hex');
  const title = game?.title ?? parse(packed.file.name).name;
  return { ...partsOf('player'), title, contents: { setup, program: packed, fingerprint, instructions } };
}

function playgroundPage(packed: PackedProgram | undefined, setup: Setup, dialect?: string): Page {
  const all = examples();
  const welcome = all.find(({ dialect, hints }) => dialect === DEFAULT_DIALECT.name && !hints) ?? all[0];
  const wanted = dialect && dialectFor(undefined, dialect).name;
  const first = packed ?? (wanted ? { file: { name: 'PROGRAM.BAS', base64: '' }, dialect: wanted } : welcome);
  return { ...partsOf('playground'), title: 'typein playground', contents: { setup, examples: all, first } };
}

/** A file that would not load is refused now, and not in a friend's browser. */
async function openLoadable(path: string, options: ExportOptions): Promise<Loaded> {
  // What the author has saved on an archive is not for publishing.
  const program = await chooseProgram(path, { member: options.member, ignoresSaved: true }, say);
  const dialect = dialectFor(program, options.dialect);
  let article: readonly string[] = [];
  const onProse = (lines: readonly string[]): void => void (article = lines);
  new Session({ dialect, options: options.dialectOptions, onNotice: say, onProse }).load(program.file);
  return { ...program, article };
}

/** The paths of the files that the program names, other than itself and those that are asked for. */
function namedBy(program: OpenedProgram, asked: readonly string[], options: ExportOptions): string[] {
  if (program.game || program.archive || options.onlyIncluded) return [];
  const dialect = dialectFor(program, options.dialect);
  const list = (file: ProgramFile, disk: Disk): string[] =>
    programsIn(file, () => {}).flatMap((part) => {
      const session = new Session({ dialect, disk, options: options.dialectOptions });
      session.load(part);
      return session.listing();
    });
  const names = findNamedFiles(program.file, new FolderDisk(program.folder, say), list, dialect);
  const others = [program.file.name, ...asked];
  return names
    .map((name) => join(program.folder, name))
    .filter((path) => !others.some((other) => isSameFile(path, other)));
}

export async function writeExport(path: string | undefined, out: string, options: ExportOptions): Promise<void> {
  const program = path === undefined ? undefined : await openLoadable(path, options);
  const asked = expandWildcards(options.include ?? []);
  const named = program ? namedBy(program, asked.flatMap(filesUnder), options) : [];
  const included = readIncluded([...asked, ...named], program?.folder ?? '.');
  guardPage(out, [path, options.keysFile, options.textFile, ...included.map((file) => file.path)]);
  const archived = options.onlyIncluded ? [] : (program?.archive?.files() ?? []);
  const files = uniqBy([...included, ...archived], ({ name }) => name.toUpperCase());
  const setup = setupOf(options, files);
  const packed = program && packProgram(program, options.dialect);
  const page =
    program && packed && !options.playground
      ? playerPage(program, packed, setup, options)
      : playgroundPage(packed, setup, options.dialect);
  const html = writePage({ ...page, title: options.title || page.title });
  for (const each of named) say(`included ${each}, which the program names`);
  writeOutput(out, html);
}
