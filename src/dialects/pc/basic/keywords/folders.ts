/** What DOS's DIR, DEL, REN and folder commands did, from inside BASIC. */
import { chunk } from 'es-toolkit';
import { toMachine } from '#base/charset.ts';
import { folderOf, pathIn, type DiskEntry } from '#base/disk.ts';
import { fail } from '#base/errors.ts';
import { DOTS } from '#dialects/pc/dos/drive.ts';
import { halvesOf, hasWildcard, isShortName } from '#dialects/pc/dos/names.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { operand, optional, refined, text } from '#engine/compile/parameters.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { renaming } from '#grammar/pc-files.ts';
import { define, type PcBasic } from '../basic.ts';
import { ESTIMATES } from '../costs.ts';
import { BAD_FILE_NAME, FILE_NOT_FOUND } from '../errors.ts';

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
  const entries = [...(folder !== '' && pattern === '*.*' ? DOTS : []), ...drive.list(folder, pattern)];
  console.writeLine(drive.title());
  if (entries.length === 0 && written !== '*.*' && last !== '') fail(FILE_NOT_FOUND);
  const across = Math.max(1, Math.floor(console.width / COLUMN_WIDTH));
  for (const row of chunk(entries.map(shown), across))
    console.writeLine(toMachine(row.join(' ').trimEnd(), basic.machine.charset));
  console.writeLine(` ${drive.freeBytes} Bytes free`);
  console.newLine();
}

/** A wildcard never matches a name that DOS could not have had, unless this run made the file. */
export function kill({ files: { drive } }: PcBasic, written: Bytes): void {
  // A file is deleted from a lost folder only if the run has used that folder, and never by a wildcard.
  const isServed = drive.lost.wasServed(written) && !hasWildcard(written);
  const [folder, pattern] = isServed ? [folderOf(drive.pathOf(written, 'change')), ''] : drive.split(written);
  const isWanted = ({ name }: DiskEntry): boolean => isShortName(name) || drive.hasMade(pathIn(folder, name));
  const entries = hasWildcard(pattern)
    ? drive.list(folder, pattern).filter(isWanted)
    : [drive.find(drive.pathOf(written, 'change'))];
  const paths = entries.flatMap((entry) => (entry && !entry.isFolder ? pathIn(folder, entry.name) : []));
  if (paths.length === 0) fail(FILE_NOT_FOUND);
  for (const path of paths) drive.sharing.requireClosed(path);
  for (const path of paths) drive.remove(path);
}

/** NAME looked for the file before it read any further. */
const pathToRename = refined(text, ({ files }: PcBasic, name) => files.drive.closedPathOf(name));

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
    takes: ([oldName, newName]) => [operand(pathToRename, oldName), operand(text, newName)],
    run: ({ files }, path, newName) => files.drive.move(path, newName),
  }),
  define.statement({
    name: 'MKDIR',
    syntax: 'MKDIR "folder"',
    help: 'Makes a folder.',
    example: '10 MKDIR "GAMES":FILES',
    cost: ESTIMATES.findFile,
    takes: [text],
    run: ({ files }, name) => files.drive.makeFolder(name),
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
      drive.folder = drive.folderNamed(/[\\/]./.test(written) ? orStandIn(basic, `${written}\\`) : written);
    },
  }),
  define.statement({
    name: 'RMDIR',
    syntax: 'RMDIR "folder"',
    help: 'Removes an empty folder.',
    example: '10 MKDIR "GAMES":RMDIR "GAMES"',
    cost: ESTIMATES.findFile,
    takes: [text],
    run: ({ files }, name) => files.drive.removeFolder(name),
  }),
];
