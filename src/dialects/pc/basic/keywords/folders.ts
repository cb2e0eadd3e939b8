/** What DOS's DIR, DEL, REN and folder commands did, from inside BASIC. */
import { toMachine } from '#base/charset.ts';
import { folderOf, pathIn, type DiskEntry } from '#base/disk.ts';
import { fail } from '#base/errors.ts';
import type { Drive } from '#dialects/pc/dos/drive.ts';
import { halvesOf, isShortName, matchesPattern } from '#dialects/pc/dos/names.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { operand, optional, refined, text } from '#engine/compile/parameters.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { renaming } from '#grammar/pc-files.ts';
import { define, type PcBasic } from '../basic.ts';
import { ESTIMATES } from '../costs.ts';
import { BAD_FILE_NAME, FILE_ACCESS_ERROR, FILE_ALREADY_EXISTS, FILE_NOT_FOUND } from '../errors.ts';

const COLUMN_WIDTH = 18;

/** A + ends the half of a name that is too long for DOS. */
function shown({ name, isFolder }: DiskEntry): string {
  const [trunk, extension] = /^\.\.?$/.test(name) ? ['', name] : halvesOf(name);
  const mark = trunk === '' || isShortName(name) ? trunk : `${trunk.slice(0, 7)}+`;
  const ending = trunk !== '' && extension !== '' ? `.${extension}` : extension;
  return (mark.padEnd(8) + ending.padEnd(4) + (isFolder ? '<DIR>' : '')).padEnd(COLUMN_WIDTH - 1);
}

/** A command at the prompt, like a program that traps the error, may be asking whether the folder is there. */
const orStandIn = ({ files: { drive }, runtime }: PcBasic, written: Bytes): Bytes =>
  drive.isTrapped || runtime.isInDirectMode ? written : drive.lost.folderFor(written);

function showFiles(basic: PcBasic, written: Bytes = '*.*'): void {
  const { console, files } = basic;
  const { drive } = files;
  if (written === '') fail(BAD_FILE_NAME);
  const [folder, last] = drive.split(orStandIn(basic, /(?:^|[\\:])\.\.?$/.test(written) ? `${written}\\` : written));
  const pattern = last || '*.*';
  const dots = folder !== '' && pattern === '*.*' ? ['.', '..'].map((name) => ({ name, isFolder: true, size: 0 })) : [];
  const entries = [...dots, ...drive.list(folder).filter(({ name }) => matchesPattern(name, pattern))];
  console.writeLine(`C:\\${drive.spell(drive.folder)}`);
  if (entries.length === 0 && written !== '*.*' && last !== '') fail(FILE_NOT_FOUND);
  const across = Math.max(1, Math.floor(console.width / COLUMN_WIDTH));
  for (let first = 0; first < entries.length; first += across) {
    const row = entries.slice(first, first + across).map(shown);
    console.writeLine(toMachine(row.join(' ').trimEnd(), basic.machine.charset));
  }
  console.writeLine(` ${drive.freeBytes} Bytes free`);
  console.newLine();
}

/** A wildcard never matches a name that DOS could not have had, unless this run made the file. */
export function kill({ files: { drive, sharing } }: PcBasic, written: Bytes): void {
  // A file is deleted from a lost folder only if the run has used that folder, and never by a wildcard.
  const isServed = drive.lost.wasServed(written) && !/[*?]/.test(written);
  const [folder, pattern] = isServed ? [folderOf(drive.pathOf(written, 'change')), ''] : drive.split(written);
  const isWanted = ({ name }: DiskEntry): boolean =>
    (isShortName(name) || drive.hasMade(pathIn(folder, name))) && matchesPattern(name, pattern);
  const entries = /[*?]/.test(pattern)
    ? drive.list(folder).filter(isWanted)
    : [drive.find(drive.pathOf(written, 'change'))];
  const paths = entries.flatMap((entry) => (entry && !entry.isFolder ? pathIn(folder, entry.name) : []));
  if (paths.length === 0) fail(FILE_NOT_FOUND);
  for (const path of paths) sharing.requireClosed(path);
  for (const path of paths) drive.remove(path);
}

/** NAME looked for the file before it read any further. */
export function pathToRename({ files: { drive, sharing } }: Pick<PcBasic, 'files'>, name: Bytes): string {
  const path = drive.pathOf(name, 'change');
  if (!drive.find(path)) fail(FILE_NOT_FOUND);
  sharing.requireClosed(path);
  return path;
}

export function rename({ files: { drive, sharing } }: Pick<PcBasic, 'files'>, path: string, newName: Bytes): void {
  const newPath = drive.pathOf(newName, 'replace');
  sharing.requireClosed(newPath);
  if (drive.find(newPath)) fail(FILE_ALREADY_EXISTS);
  if (drive.isCurrent(path) || `${newPath}/`.toUpperCase().startsWith(`${path.toUpperCase()}/`))
    fail(FILE_ACCESS_ERROR);
  drive.rename(path, newPath);
}

export function existingFolder(drive: Drive, written: Bytes): string {
  if (written === '') fail(BAD_FILE_NAME);
  return drive.split(/:$/.test(written) ? written : `${written}\\`)[0];
}

export function removeFolder({ files: { drive } }: Pick<PcBasic, 'files'>, written: Bytes): void {
  const path = existingFolder(drive, written);
  if (drive.isCurrent(path) || drive.list(path).length > 0) fail(FILE_ACCESS_ERROR);
  drive.remove(path);
}

export function makeFolder({ files: { drive } }: Pick<PcBasic, 'files'>, written: Bytes): void {
  const path = drive.pathOf(written, 'replace');
  if (drive.find(path)) fail(FILE_ACCESS_ERROR);
  drive.makeFolder(path);
}

export const folderKeywords: Keyword<PcBasic>[] = [
  define.statement({
    name: 'FILES',
    syntax: 'FILES ["pattern"]',
    help: 'Lists the files of a folder. In the pattern, ? is any letter and * is any letters.',
    example: '10 SAVE "COPY":FILES "*.BAS"',
    cost: ESTIMATES.findFile,
    takes: [optional(text)],
    run: showFiles,
  }),
  define.statement({
    name: 'KILL',
    syntax: 'KILL "pattern"',
    help: 'Deletes files.',
    example: '10 SAVE "COPY":KILL "COPY.BAS"',
    cost: ESTIMATES.findFile,
    takes: [text],
    run: kill,
  }),
  define.statementWithRule({
    name: 'NAME',
    syntax: 'NAME "old" AS "new"',
    help: 'Renames a file, or moves it to another folder.',
    example: '10 SAVE "COPY":NAME "COPY.BAS" AS "SPARE.BAS"',
    cost: ESTIMATES.findFile,
    rule: renaming,
    takes: ([oldName, newName]) => [
      operand(
        refined(text, (basic: PcBasic, name) => pathToRename(basic, name)),
        oldName,
      ),
      operand(text, newName),
    ],
    run: rename,
  }),
  define.statement({
    name: 'MKDIR',
    syntax: 'MKDIR "folder"',
    help: 'Makes a folder.',
    example: '10 MKDIR "GAMES":FILES',
    cost: ESTIMATES.findFile,
    takes: [text],
    run: makeFolder,
  }),
  define.statement({
    name: 'CHDIR',
    syntax: 'CHDIR "folder"',
    help: 'Changes the current folder.',
    example: '10 MKDIR "GAMES":CHDIR "GAMES":FILES',
    cost: ESTIMATES.findFile,
    takes: [text],
    run(basic, written) {
      const { drive } = basic.files;
      drive.folder = existingFolder(drive, /[\\/]./.test(written) ? orStandIn(basic, `${written}\\`) : written);
    },
  }),
  define.statement({
    name: 'RMDIR',
    syntax: 'RMDIR "folder"',
    help: 'Removes an empty folder.',
    example: '10 MKDIR "GAMES":RMDIR "GAMES"',
    cost: ESTIMATES.findFile,
    takes: [text],
    run: removeFolder,
  }),
];
