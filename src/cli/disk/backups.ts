/** Copies of the user's files, made before a program changes them. */
import { copyFileSync, existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { identityOf } from '../files.ts';

export class Backups {
  /** Files that this run made, or that have their copy, by `identityOf`. A missing file needs none. */
  private readonly safe = new Set<string | undefined>([undefined]);
  private folder: string | undefined;
  private hasSaid = false;

  constructor(
    private readonly root: string,
    private readonly notice: (message: string) => void,
  ) {}

  /** Call before a file is changed or removed. It throws if no copy can be made. */
  keep(hostPath: string): void {
    if (this.safe.has(identityOf(hostPath))) return;
    const name = relative(this.root, hostPath);
    copyFileSync(hostPath, this.placeFor(name));
    this.exempt(hostPath);
    if (!this.hasSaid)
      this.notice(`the old ${name} is kept in ${this.folder}, with any other file that this run changes`);
    this.hasSaid = true;
  }

  /** A path among the backups that no file has. */
  placeFor(name: string): string {
    this.folder ??= mkdtempSync(join(tmpdir(), 'typein-'));
    let copy = join(this.folder, name);
    while (existsSync(copy)) copy += '~';
    mkdirSync(dirname(copy), { recursive: true });
    return copy;
  }

  exempt(hostPath: string): void {
    this.safe.add(identityOf(hostPath));
  }
}
