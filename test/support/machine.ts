import { bytesToString } from '#base/charset.ts';
import { folderOf, pathIn, type Disk } from '#base/disk.ts';
import { dialectNamed } from '#dialects/index.ts';
import { makeFolders } from '#session/inner-disk.ts';
import { parseKeyScript } from '#session/key-script.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { Session } from '#session/session.ts';
import type { Settings } from '#session/settings.ts';

export interface Options extends Partial<Omit<Settings, 'dialect'>> {
  keys?: string;
  cpu?: string;
  /** The program's file name. */
  name?: string;
}

/** A session that keeps what it prints and says. */
export function open(dialect: string, { keys = '', cpu, ...settings }: Options = {}) {
  const heard = { output: '', notices: [] as string[] };
  const session = new Session({
    dialect: dialectNamed(dialect),
    options: { cpu },
    onPrint: (text) => (heard.output += text),
    onNotice: (message) => heard.notices.push(message),
    ...settings,
  });
  session.play(parseKeyScript(keys));
  return Object.assign(session, { heard });
}

export function fileOf(program: string | Uint8Array, name = 'TEST.BAS') {
  return { name, bytes: typeof program === 'string' ? new TextEncoder().encode(program) : program };
}

/** A session that is about to run the program. */
export function started(dialect: string, program: string | Uint8Array, options: Options = {}) {
  const session = open(dialect, options);
  session.load(fileOf(program, options.name));
  session.start();
  return session;
}

/** Runs to the end, with no more keys to come, and gives all that a user could see. */
export function finish(session: ReturnType<typeof open>) {
  session.endInput();
  session.run();
  session.close();
  return { ...session.report(), ...session.heard, session };
}

export function run(dialect: string, program: string | Uint8Array, options: Options = {}) {
  return finish(started(dialect, program, { seconds: 600, ...options }));
}

/** Pastes lines at the prompt. */
export function converse(dialect: string, lines: string[], options: Options = {}) {
  const session = open(dialect, { seconds: 600, ...options });
  session.type(lines.map((line) => `${line}\n`).join(''));
  return finish(session);
}

/** What no host may reach, for a test of the engine or of a machine. */
export const computerOf = (session: Session) => session['computer'];

/** A disk with these files on it. A name that ends in a slash is a folder's. */
export function diskWith(files: Record<string, string | Uint8Array> = {}) {
  const disk = new MemoryDisk();
  for (const [name, content] of Object.entries(files)) {
    makeFolders(disk, folderOf(name));
    if (!name.endsWith('/')) disk.write(name, fileOf(content).bytes);
  }
  return disk;
}

/** All that is on a disk, in the form that `diskWith` takes. */
export function filesOn(disk: Disk, folder = ''): Record<string, string> {
  const entries = disk.list(folder).flatMap(({ name, isFolder }) => {
    const path = pathIn(folder, name);
    return isFolder
      ? [[`${path}/`, ''], ...Object.entries(filesOn(disk, path))]
      : [[path, bytesToString(disk.read(path))]];
  });
  return Object.fromEntries(entries);
}
