/** COPY, DEL, REN and TYPE. COPY overwrites without asking, as it did before MS-DOS 6.2. */
import { stringToBytes } from '#base/charset.ts';
import { folderOf, nameOf, pathIn } from '#base/disk.ts';
import { fail } from '#base/errors.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import { BAD_FILE_NAME } from '../../basic/errors.ts';
import { deviceNamed } from '../../basic/files/devices.ts';
import { textIn } from '../../basic/files/rules.ts';
import { kill } from '../../basic/keywords/folders.ts';
import { halvesOf, hasWildcard, isLegalName } from '../names.ts';
import type { Job } from './job.ts';

export const required = ({ command }: Job, index: number = 0): Bytes =>
  command.words.at(index) ?? fail({ message: 'Required parameter missing' });

/** The new name that a pattern gives a file: `?` keeps a letter, and `*` the rest of its half. */
function renamed(name: string, pattern: string): string {
  const halves = halvesOf(name);
  const filled = halvesOf(pattern).map((half, index) =>
    half.replace(/\*.*|\?/g, (mark, at: number) => halves[index].slice(at, mark === '?' ? at + 1 : undefined)),
  );
  const result = filled.join('.').replace(/\.$/, '');
  return isLegalName(result) ? result : fail(BAD_FILE_NAME);
}

/** Where a file goes, given a name, a pattern or a folder. */
function targetFor(job: Job, source: string, written: Bytes): string {
  const target = job.inside(written);
  if (!hasWildcard(target)) return job.pathOf(target, 'replace');
  const [folder, pattern] = job.drive.split(target);
  return pathIn(folder, pattern === '*.*' ? nameOf(source) : renamed(nameOf(source), pattern));
}

const isSame = (path: string, other: string): boolean => path.toUpperCase() === other.toUpperCase();

/** Files that are joined are taken for text, unless /B says otherwise. */
function join(job: Job, paths: readonly string[], written: Bytes): void {
  const isBinary = paths.length === 1 || job.command.switches.includes('B');
  const bytes = paths.reduce((whole, path) => {
    const part = job.read(path);
    job.drive.requireRoomFor(whole.length + part.length);
    return whole + (isBinary ? part : textIn(part));
  }, '');
  if (job.sendToDevice(written, bytes)) return;
  const target = targetFor(job, paths.at(0) ?? '', written);
  if (paths.length === 1 && isSame(paths[0], target)) fail({ message: 'File cannot be copied onto itself' });
  job.drive.write(target, stringToBytes(bytes));
}

export function copy(job: Job): void {
  const { words } = job.command;
  const sources = [required(job), ...words.filter((_, index) => words[index - 1] === '+')];
  const written = words.at(2 * sources.length - 1) ?? '.';
  const paths = sources.flatMap((source) => (deviceNamed(source) ? [] : job.filesAt(job.inside(source))));
  if (deviceNamed(sources[0]) === 'CON') fail({ message: 'Invalid device' });
  const isOneByOne = sources.length === 1 && hasWildcard(job.inside(written));
  const groups = isOneByOne ? paths.map((path) => [path]) : [paths];
  if (paths.length > 1) for (const path of paths) job.printLine(job.drive.spell(path));
  for (const group of groups) join(job, group, written);
  job.printLine(`${String(groups.length).padStart(9)} file(s) copied`);
}

export function* erase(job: Job): Task {
  const written = job.inside(required(job));
  if (/^(?:\*.*|\?{8})\.(?:\*.*|\?{3})$/.test(written.replace(/^.*[\\:]/, ''))) {
    job.drive.split(written);
    job.print('All files in directory will be deleted!\r\nAre you sure (Y/N)?');
    const answer = job.input === undefined ? yield* job.basic.console.readLine() : job.input;
    job.printLine();
    if (!/^ *Y/i.test(answer)) return;
  }
  kill(job.basic, written);
}

export function rename(job: Job): void {
  const { drive, basic } = job;
  const [written, newName] = [required(job), required(job, 1)];
  if (/[\\:]/.test(newName)) fail({ message: 'Invalid parameter' });
  for (const path of job.filesAt(written)) {
    const name = hasWildcard(newName)
      ? renamed(nameOf(path), basic.toUnicode(newName))
      : nameOf(job.pathOf(newName, 'replace'));
    const newPath = pathIn(folderOf(path), name);
    if (drive.find(newPath)) fail({ message: 'Duplicate file name or file not found' });
    drive.sharing.requireClosed(path);
    drive.rename(path, newPath);
  }
}

export function type(job: Job): void {
  const written = required(job);
  if (hasWildcard(written)) fail(BAD_FILE_NAME);
  if (!deviceNamed(written)) job.print(textIn(job.read(job.filesAt(written)[0])));
}
