/** Sedoric's file names: a drive, up to nine letters and digits, and an extension of three, as in `A-MENU.COM`. */
import { fail } from '#base/errors.ts';
import { ERRORS } from './errors.ts';

const STEM = 9;
const EXTENSION = 3;
const USUAL_EXTENSION = 'COM';
const WRITTEN = /^(?:([A-D])-)?([A-Z\d?]{0,9}\*?)(?:\.([A-Z\d?]{0,3}\*?))?$/;

/** A file that Sedoric could have named. It does not see a folder's other files. */
export const isSedoricName = (name: string): boolean => /^[A-Z\d]{1,9}(?:\.[A-Z\d]{1,3})?$/i.test(name);

const filled = (part: string, length: number): string =>
  (part.endsWith('*') ? part.slice(0, -1).padEnd(length, '?') : part.padEnd(length)).slice(0, length);

/** As the directory has it and as messages show it: `MENU     .COM`. */
export function padded(name: string): string {
  const [stem, extension = ''] = name.toUpperCase().split('.');
  return `${filled(stem, STEM)}.${filled(extension, EXTENSION)}`;
}

const unpadded = (name: string): string => name.replace(/ |\. *$/g, '');

/** What a command was given, padded, with `?` where any letter will do. With no name, it stands for every file. */
export function patternOf(written: string): string {
  const match = WRITTEN.exec(written.replaceAll(' ', '').toUpperCase()) ?? fail(ERRORS.badName);
  const [drive = 'A', stem, extension] = [match.at(1), match[2], match.at(3)];
  if (drive !== 'A') fail(ERRORS.noSuchDrive);
  return padded(stem === '' ? `*.${extension ?? '*'}` : `${stem}.${extension ?? USUAL_EXTENSION}`);
}

export const hasWildcard = (pattern: string): boolean => pattern.includes('?');

/** The one file that a command was given. */
export function fileNameOf(written: string): string {
  const pattern = written.trim() === '' ? fail(ERRORS.badName) : patternOf(written);
  return hasWildcard(pattern) ? fail(ERRORS.wildcard) : unpadded(pattern);
}

export const matches = (pattern: string, name: string): boolean =>
  [...padded(name)].every((letter, index) => pattern[index] === '?' || pattern[index] === letter);

/** The new name that REN or COPY gives to a file. A wildcard keeps the old name's letter. */
export const renamed = (name: string, pattern: string): string =>
  unpadded(pattern.replace(/\?/g, (_, index: number) => padded(name)[index]));
