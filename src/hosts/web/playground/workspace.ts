/** The program that is open in this tab, and its disk. It joins the library at its first change. */
import { isEqual, once, uniqBy } from 'es-toolkit';
import type { PackedFile } from '../contents.ts';
import { edit, extensionOf, type Draft } from './draft.ts';
import type { Library } from './library/library.ts';
import { noteOpen } from './library/notes.ts';
import { newProgram, type Program } from './library/program.ts';
import { ProgramDisk } from './program-disk.ts';

/** A program may write to a file all the time, so its writes are gathered for this long. */
const DISK_DELAY_MILLISECONDS = 200;

/** Without this, a browser that is short of room may clear the library. */
const askToPersist = once(() => 'storage' in navigator && void navigator.storage.persist().catch(() => false));

/** A reload would otherwise open the link again, in place of what has become of it. */
export function dropLink(): void {
  if (location.hash !== '') history.replaceState(null, '', location.href.replace(/#.*/, ''));
}

export class Workspace {
  program = newProgram({ name: '', dialect: '', text: '' });
  disk = new ProgramDisk();
  private diskTimer: number | undefined;

  /** @param pageFiles Those that `export` included. Every new disk starts with them. */
  constructor(
    private readonly library: Library,
    private readonly pageFiles: readonly PackedFile[],
    private readonly onChange: () => void,
  ) {}

  get isKept(): boolean {
    return this.library.find(this.program.id) !== undefined;
  }

  /** A tape or a tokenised file is also on its own disk, where it can load itself again. */
  programOf(draft: Draft): Program {
    const disk = new ProgramDisk();
    disk.hold(uniqBy([...(draft.files ?? []), ...this.usualFiles(draft)], ({ name }) => name.toUpperCase()));
    return newProgram({ ...draft, files: disk.pack() });
  }

  /** The open program, without the files that `programOf` would give back. */
  toShare(): Draft {
    this.saveDisk();
    const usual = this.usualFiles(this.program);
    const isUsual = ({ name, base64 }: PackedFile): boolean =>
      usual.some((file) => (name.endsWith('/') ? file.name.startsWith(name) : isEqual(file, { name, base64 })));
    return { ...this.program, files: this.program.files.filter((file) => !isUsual(file)) };
  }

  open(program: Program): void {
    this.saveDisk();
    this.disk = new ProgramDisk(
      () => (this.diskTimer ??= window.setTimeout(() => this.saveDisk(), DISK_DELAY_MILLISECONDS)),
    );
    this.show(program);
    if (this.isKept) noteOpen(program.id);
  }

  /** Goes on with another program on the same disk, and leaves this one as it is. */
  branch(dialect: string, text: string): void {
    this.saveDisk();
    const { files, fileLimits } = this.program;
    this.show(newProgram({ name: this.library.freeName('PROGRAM.BAS'), dialect, text, files, fileLimits }));
  }

  /** With no changes, it just keeps the program. */
  change(changes: Partial<Draft> = {}): void {
    const { library, program: base, isKept } = this;
    const name = isKept ? base.name : library.freeName(base.name);
    this.program = { ...base, name, ...changes, changedAt: Date.now() };
    library.save(this.program, base);
    noteOpen(base.id);
    dropLink();
    askToPersist();
    this.onChange();
  }

  edit(text: string): void {
    this.change(edit(this.program, text));
  }

  /** Trying an example on another machine is no reason to keep it. */
  chooseDialect(dialect: string): void {
    if (this.isKept) return this.change({ dialect });
    this.program = { ...this.program, dialect };
    this.onChange();
  }

  /** A file that is not text keeps its extension, which says what it is. */
  rename(typed: string, program: Program = this.program): void {
    const extension = (program.original ?? program.tape) ? extensionOf(program.name) : '';
    const name =
      typed.trim().slice(0, 100) + (typed.trim().toUpperCase().endsWith(extension.toUpperCase()) ? '' : extension);
    if (typed.trim() === '' || name === program.name) return;
    if (program.id === this.program.id) this.change({ name });
    else this.library.save({ ...program, name }, program);
  }

  saveDisk(): void {
    if (this.diskTimer === undefined) return;
    clearTimeout(this.diskTimer);
    this.diskTimer = undefined;
    const files = this.disk.pack();
    if (!isEqual(files, this.program.files)) this.change({ files });
  }

  /** Takes in what another tab has done to the program. */
  follow(): void {
    const latest = (): Program => this.library.find(this.program.id) ?? this.program;
    const isSameDisk = (): boolean => isEqual(latest().files, this.program.files);
    // This tab's own writes go in first, to be merged with the other's.
    if (!isSameDisk()) this.saveDisk();
    if (!isSameDisk()) return this.show(latest());
    this.program = latest();
    this.onChange();
  }

  /** The library has kept this tab's version as a copy. */
  moveTo({ id, name }: Program): void {
    this.program = { ...this.program, id, name };
    noteOpen(id);
  }

  private show(program: Program): void {
    this.program = program;
    this.disk.hold(program.files);
    this.onChange();
  }

  private usualFiles({ name, original, tape }: Draft): PackedFile[] {
    const base64 = original ?? tape;
    return [...this.pageFiles, ...(base64 && /^[^/]+$/.test(name) ? [{ name, base64 }] : [])];
  }
}
