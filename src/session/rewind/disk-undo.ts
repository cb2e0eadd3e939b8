/**
 * Makes changes to a disk so that they can be undone, and loses nothing in undoing them.
 *
 * Each file that the program changes has a shadow in memory: what the file holds if nothing else has touched it. Undoing
 * takes the shadows back, and then writes each one out, but only over a file that still matched its shadow.
 */
import { DiskError, folderOf, nameOf, pathIn, type Disk, type DiskFile } from '#base/disk.ts';
import { caught } from '#base/errors.ts';
import { writeUnicodeListing } from '#engine/listing/listing.ts';
import { MemoryFile } from '../memory-disk.ts';

/** Undefined where there is no file. */
type Content = Uint8Array | undefined;

interface Shadow {
  /** In the letter case that the disk has. */
  readonly path: string;
  file: MemoryFile | undefined;
  /** It was written whole, as SAVE does. */
  isSaved?: boolean;
}

/** How to undo one change: to a shadow, or else to a folder on the disk itself. */
export interface Step {
  readonly shadow?: Shadow;
  /** The memory that it keeps. */
  readonly bytes: number;
  undo(): void;
}

const contentOf = ({ file }: Shadow): Content => file?.read(0, Infinity);

const isSame = (one: Content, other: Content): boolean =>
  one?.length === other?.length && (one?.every((byte, index) => byte === other?.[index]) ?? true);

function fileOf(content: Content): MemoryFile | undefined {
  const file = content && new MemoryFile();
  if (content) file?.write(0, content);
  return file;
}

export class DiskUndo {
  /** By their paths in capitals. */
  private readonly shadows = new Map<string, Shadow>();
  private steps: Step[] | undefined;

  constructor(
    private readonly disk: Disk,
    private readonly notice: (message: string) => void,
  ) {}

  /** The steps that undo the changes since the last call. */
  takeSteps(): Step[] | undefined {
    const { steps } = this;
    this.steps = undefined;
    return steps;
  }

  write(path: string, bytes: Uint8Array): void {
    const shadow = this.shadowOf(path);
    this.disk.write(path, bytes);
    this.replace(shadow, fileOf(bytes));
    if (shadow) shadow.isSaved = true;
  }

  /** Opens a file for writing. */
  open(path: string): DiskFile {
    const shadow = this.shadowOf(path);
    const file = this.disk.open(path, true);
    if (!shadow?.file) this.replace(shadow, new MemoryFile());
    return file;
  }

  noteWrite(path: string, offset: number, bytes: Uint8Array): void {
    this.patch(path, offset, bytes.length)?.write(offset, bytes);
  }

  noteTruncate(path: string, size: number): void {
    this.patch(path, size, Infinity)?.truncate(size);
  }

  makeFolder(path: string): void {
    this.disk.makeFolder(path);
    this.add({ bytes: 0, undo: () => this.disk.list(path).length === 0 && this.disk.remove(path) });
  }

  remove(path: string): void {
    const [shadow, exact] = [this.shadowOf(path), this.exactPath(path)];
    const isFolder = this.disk.find(path)?.isFolder;
    this.disk.remove(path);
    if (isFolder) this.add({ bytes: 0, undo: () => this.disk.find(path) ?? this.disk.makeFolder(exact) });
    else this.replace(shadow, undefined);
  }

  rename(path: string, newPath: string): void {
    const [from, to, exact] = [this.shadowOf(path), this.shadowOf(newPath), this.exactPath(path)];
    this.disk.rename(path, newPath);
    if (!from) return this.add({ bytes: 0, undo: () => this.disk.find(path) ?? this.disk.rename(newPath, exact) });
    this.replace(to, fileOf(contentOf(from)));
    this.replace(from, undefined);
  }

  /** @param steps In the order that their changes were made. */
  undo(steps: readonly Step[]): void {
    const expected = new Map<Shadow, Content>();
    const writeOut = (): void => {
      for (const [shadow, content] of expected) this.attempt(() => this.writeOut(shadow, content));
      expected.clear();
    };
    for (const step of steps.toReversed()) {
      const { shadow } = step;
      if (!shadow) writeOut();
      else if (!expected.has(shadow)) expected.set(shadow, contentOf(shadow));
      this.attempt(() => step.undo());
    }
    writeOut();
  }

  keepProgram(listing: readonly string[]): void {
    this.attempt(() => this.keep('TYPED.BAS', writeUnicodeListing(listing), 'the program that was typed'));
  }

  /** Keeps work that is being rewound away: among the disk's backups, or else on the disk under a name of its own. */
  private keep(name: string, bytes: Uint8Array, what: string): void {
    let place = this.disk.keepCopy?.(name, bytes);
    for (let number = 1; place === undefined; number++) {
      const fresh = name.replace(/^[^.]*/, `REWOUND${number}`);
      if (!this.disk.find(fresh)) this.disk.write((place = fresh), bytes);
    }
    this.notice(`${what} is kept as ${place}`);
  }

  private writeOut(shadow: Shadow, expected: Content): void {
    const { disk } = this;
    const { path } = shadow;
    const content = contentOf(shadow);
    if (isSame(content, expected)) return;
    if (this.shadows.get(path.toUpperCase()) !== shadow || !isSame(disk.read(path), expected))
      return this.notice(`something else has changed ${path}, so rewinding leaves it alone`);
    // A disk with no backups would fill up with copies of a game's scores, so it keeps only what was saved whole.
    if (expected?.length && (disk.keepCopy || shadow.isSaved)) this.keep(nameOf(path), expected, `the later ${path}`);
    if (content) disk.write(path, content);
    else disk.remove(path);
  }

  /** A file that something else has changed gets a new shadow. A folder has none, nor a file that cannot be read. */
  private shadowOf(path: string): Shadow | undefined {
    const key = path.toUpperCase();
    const known = this.shadows.get(key);
    this.shadows.delete(key);
    const content = caught(DiskError, () => (this.disk.find(path)?.isFolder ? 'folder' : this.disk.read(path)));
    if (content === 'folder' || content instanceof DiskError) return undefined;
    const isKnown = known && isSame(contentOf(known), content);
    this.shadows.set(key, isKnown ? known : { path: this.exactPath(path), file: fileOf(content) });
    return this.shadows.get(key);
  }

  private exactPath(path: string): string {
    return pathIn(folderOf(path), this.disk.find(path)?.name ?? nameOf(path));
  }

  private replace(shadow: Shadow | undefined, file: MemoryFile | undefined): void {
    if (!shadow) return;
    const old = shadow.file;
    this.add({ shadow, bytes: old?.size ?? 0, undo: () => (shadow.file = old) });
    shadow.file = file;
  }

  /** Notes what a part of a file holds before it is changed, and gives the shadow's file for that change. */
  private patch(path: string, offset: number, length: number): MemoryFile | undefined {
    const shadow = this.shadows.get(path.toUpperCase());
    const file = shadow?.file;
    if (!file) return undefined;
    const [old, size] = [file.read(offset, length), file.size];
    const undo = (): void => {
      file.write(Math.min(offset, size), old);
      file.truncate(size);
    };
    this.add({ shadow, bytes: old.length, undo });
    return file;
  }

  private add(step: Step): void {
    (this.steps ??= []).push(step);
  }

  private attempt(act: () => void): void {
    const problem = caught(DiskError, act);
    if (problem instanceof DiskError) this.notice(`in rewinding: ${problem.message}`);
  }
}
