import { DiskError, folderOf, pathIn, type Disk } from '#base/disk.ts';

/** Makes a folder, and those that lead to it, unless they are there. */
export function makeFolders(disk: Disk, folder: string): void {
  if (folder === '' || disk.find(folder)?.isFolder) return;
  makeFolders(disk, folderOf(folder));
  if (disk.find(folder)) throw new DiskError(`cannot make the folder ${folder}: a file has that name`);
  disk.makeFolder(folder);
}

/**
 * One folder of a disk, as a disk of its own. The folder is not made until something is written.
 * @param onWrite Called before each change.
 */
export function innerDisk(outer: Disk, root: string, onWrite?: () => void): Disk {
  const outerPath = (path: string): string => (path === '' ? root : pathIn(root, path));
  const pathToChange = (path: string): string => {
    makeFolders(outer, root);
    onWrite?.();
    return outerPath(path);
  };
  return {
    find: (path) => outer.find(outerPath(path)),
    list: (folder) => (outer.find(outerPath(folder))?.isFolder ? outer.list(outerPath(folder)) : []),
    read: (path) => outer.read(outerPath(path)),
    keepCopy: outer.keepCopy?.bind(outer),
    write: (path, bytes) => outer.write(pathToChange(path), bytes),
    open: (path, forWriting) => outer.open(forWriting ? pathToChange(path) : outerPath(path), forWriting),
    makeFolder: (path) => outer.makeFolder(pathToChange(path)),
    remove: (path) => outer.remove(pathToChange(path)),
    rename: (path, newPath) => outer.rename(outerPath(path), pathToChange(newPath)),
  };
}
