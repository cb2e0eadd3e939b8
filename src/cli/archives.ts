/** An archive that the command line names, and the choice of a program in it. It is imported only for one. */
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { printable } from '#base/charset.ts';
import { folderOf } from '#base/disk.ts';
import { catchInputError, InputError } from '#base/errors.ts';
import type { Archive, ArchivedFile, ArchiveReader } from '#engine/archive.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { innerDisk } from '#session/inner-disk.ts';
import { candidatesIn, filesBeside, memberNamed, namesOf, programsOf } from '#tools/archives/members.ts';
import { archiveDisk, withSavedFiles } from './disk/archive-disk.ts';
import { readNamedFile } from './files.ts';
import { say } from './messages.ts';
import type { Choice, OpenedProgram } from './programs.ts';

export class OpenedArchive {
  private readonly path: string;
  /** As its file has it. */
  private readonly original: Archive;
  private readonly current: Archive;

  constructor(
    file: ProgramFile,
    private readonly read: ArchiveReader,
    private readonly choice: Choice,
  ) {
    this.path = file.name;
    this.original = read(file);
    this.current = choice.ignoresSaved ? this.original : withSavedFiles(this.path, this.original, choice.dir);
  }

  get names(): string[] {
    return namesOf(this.current.files);
  }

  /** A line for each file that cannot be read. */
  get damage(): string[] {
    return this.current.files.flatMap(({ name, damage }) =>
      damage ? `cannot read ${name} in ${this.path}: ${damage}` : [],
    );
  }

  get programs(): OpenedProgram[] {
    return programsOf(this.current).map((member) => this.open(member));
  }

  /** The program that `--member` names, or that starts by itself, or the only one. Failing those, a person is asked. */
  async choose(): Promise<OpenedProgram> {
    const { current, path, choice } = this;
    if (choice.member !== undefined) return this.open(memberNamed(current, path, choice.member));
    const candidates = candidatesIn(current, path);
    if (candidates.length === 1) return this.open(candidates[0]);
    if (process.stdin.isTTY && process.stdout.isTTY && !choice.headless) return this.open(await this.ask(candidates));
    throw new InputError(
      `${path} has several programs, so choose one with --member: ${namesOf(candidates).join(', ')}`,
    );
  }

  private async ask(candidates: readonly ArchivedFile[]): Promise<ArchivedFile> {
    const names = namesOf(candidates).map((name, index) => `${String(index + 1).padStart(4)} ${printable(name)}`);
    const width = Math.max(...names.map(({ length }) => length)) + 1;
    const perRow = Math.max(1, Math.floor(process.stdout.columns / width));
    const cells = names.map((name, index) => ((index + 1) % perRow === 0 ? `${name}\n` : name.padEnd(width)));
    process.stderr.write(`${printable(this.path)} has these programs:\n${cells.join('').trimEnd()}\n`);
    const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: 'Which? (number or name) ' });
    try {
      lines.prompt();
      for await (const line of lines) {
        const answer = line.trim();
        const numbered = candidates.find((_, index) => answer === String(index + 1));
        const member = answer && (numbered ?? catchInputError(() => memberNamed(this.current, this.path, answer), say));
        if (member) return member;
        lines.prompt();
      }
    } finally {
      lines.close();
    }
    throw new InputError('no program was chosen');
  }

  private open({ name, bytes }: ArchivedFile): OpenedProgram {
    const { path, original, read, choice } = this;
    return {
      file: { name: join(path, name), bytes },
      folder: dirname(path),
      archive: {
        path,
        dialect: original.dialect,
        files: () => filesBeside(name, this.current),
        disk: (notice) => innerDisk(archiveDisk(path, original, choice.dir, notice), folderOf(name)),
        reopen() {
          const fresh = new OpenedArchive({ name: path, bytes: readNamedFile(path) }, read, choice);
          return fresh.open(memberNamed(fresh.current, path, name));
        },
      },
    };
  }
}
