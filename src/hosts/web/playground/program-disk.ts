/** The open program's disk, to and from the form in which it is kept. */
import { noop } from 'es-toolkit';
import { pathIn } from '#base/disk.ts';
import { fromBase64, toBase64, type PackedFile } from '../contents.ts';
import { WatchedDisk } from '../player/watched-disk.ts';
import { byName } from './library/program.ts';

export class ProgramDisk extends WatchedDisk {
  constructor(onChange: () => void = noop) {
    super({ read: noop, changed: onChange, settled: noop });
  }

  /** A folder's path ends in a slash. */
  pack(folder: string = ''): PackedFile[] {
    const files = this.list(folder).flatMap(({ name }) => {
      const path = pathIn(folder, name);
      const content = this.contentAt(path);
      if (content instanceof Uint8Array) return { name: path, base64: toBase64(content) };
      return [{ name: `${path}/`, base64: '' }, ...this.pack(path)];
    });
    return files.sort(byName);
  }

  /** Makes it hold just these, which does not count as a change. */
  hold(files: readonly PackedFile[]): void {
    const wanted = new Set(files.map(({ name }) => name));
    for (const { name } of this.pack()) if (!wanted.has(name)) this.put(name.replace(/\/$/, ''), 'nothing');
    for (const { name, base64 } of files)
      this.put(name.replace(/\/$/, ''), name.endsWith('/') ? 'folder' : fromBase64(base64));
  }
}
