/** Windows' shells leave `*` and `?` for the program to expand. As in DOS, they count only in a path's last name. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import { attempt, isFolder } from './files.ts';

/** In any letter case, and without hidden files. A path that matches nothing is kept, so that a message can name it. */
function expand(path: string): string[] {
  const [folder, name] = [dirname(path), basename(path)];
  if (!/[*?]/.test(name) || existsSync(path) || !isFolder(folder)) return [path];
  const source = escapeRegExp(name.replace(/\*+/g, '*')).replaceAll('\\*', '.*').replaceAll('\\?', '.');
  const pattern = new RegExp(`^(?!\\.)${source}$`, 'is');
  const names = attempt('read', folder, () => readdirSync(folder)).filter((each) => pattern.test(each));
  return names.length > 0 ? names.sort().map((each) => join(folder, each)) : [path];
}

export const expandWildcards = (paths: readonly string[]): string[] => paths.flatMap(expand);
