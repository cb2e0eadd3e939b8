/** An archive as a disk. It is never written: what programs save goes in a folder beside it, and lies over it. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { once } from 'es-toolkit';
import { DiskError, folderOf, pathIn, type Disk } from '#base/disk.ts';
import { caught, InputError } from '#base/errors.ts';
import type { Archive, ArchivedFile } from '#engine/archive.ts';
import { innerDisk, makeFolders } from '#session/inner-disk.ts';
import { LayeredDisk } from '#session/layered-disk.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { FolderDisk } from './folder-disk.ts';

const savedNameOf = (path: string): string => `${basename(path).replace(/[\\:\p{Cc}]/gu, '_')}.files`;

/** The folder for what is saved on the archive at `path`. @param dir The value of `--dir`. */
const savedFolderOf = (path: string, dir: string = dirname(path)): string => join(dir, savedNameOf(path));

function unlessUnreadable<Result>(path: string, act: () => Result): Result {
  const result = caught(DiskError, act);
  if (result instanceof DiskError) throw new InputError(`${path}: ${result.message}`);
  return result;
}

export function archiveDisk(
  path: string,
  archive: Archive,
  dir: string | undefined,
  notice: (message: string) => void,
): Disk {
  const sayWhere = once(() => notice(`${basename(path)} stays as it is: changes go in ${savedFolderOf(path, dir)}`));
  const saved = innerDisk(new FolderDisk(dir ?? dirname(path), notice), savedNameOf(path), sayWhere);
  return unlessUnreadable(path, () => {
    const original = new MemoryDisk();
    for (const { name, bytes, damage } of archive.files) {
      makeFolders(original, folderOf(name));
      if (!damage && !name.endsWith('/')) original.write(name, bytes);
    }
    return new LayeredDisk(original, saved);
  });
}

function filesUnder(disk: Disk, folder: string): ArchivedFile[] {
  return disk.list(folder).flatMap(({ name }) => {
    const path = pathIn(folder, name);
    const bytes = disk.read(path);
    return bytes ? { name: path, bytes } : filesUnder(disk, path);
  });
}

/** The archive as programs have left it. */
export function withSavedFiles(path: string, archive: Archive, dir: string | undefined): Archive {
  if (!existsSync(savedFolderOf(path, dir))) return archive;
  const disk = archiveDisk(path, archive, dir, () => {});
  return unlessUnreadable(path, () => {
    const damaged = archive.files.filter(({ name, damage }) => damage && !disk.find(name));
    return { ...archive, files: [...filesUnder(disk, ''), ...damaged] };
  });
}
