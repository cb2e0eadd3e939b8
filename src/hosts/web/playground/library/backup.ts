/** Programs as a zip file: a folder of plain files for each, and a list from which Open brings them back. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { catchInputError, InputError } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { unpack } from '#hosts/web/contents.ts';
import { fileOf, parseDraft, textFileOf, type Draft } from '../draft.ts';
import type { Program } from './program.ts';

const LIST = 'typein-programs.json';
const VERSION = 1;
export const LARGEST_BACKUP_MB = 256;

const asFileName = (name: string): string => name.replace(/[\\/:*?"<>|\p{Cc}]|^\.+|^$/gu, '_');

/** Text that cannot go back on its tape is still worth having. */
export const downloadOf = (draft: Draft): ProgramFile => catchInputError(() => fileOf(draft)) ?? textFileOf(draft);

export function backupOf(programs: readonly Program[]): Uint8Array {
  const entries = new Map([[LIST, strToU8(JSON.stringify({ version: VERSION, programs }))]] as [string, Uint8Array][]);
  programs.forEach((program, index) => {
    const { name, bytes } = downloadOf(program);
    const folder = `${index + 1} ${asFileName(program.name)}`;
    entries.set(`${folder}/${asFileName(name)}`, bytes);
    for (const file of program.files.map(unpack))
      entries.set(`${folder}/disk/${file.name.replace(/[^/]+/g, asFileName)}`, file.bytes);
  });
  return zipSync(Object.fromEntries(entries));
}

export const isZip = ({ name }: Pick<ProgramFile, 'name'>): boolean => /\.zip$/i.test(name);

/** A backup's list is its first entry, whose name follows a header of 30 bytes. */
export const isBackup = ({ bytes }: ProgramFile): boolean => strFromU8(bytes.subarray(30, 30 + LIST.length)) === LIST;

/** @throws InputError for any other zip file. */
export function readBackup({ name, bytes }: ProgramFile): Draft[] {
  try {
    const entries = unzipSync(bytes, {
      filter: (entry) => entry.name === LIST && entry.originalSize <= LARGEST_BACKUP_MB * 2 ** 20,
    });
    const { version, programs } = JSON.parse(strFromU8(entries[LIST])) as { version: number; programs: unknown[] };
    if (version <= VERSION) return programs.map(parseDraft);
  } catch {
    throw new InputError(`${name} is not one of this page's downloads, or is damaged: unzip it, and open its files`);
  }
  throw new InputError(`${name} was made by a later typein than this page`);
}
