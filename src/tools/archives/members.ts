/** Which program of an archive is meant, and what is then on its disk. */
import { folderOf, nameOf } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import type { Archive, ArchivedFile } from '#engine/archive.ts';
import { isProgram } from '../recognise.ts';

const isFile = ({ name }: ArchivedFile): boolean => !name.endsWith('/');

const withoutExtension = (path: string): string => path.replace(/\.[^./]*$/, '');

/** The ways to name a member, from the fullest to the shortest. */
const SPELLINGS = [
  (path: string): string => path,
  nameOf,
  withoutExtension,
  (path: string): string => withoutExtension(nameOf(path)),
];

export const namesOf = (files: readonly ArchivedFile[]): string[] => files.filter(isFile).map(({ name }) => name);

export function programsOf(archive: Archive): ArchivedFile[] {
  return archive.files.filter((file) => isFile(file) && !file.damage && (archive.isProgram ?? isProgram)(file));
}

/**
 * The member of this name, in any case. Its folder and its extension may be left out.
 * @throws InputError unless there is just one, and it is whole.
 */
export function memberNamed(archive: Archive, archiveName: string, name: string): ArchivedFile {
  const wanted = name.replaceAll('\\', '/').toUpperCase();
  const files = archive.files.filter(isFile);
  const matches = SPELLINGS.map((spell) => files.filter((file) => spell(file.name).toUpperCase() === wanted));
  const found = matches.find(({ length }) => length > 0);
  if (!found) throw new InputError(`${archiveName} has no ${name}: typein list prints the names of what it has`);
  const programs = programsOf({ ...archive, files: found });
  const [member, another] = programs.length > 0 ? programs : found;
  if (another) throw new InputError(`${name} could be any of these in ${archiveName}: ${namesOf(found).join(', ')}`);
  if (member.damage) throw new InputError(`cannot read ${member.name} in ${archiveName}: ${member.damage}`);
  return member;
}

/**
 * The program that starts by itself, or else all that there are to choose from.
 * @throws InputError when there is none.
 */
export function candidatesIn(archive: Archive, archiveName: string): ArchivedFile[] {
  const starter = archive.files.find(({ name }) => name.toUpperCase() === archive.starter?.toUpperCase());
  const programs = starter ? [memberNamed(archive, archiveName, starter.name)] : programsOf(archive);
  if (programs.length > 0) return programs;
  const damaged = archive.files.find(({ damage }) => damage);
  const cause = damaged ? `, and ${damaged.name} cannot be read: ${damaged.damage}` : '';
  throw new InputError(`${archiveName} has no program in it${cause}`);
}

/** A member's disk is its folder, as any program's is. The names are paths from there. */
export function filesBeside(member: string, { files }: Archive): ArchivedFile[] {
  const folder = folderOf(member) && `${folderOf(member).toUpperCase()}/`;
  return files
    .filter(({ name, damage }) => !damage && name.length > folder.length && name.toUpperCase().startsWith(folder))
    .map(({ name, bytes }) => ({ name: name.slice(folder.length), bytes }));
}
