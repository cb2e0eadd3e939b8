/** Finds the files beside a program that it names in plain strings, and those that they name in turn. */
import { DiskError, type Disk } from '#base/disk.ts';
import { catchInputError, caught } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { MemoryDisk } from '#session/memory-disk.ts';

/** Gives a program's lines. @throws InputError when the file is not a program. */
type Lister = (file: ProgramFile, disk: Disk) => string[];

/** Notes the files that loading a program reads, such as those that it includes. */
class NotingDisk extends MemoryDisk {
  readonly paths: string[] = [];

  override read(path: string): Uint8Array | undefined {
    this.paths.push(path);
    return super.read(path);
  }
}

interface Statement {
  /** With its strings emptied. */
  readonly code: string;
  readonly strings: readonly string[];
}

const STRING = /"([^"]*)"?/g;
const REMARK = /'.*|(?:^[\d\s]*|:|THEN|ELSE)\s*REM.*/is;
/** The strings of these are for a person to read. */
const SHOWS_TEXT = /^[\d\s]*(?:L?PRINT|\?|WRITE|(?:LINE\s*)?INPUT|PLOT)/i;
/** These add an extension to a name that has none. */
const LOADS = /^[\d\s]*(?:[BC]?LOAD|RUN|CHAIN|MERGE|RECALL)/i;
const EXTENSIONS = ['.TAP', '.BAS'];

function statementsOf(line: string): Statement[] {
  const strings = Array.from(line.matchAll(STRING), (match) => match[1]);
  const codes = line
    .replace(STRING, '"')
    .replace(REMARK, '')
    .split(/:|THEN|ELSE/i);
  return codes.map((code) => ({ code, strings: strings.splice(0, code.split('"').length - 1) }));
}

/** The paths that a string could mean. None is hidden, or outside the program's folder. */
function pathsFor(string: string, isLoaded: boolean, { nameOnDisk }: Dialect): string[] {
  const names = string
    .trim()
    .replace(/^[A-Z]:/i, '')
    .split(/[\\/]/)
    .filter((name) => name !== '' && name !== '.');
  if (names.length === 0 || names.some((name) => name.startsWith('.'))) return [];
  const short = nameOnDisk ? names.map(nameOnDisk) : names;
  // Where a folder is lost, a tail of the path serves.
  const paths = names.flatMap((_, from) => [names, short].map((each) => each.slice(from).join('/')));
  return isLoaded ? paths.flatMap((path) => [path, ...EXTENSIONS.map((extension) => path + extension)]) : paths;
}

function pathsIn(listing: readonly string[], dialect: Dialect): string[] {
  const statements = listing.flatMap(statementsOf).filter(({ code }) => !SHOWS_TEXT.test(code));
  // After CHAIN N$, any string may be the name of a program.
  const loadsAny = statements.some(({ code }) => LOADS.test(code) && /^[^=]*\$[^=]*$/.test(code));
  return statements.flatMap(({ code, strings }) =>
    strings.flatMap((string) => pathsFor(string, loadsAny || LOADS.test(code), dialect)),
  );
}

/** Most strings name no file, and most files are no program. */
function unlessUnreadable<Result>(act: () => Result): Result | undefined {
  const result = caught(DiskError, () => catchInputError(act));
  return result instanceof DiskError ? undefined : result;
}

/** The path as the disk spells it, if a plain file is there. */
function spelling(disk: Disk, path: string): string | undefined {
  const entries = path
    .split('/')
    .map((_, at, names) => unlessUnreadable(() => disk.find(names.slice(0, at + 1).join('/'))));
  return entries.at(-1)?.isFolder === false ? entries.map((entry) => entry?.name).join('/') : undefined;
}

/** @returns Paths on the disk, in the order that they are named. */
export function findNamedFiles(program: ProgramFile, disk: Disk, list: Lister, dialect: Dialect): string[] {
  const found = new Set<string>();
  const search = (file: ProgramFile): void => {
    const noting = new NotingDisk(disk);
    const listing = unlessUnreadable(() => list(file, noting)) ?? [];
    for (const path of new Set([...noting.paths, ...pathsIn(listing, dialect)])) {
      const name = spelling(disk, path);
      if (name === undefined || found.has(name)) continue;
      found.add(name);
      const bytes = /\.(?:bas|tap)$|^[^.]*$/i.test(name) && unlessUnreadable(() => disk.read(name));
      if (bytes) search({ name, bytes });
    }
  };
  search(program);
  return [...found];
}
