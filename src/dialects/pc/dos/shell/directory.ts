/** DIR, in the columns of MS-DOS 5. The disk keeps no dates, so every file has today's. */
import { chunk } from 'es-toolkit';
import { pathIn, type DiskEntry } from '#base/disk.ts';
import { fail } from '#base/errors.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { FILE_NOT_FOUND } from '../../basic/errors.ts';
import { twoDigits } from '../../hardware/calendar.ts';
import { DOTS } from '../drive.ts';
import { halvesOf, isShortName, matchesPattern } from '../names.ts';
import type { Job } from './job.ts';

const WIDE_COLUMNS = 16;

function stampOf({ basic: { calendar } }: Job): Bytes {
  const { year, month, day } = calendar.date;
  const [hours, minutes] = calendar.time;
  const time = `${hours % 12 || 12}:${twoDigits(minutes)}${hours < 12 ? 'a' : 'p'}`;
  return `${[month, day, year % 100].map(twoDigits).join('-')} ${time.padStart(7)}`;
}

/** A name that is too long for DOS follows in full, as it did under Windows. */
function rowOf(job: Job, entry: DiskEntry): Bytes {
  const { name, isFolder, size } = entry;
  const isShort = DOTS.includes(entry) || isShortName(name);
  const [trunk, extension] = DOTS.includes(entry) ? [name, ''] : halvesOf(name);
  const columns = `${trunk.padEnd(9)}${extension.padEnd(4)}${isFolder ? '<DIR>    ' : String(size).padStart(9)}`;
  return `${job.drive.spell(columns)} ${stampOf(job)}${isShort ? '' : ` ${job.drive.spell(name)}`}`;
}

function printWide(job: Job, entries: readonly DiskEntry[]): void {
  const across = Math.max(1, Math.floor(job.basic.console.width / WIDE_COLUMNS));
  const cells = entries.map(({ name, isFolder }) =>
    job.drive.spell(isFolder ? `[${name}]` : name).padEnd(WIDE_COLUMNS - 1),
  );
  for (const row of chunk(cells, across)) job.printLine(row.join(' ').trimEnd());
}

const printHeading = (job: Job, folder: string): void => job.printLine(` Directory of ${job.drive.title(folder)}\r\n`);

function printTable(job: Job, folder: string, entries: readonly DiskEntry[]): void {
  printHeading(job, folder);
  if (job.command.switches.includes('W')) printWide(job, entries);
  else for (const entry of entries) job.printLine(rowOf(job, entry));
  const bytes = entries.reduce((sum, { isFolder, size }) => sum + (isFolder ? 0 : size), 0);
  job.printLine(`${String(entries.length).padStart(9)} file(s) ${String(bytes).padStart(10)} bytes`);
}

/** A folder, and with /S all that lie below it. */
function foldersFrom(job: Job, folder: string): string[] {
  const below = job.command.switches.includes('S') ? job.drive.list(folder).filter(({ isFolder }) => isFolder) : [];
  return [folder, ...below.flatMap(({ name }) => foldersFrom(job, pathIn(folder, name)))];
}

export function listDirectory(job: Job): void {
  const { words, switches } = job.command;
  const isBare = switches.includes('B');
  const [start, written] = job.drive.split(job.inside(words.at(0) ?? '.'));
  const pattern = written.replace(/^(?=\.)/, '*').replace(/^[^.]*$/, '$&.*');
  const isWanted = ({ name, isFolder }: DiskEntry): boolean =>
    !switches.includes(isFolder ? 'A-D' : 'AD') && matchesPattern(name, pattern);
  if (!isBare) job.printLine('\r\n Volume in drive C has no label\r\n Volume Serial Number is 0000-0000');
  let found = 0;
  for (const folder of foldersFrom(job, start)) {
    const entries = [...(isBare || folder === '' ? [] : DOTS), ...job.drive.list(folder)].filter(isWanted);
    const pathOf = (name: string): string => (switches.includes('S') ? `C:/${pathIn(folder, name)}` : name);
    found += entries.length;
    if (isBare) for (const { name } of entries) job.printLine(job.drive.spell(pathOf(name)));
    else if (entries.length > 0) printTable(job, folder, entries);
  }
  if (found === 0 && !isBare) printHeading(job, start);
  if (found === 0) fail(FILE_NOT_FOUND);
  if (!isBare) job.printLine(`${String(job.drive.freeBytes).padStart(28)} bytes free`);
}
