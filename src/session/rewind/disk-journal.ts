/**
 * Stands between a machine and its disk, and notes every call: its answer, and how to undo it.
 *
 * A replay is given the noted answers, so looking at the past never touches the disk and cannot be misled by it. The
 * disk changes only in `undo`, when the player plays on from an earlier moment.
 */
import { sumBy } from 'es-toolkit';
import { DiskError, type Disk, type DiskEntry, type DiskFile } from '#base/disk.ts';
import { caught } from '#base/errors.ts';
import { OPAQUE } from '#base/snapshot.ts';
import { DiskUndo, type Step } from './disk-undo.ts';
import { History } from './history.ts';

/** Roughly what a call, or one name in a folder's list, takes in memory. */
const ENTRY_BYTES = 150;

interface Call {
  /** What it gave, or the DiskError that it threw. */
  readonly answer: unknown;
  readonly steps?: Step[];
  readonly bytes: number;
}

const bytesIn = (answer: unknown): number =>
  answer instanceof Uint8Array ? answer.buffer.byteLength : Array.isArray(answer) ? answer.length * ENTRY_BYTES : 0;

/** An open file. The real one is opened again when it is needed, so a file can be open again after it was closed. */
class JournalFile implements DiskFile {
  readonly [OPAQUE] = true;

  constructor(
    private readonly journal: DiskJournal,
    readonly path: string,
    readonly forWriting: boolean,
  ) {}

  get size(): number {
    return this.journal.call(() => this.journal.realFile(this).size);
  }

  read(offset: number, length: number): Uint8Array {
    return this.journal.call(() => this.journal.realFile(this).read(offset, length));
  }

  write(offset: number, bytes: Uint8Array): void {
    this.journal.call(() => {
      this.journal.realFile(this).write(offset, bytes);
      this.journal.changes.noteWrite(this.path, offset, bytes);
    });
  }

  truncate(size: number): void {
    this.journal.call(() => {
      this.journal.realFile(this).truncate(size);
      this.journal.changes.noteTruncate(this.path, size);
    });
  }

  exclusively<Result>(act: () => Result): Result {
    const real = this.journal.isReplaying ? undefined : this.journal.realFile(this);
    return real?.exclusively ? real.exclusively(act) : act();
  }

  close(): void {
    this.journal.call(() => this.journal.closeFile(this));
  }
}

export class DiskJournal implements Disk {
  readonly [OPAQUE] = true;
  readonly calls = new History<Call>();
  readonly changes: DiskUndo;
  isReplaying = false;
  /** Roughly the memory that the calls take. */
  bytes = 0;
  private isNoting = true;
  private readonly realFiles = new Map<JournalFile, DiskFile>();

  constructor(
    private readonly disk: Disk,
    notice: (message: string) => void,
  ) {
    this.changes = new DiskUndo(disk, notice);
  }

  find(path: string): DiskEntry | undefined {
    return this.call(() => this.disk.find(path));
  }

  list(folder: string): DiskEntry[] {
    return [...this.call(() => this.disk.list(folder))];
  }

  read(path: string): Uint8Array | undefined {
    return this.call(() => this.disk.read(path));
  }

  readBundled(name: string): Uint8Array | undefined {
    return this.call(() => this.disk.readBundled?.(name));
  }

  write(path: string, bytes: Uint8Array): void {
    this.call(() => this.changes.write(path, bytes));
  }

  open(path: string, forWriting: boolean): DiskFile {
    return this.call(() => {
      const file = new JournalFile(this, path, forWriting);
      this.realFile(file);
      return file;
    });
  }

  makeFolder(path: string): void {
    this.call(() => this.changes.makeFolder(path));
  }

  remove(path: string): void {
    this.call(() => this.changes.remove(path));
  }

  rename(path: string, newPath: string): void {
    this.call(() => this.changes.rename(path, newPath));
  }

  /** For calls that no replay will make, such as those of a debugger that watches EOF(1). */
  unnoted<Result>(act: () => Result): Result {
    this.isNoting = false;
    try {
      return act();
    } finally {
      this.isNoting = true;
    }
  }

  /** Makes a call and notes it, or in a replay gives what it gave before. */
  call<Answer>(act: () => Answer): Answer {
    if (!this.isNoting) return act();
    const noted = this.isReplaying ? this.calls.at(this.calls.position) : this.attempt(act);
    const call = noted ?? { answer: new DiskError('the replay has strayed from the first run'), bytes: 0 };
    this.calls.add(call);
    if (call.answer instanceof DiskError) throw call.answer;
    return call.answer as Answer;
  }

  realFile(file: JournalFile): DiskFile {
    const { path, forWriting } = file;
    const real = this.realFiles.get(file) ?? (forWriting ? this.changes.open(path) : this.disk.open(path, false));
    this.realFiles.set(file, real);
    return real;
  }

  closeFile(file: JournalFile): void {
    const real = this.realFiles.get(file);
    this.realFiles.delete(file);
    real?.close();
  }

  /** Undoes the calls that came after the moment that the machine is at. */
  undo(): void {
    const calls = this.calls.cut();
    if (calls.length === 0) return;
    for (const file of this.realFiles.keys()) caught(DiskError, () => this.closeFile(file));
    for (const { bytes } of calls) this.bytes -= bytes;
    this.changes.undo(calls.flatMap(({ steps = [] }) => steps));
  }

  forget(position: number): void {
    for (const { bytes } of this.calls.forget(position)) this.bytes -= bytes;
  }

  private attempt(act: () => unknown): Call {
    const answer = caught(DiskError, act);
    const steps = this.changes.takeSteps();
    const bytes = ENTRY_BYTES + bytesIn(answer) + sumBy(steps ?? [], (step) => ENTRY_BYTES + step.bytes);
    this.bytes += bytes;
    return { answer, steps, bytes };
  }
}
