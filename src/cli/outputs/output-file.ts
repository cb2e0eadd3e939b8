/** A file that an option names. It grows as a draft, so that a run leaves the old file or the whole new one. */
import * as fs from 'node:fs';
import { attempt, identityOf, isStream, openDraft, realPathOf, rename } from '../files.ts';

/** The files that programs have opened in this process, by `identityOf`. No output replaces one. */
export const filesInUse = new Set<string>();

/** Those that are still there when the process ends belong to runs that failed. */
const drafts = new Set<string>();
process.once('exit', () => drafts.forEach((draft) => fs.rmSync(draft, { force: true })));

export class OutputFile {
  /** No file has its name, so there is nothing to lose. */
  readonly isNew: boolean;
  /** Where the next write goes. A rewind sets it back, which cuts the file there. A pipe has none. */
  size: number | undefined;
  private readonly descriptor: number;
  private end = 0;
  private draft: string | undefined;

  constructor(readonly path: string) {
    this.isNew = !fs.existsSync(path);
    [this.descriptor, this.draft] = attempt('write', path, () =>
      isStream(path) ? [fs.openSync(path, 'a'), undefined] : openDraft(realPathOf(path)),
    );
    if (this.draft) drafts.add(this.draft);
    if (this.draft) this.size = 0;
  }

  write(content: Uint8Array | string): void {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    attempt('write', this.path, () => {
      if (this.size === undefined) return fs.writeFileSync(this.descriptor, bytes);
      const start = this.size;
      if (start < this.end) fs.ftruncateSync(this.descriptor, start);
      this.end = start + bytes.length;
      while (this.size < this.end)
        this.size += fs.writeSync(this.descriptor, bytes, this.size - start, undefined, this.size);
    });
  }

  /** A pipe keeps the header that it was first sent. */
  rewriteHeader(header: Uint8Array): void {
    if (this.draft) attempt('write', this.path, () => fs.writeSync(this.descriptor, header, 0, header.length, 0));
  }

  /** Gives the draft the file's name. Whatever is written later is added there. */
  publish(): void {
    const { draft, path } = this;
    if (draft === undefined) return;
    attempt('write', path, () => {
      if (filesInUse.has(identityOf(path) ?? '')) throw new Error('the program has used it as a file of its own');
      fs.fsyncSync(this.descriptor);
      rename(draft, realPathOf(path));
    });
    drafts.delete(draft);
    this.draft = undefined;
  }

  close(): void {
    this.write('');
    this.publish();
    attempt('write', this.path, () => fs.closeSync(this.descriptor));
  }
}

export function writeOutput(path: string, content: Uint8Array | string): void {
  const file = new OutputFile(path);
  file.write(content);
  file.close();
}
