/**
 * COMMAND.COM, as SHELL ran it: the everyday commands of MS-DOS 5, on the program's own disk. It runs no program and no
 * batch file, neither DOS's nor the host's. A command that fails says so on the screen, and BASIC hears nothing.
 */
import { stringToBytes } from '#base/charset.ts';
import { BasicError, fail, outcomeOf, type CommonError, type ErrorText } from '#base/errors.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { PcBasic } from '../../basic/basic.ts';
import { BAD_FILE_NAME, DISK_FULL, FILE_NOT_FOUND, PATH_NOT_FOUND } from '../../basic/errors.ts';
import { deviceNamed } from '../../basic/files/devices.ts';
import { textIn } from '../../basic/files/rules.ts';
import { commandsOf, conditionIn, type Command } from './command-line.ts';
import { listDirectory } from './directory.ts';
import { copy, erase, rename, required, type } from './file-commands.ts';
import { Job } from './job.ts';

type Action = (job: Job) => Task | void;

/** DOS had to load COMMAND.COM for each SHELL. It is a guess, for a hard disk. */
const STARTING_SECONDS = 0.05;

const DOS_WORDING = new Map<CommonError | ErrorText, string>([
  [FILE_NOT_FOUND, 'File not found'],
  [PATH_NOT_FOUND, 'Path not found'],
  [BAD_FILE_NAME, 'Invalid filename or file not found'],
  [DISK_FULL, 'Insufficient disk space'],
]);

/** An error with no code is already in DOS's words. */
function wordingOf({ reason }: BasicError): string {
  const isOwn = typeof reason === 'object' && reason.code === undefined;
  return isOwn ? reason.message : (DOS_WORDING.get(reason) ?? 'Access denied');
}

function changeFolder(job: Job): void {
  const { drive, command } = job;
  const written = command.words.at(0) ?? 'C:';
  if (written.endsWith(':')) job.printLine(drive.title());
  else if (job.isFolder(written)) drive.folder = drive.folderNamed(written);
  else fail({ message: 'Invalid directory' });
}

function echo(job: Job): void {
  const { tail } = job.command;
  if (tail.trim() === '') job.printLine('ECHO is on');
  else if (!/^ +O(?:N|FF) *$/i.test(tail)) job.printLine(tail.slice(1));
}

function* pause(job: Job): Task {
  job.print('Press any key to continue . . .');
  yield* job.readKey();
  job.printLine();
}

/** It waits after each screenful. */
function* more(job: Job): Task {
  const lines = textIn(job.input ?? '').split(/(?<=\n)/);
  job.input = undefined;
  for (;;) {
    job.print(lines.splice(0, job.basic.machine.text.height - 2).join(''));
    if (lines.length === 0) return;
    job.show('-- More --');
    yield* job.readKey();
    job.show('\r\n');
  }
}

const nothing: Action = () => {};
const make: Action = (job) => job.drive.makeFolder(required(job));
const remove: Action = (job) => job.drive.removeFolder(required(job));

const ACTIONS: Readonly<Record<string, Action>> = {
  CD: changeFolder,
  CHDIR: changeFolder,
  CLS: ({ basic }) => basic.display.clearScreen(),
  COPY: copy,
  DEL: erase,
  DIR: listDirectory,
  ECHO: echo,
  ERASE: erase,
  EXIT: nothing,
  MD: make,
  MKDIR: make,
  MORE: more,
  PAUSE: pause,
  RD: remove,
  REM: nothing,
  REN: rename,
  RENAME: rename,
  RMDIR: remove,
  TYPE: type,
};

/** Every drive letter means the one disk, so changing drives does nothing. */
function actionFor({ name, tail }: Command): Action | undefined {
  if (/^[A-Z]:$/.test(name) || (name + tail).trim() === '') return nothing;
  return Object.hasOwn(ACTIONS, name) ? ACTIONS[name] : undefined;
}

const describe = ({ name, tail }: Command): Bytes =>
  `the DOS program ${(name + tail).split(/[ \t/]/)[0].toUpperCase()}`;

/** The first program that a line of commands asks for, which typein cannot run. */
export function programNeededBy(line: Bytes): Bytes | undefined {
  const command = commandsOf(conditionIn(line).rest).find((each) => !actionFor(each));
  return command && describe(command);
}

function refuse({ basic, command }: Job): never {
  basic.environment.unsupported(`${basic.toUnicode(describe(command))} (Bad command or file name)`);
  return fail({ message: 'Bad command or file name' });
}

function* attempt(job: Job, action: Action): Task<boolean> {
  try {
    yield* action(job) ?? [];
    return true;
  } catch (problem) {
    if (!(problem instanceof BasicError)) throw problem;
    job.show(`${wordingOf(problem)}\r\n`);
    return false;
  }
}

function readInput(job: Job): void {
  const { from } = job.command;
  if (from !== undefined) job.input = deviceNamed(from) ? '' : job.read(job.pathOf(from, 'read'));
}

/** DOS emptied the file before the command ran. Here that comes after, so `TYPE A > A` loses nothing. */
function writeOutput(job: Job): void {
  const { to, appends } = job.command;
  if (to === undefined || job.sendToDevice(to, job.output)) return;
  const path = job.pathOf(to, appends ? 'change' : 'replace');
  if (appends) job.append(path, job.output);
  else job.drive.write(path, stringToBytes(job.output));
}

/** NUL is in every folder that is there, which is how a batch file asked about one. */
function exists({ files: { drive } }: PcBasic, written: Bytes): boolean {
  const found = outcomeOf(() => {
    const [folder, pattern] = drive.split(written);
    return !!deviceNamed(written) || drive.list(folder, pattern).some(({ isFolder }) => !isFolder);
  });
  return found === true;
}

function* runLine(basic: PcBasic, line: Bytes): Task {
  const { condition, rest } = conditionIn(line);
  if (condition && exists(basic, condition.file) === condition.isNegated) return;
  const commands = commandsOf(rest);
  let piped: Bytes | undefined;
  for (const command of commands) {
    const job = new Job(basic, command, piped, command.to !== undefined || command !== commands.at(-1));
    if (!(yield* attempt(job, readInput))) return;
    yield* attempt(job, actionFor(command) ?? refuse);
    yield* attempt(job, writeOutput);
    piped = command.to === undefined ? job.output : '';
  }
}

/** With no command, it gives DOS's prompt until EXIT is typed. */
export function* shell(basic: PcBasic, line: Bytes = ''): Task {
  const { clock, console, files } = basic;
  clock.cycles += clock.cyclesIn(STARTING_SECONDS);
  if (line.trim() !== '') return yield* runLine(basic, line);
  console.list('Type EXIT to go back to BASIC.');
  for (;;) {
    console.newLine();
    console.write(`${files.drive.title()}>`);
    const typed = yield* console.readLine();
    console.endLine();
    if (commandsOf(typed)[0].name === 'EXIT') return;
    yield* runLine(basic, typed);
  }
}
