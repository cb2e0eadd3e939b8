/** The commands that list, delete, rename and copy files. Their words are Sedoric 3's. */
import { sum } from 'es-toolkit';
import type { DiskEntry } from '#base/disk.ts';
import { Break, catchInputError, fail } from '#base/errors.ts';
import { define, type OricBasic } from '#dialects/oric/basic/basic.ts';
import { CODES } from '#dialects/oric/firmware/codes.ts';
import { isTape, readTape } from '#dialects/oric/formats/tap.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { waitForKey, type Task } from '#engine/runtime/task.ts';
import { DISK_SECTORS } from '../drive.ts';
import { ERRORS } from '../errors.ts';
import { DATA_HEADER_BYTES } from '../files.ts';
import { hasWildcard, padded, patternOf, renamed } from '../names.ts';
import { fileCommand, type Request } from './file-command.ts';

const EVERY_FILE = '';
/** Those of a master disk, which holds Sedoric itself. */
const SYSTEM_SECTORS = 107;
const SECTORS_TO_A_DESCRIPTOR = 122;

function sectorsOf({ sedoric }: OricBasic, { name, size }: DiskEntry): number {
  const bytes = size < DISK_SECTORS * 256 ? sedoric.drive.peek(name) : undefined;
  const parts = bytes && isTape(bytes) ? catchInputError(() => readTape({ name, bytes })) : undefined;
  const lengths = parts?.map(({ data }) => data.length) ?? [Math.max(1, size - DATA_HEADER_BYTES)];
  const sectors = lengths.map((length) => Math.ceil(length / 256));
  return sum(sectors.map((count) => count + Math.ceil(count / SECTORS_TO_A_DESCRIPTOR)));
}

/** The disk is shown as the largest that Sedoric made, with no name. */
function directory(basic: OricBasic, { name }: Request): void {
  const { console, sedoric } = basic;
  const [shown, all] = [name, EVERY_FILE].map((written) => sedoric.drive.list(patternOf(written)));
  console.newLine();
  console.printLine('Drive A V3 (Mst)');
  console.newLine();
  shown.forEach((entry, index) => {
    console.print(`${padded(entry.name)}${String(sectorsOf(basic, entry)).padStart(4)}`);
    if (index % 2 === 1 || index === shown.length - 1) console.newLine();
    else console.print('   ');
  });
  const free = Math.max(0, DISK_SECTORS - SYSTEM_SECTORS - sum(all.map((entry) => sectorsOf(basic, entry))));
  console.newLine();
  console.printLine(`${String(free).padStart(4, '*')} sectors free (D/82/17)${String(all.length).padStart(3)} Files`);
}

function namesMatching({ sedoric }: OricBasic, pattern: string): string[] {
  const names = sedoric.drive.list(pattern).map(({ name }) => name);
  return names.length > 0 ? names : fail(ERRORS.fileNotFound);
}

function destroy(basic: OricBasic, name: string): void {
  basic.sedoric.drive.remove(name);
  basic.console.printLine(`${padded(name)} DELETED`);
}

/** Y, N, or Esc. */
function* askAbout(basic: OricBasic, name: string): Task<string> {
  basic.console.print(`${padded(name)} (Y)es or (N)o:`);
  for (;;) {
    const code = yield* waitForKey(() => basic.machine.keys.takeNext());
    const answer = String.fromCharCode(code).toUpperCase();
    if (code === CODES.break) throw new Break();
    if (answer !== 'Y' && answer !== 'N' && code !== CODES.escape) continue;
    basic.console.printLine(code === CODES.escape ? '' : answer);
    return answer;
  }
}

function* remove(basic: OricBasic, request: Request): Task {
  const pattern = patternOf(request.name);
  for (const name of namesMatching(basic, pattern)) {
    if (!hasWildcard(pattern)) return basic.sedoric.drive.remove(name);
    const answer = yield* askAbout(basic, name);
    if (answer === 'Y') destroy(basic, name);
    else if (answer !== 'N') return;
  }
}

function rename(basic: OricBasic, request: Request): void {
  const { drive } = basic.sedoric;
  const [from, to] = [request.name, request.newName].map(patternOf);
  for (const name of namesMatching(basic, from)) {
    const newName = renamed(name, to);
    const isTaken = drive.has(newName);
    if (!isTaken) drive.rename(name, newName);
    basic.console.printLine(isTaken ? `${padded(newName)} ALREADY EXISTS` : `${padded(name)} --> ${padded(newName)}`);
  }
}

/** With one drive, the original asked for the source and the target disks in turn. Here they are the same disk. */
function copy(basic: OricBasic, request: Request, overwrites: boolean): void {
  const { drive } = basic.sedoric;
  const [from, to] = [request.name, request.newName].map(patternOf);
  for (const name of namesMatching(basic, from)) {
    const newName = renamed(name, to);
    const isTaken = drive.has(newName);
    if (overwrites || !isTaken) drive.write(newName, drive.read(name));
    basic.console.printLine(
      `${padded(newName)} ${!isTaken ? 'CREATED' : overwrites ? 'OVERWRITTEN' : 'ALREADY EXISTS'}`,
    );
  }
  basic.console.printLine('Copy complete');
}

export const directoryKeywords: Keyword<OricBasic>[] = [
  fileCommand({
    name: 'DIR',
    syntax: 'DIR ["pattern"]',
    help: 'Lists the files on the disk, with their sectors. In a pattern, ? is any letter and * is the rest of a name.',
    example: '10 SAVEO "COPY":DIR "C*.*"',
    isNameOptional: true,
    run: directory,
  }),
  fileCommand({
    name: 'SEARCH',
    syntax: 'SEARCH "pattern"',
    help: 'Sets EF to 1 if the disk has such a file, and otherwise to 0.',
    example: '10 SEARCH "SCORES.DAT":PRINT EF',
    run: ({ sedoric }, { name }) => sedoric.setVariable('EF', Math.sign(sedoric.drive.list(patternOf(name)).length)),
  }),
  fileCommand({
    name: 'DEL',
    syntax: 'DEL "pattern"',
    help: 'Deletes a file from the disk. With ? or * in the name, it asks about each.',
    example: '10 SAVEO "COPY":DEL "COPY"',
    wait: remove,
  }),
  fileCommand({
    name: 'DESTROY',
    syntax: 'DESTROY "pattern"',
    help: 'Deletes files from the disk without asking.',
    example: '10 SAVEO "COPY1":SAVEO "COPY2":DESTROY "COPY?"',
    run: (basic, { name }) => namesMatching(basic, patternOf(name)).forEach((each) => destroy(basic, each)),
  }),
  define.statement({
    name: 'DELBAK',
    help: 'Deletes every file on the disk whose name ends in .BAK.',
    example: '10 SAVEU "COPY":SAVEU "COPY":DELBAK',
    checksEndFirst: true,
    run: (basic) => namesMatching(basic, patternOf('*.BAK')).forEach((each) => destroy(basic, each)),
  }),
  fileCommand({
    name: 'REN',
    syntax: 'REN "pattern" TO "pattern"',
    help: 'Renames files on the disk.',
    example: '10 SAVEO "FIRST":REN "FIRST" TO "SECOND"',
    allows: ['TO'],
    run: rename,
  }),
  fileCommand({
    name: 'COPY',
    syntax: 'COPY "pattern" TO "pattern" [,N]',
    help: 'Copies files on the disk, unless the new name is taken.',
    example: '10 SAVEO "FIRST":COPY "FIRST" TO "SECOND"',
    allows: ['TO', 'N'],
    run: (basic, request) => copy(basic, request, false),
  }),
  fileCommand({
    name: 'COPYO',
    syntax: 'COPYO "pattern" TO "pattern" [,N]',
    help: 'As COPY, over any file that has the new name.',
    example: '10 SAVEO "FIRST":SAVEO "SECOND":COPYO "FIRST" TO "SECOND"',
    allows: ['TO', 'N'],
    run: (basic, request) => copy(basic, request, true),
  }),
];
