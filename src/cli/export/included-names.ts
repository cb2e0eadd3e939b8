/** What a file that `--include` names is called in the page. It never tells where the author keeps it. */
import paths, { type PlatformPath } from 'node:path';

/**
 * A file keeps its path from the program's folder. One from elsewhere goes beside the program.
 * @param named What `--include` says: the file itself, or a folder above it.
 */
export function includedName(file: string, named: string, folder: string, system: PlatformPath = paths): string {
  const way = system.relative(folder, named);
  // No relative path leads to another of Windows' drives.
  const isElsewhere = way.split(system.sep)[0] === '..' || system.isAbsolute(way);
  const root = isElsewhere ? system.dirname(system.resolve(named)) : folder;
  return system.relative(root, file).replaceAll(system.sep, '/');
}
