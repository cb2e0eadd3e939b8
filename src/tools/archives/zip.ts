/**
 * A zip of a program's folder. It is unpacked into memory, a little at a time, so that one which lies about its size is
 * stopped at the limit. Of the ways to pack a file, only storing and deflating are read.
 */
import { gzipSync, Unzip, UnzipInflate, unzipSync, type UnzipFile } from 'fflate';
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { FREE_MB } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import { isProgramName } from '#dialects/index.ts';
import type { Archive, ArchivedFile } from '#engine/archive.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { isProgram } from '../recognise.ts';

const LARGEST_UNPACKED_MB = FREE_MB;
const MOST_FILES = 10_000;
const LONGEST_PATH = 255;
/** Deflating shrinks at most a thousandfold, so one step gives at most 16 MB. */
const STEP_BYTES = 16384;
const READABLE_METHODS = [0, 8];
/** An entry of the zip's directory, with its flags and its checksum. The library passes over both. */
const DIRECTORY_ENTRY = /PK\x01\x02.{4}(.).{7}(.{4})/gs;
const HAS_PASSWORD = 1;
/** What a Mac adds to a folder. */
const CLUTTER = /(?:^|\/)(?:__MACOSX\/|\.DS_Store$)/;

interface Entry {
  readonly name: string;
  readonly parts: Uint8Array[];
  damage?: string;
}

/** A gzip file ends with the same checksum, and then its length. */
const checksumOf = (bytes: Uint8Array): string => bytesToString(gzipSync(bytes, { level: 0 }).subarray(-8, -4));

/** The library reads a name as Latin-1 unless it is marked as UTF-8, which many zips leave unsaid. */
function decoded(name: string): string {
  const asUtf8 = /[^\0-\xff]/.test(name) ? name : new TextDecoder().decode(stringToBytes(name));
  return (asUtf8.includes('\ufffd') ? name : asUtf8).normalize();
}

/** Whatever would lead out of the zip is taken off a name. */
function pathOf(name: string): string {
  const written = decoded(name)
    .replaceAll('\\', '/')
    .replace(/^[A-Z]:/i, '');
  const names = written.split('/').filter((each) => !/^\.{0,2}$/.test(each));
  return names.join('/').replace(/[:\p{Cc}]/gu, '_') + (written.endsWith('/') ? '/' : '');
}

class Unpacker {
  readonly entries: Entry[] = [];
  private bytes = 0;

  constructor(private readonly zip: ProgramFile) {}

  /** The directory comes first, since it can refuse a zip at once. */
  unpack(): void {
    let [files, declared] = [0, 0];
    unzipSync(this.zip.bytes, {
      filter: ({ originalSize }) => {
        this.checkLimits(++files, (declared += originalSize));
        return false;
      },
    });
    const stream = new Unzip((file) => this.take(file));
    stream.register(UnzipInflate);
    const { bytes } = this.zip;
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
      this.checkLimits(this.entries.length, this.bytes);
    }
    if (this.entries.length < files) throw new Error('some files are missing');
  }

  private take(file: UnzipFile): void {
    const entry: Entry = { name: pathOf(file.name), parts: [] };
    this.entries.push(entry);
    if (entry.name.length > LONGEST_PATH)
      throw new InputError(`${this.zip.name} has a name of over ${LONGEST_PATH} letters`);
    file.ondata = (problem, part): void => {
      if (problem) return void (entry.damage = 'it is damaged');
      entry.parts.push(part);
      this.bytes += part.length;
    };
    if (READABLE_METHODS.includes(file.compression)) file.start();
    else entry.damage = 'it is packed in a way that typein does not read, so unzip it first';
  }

  private checkLimits(files: number, bytes: number): void {
    const { name } = this.zip;
    if (files > MOST_FILES) throw new InputError(`${name} is too large: it has over ${MOST_FILES} files`);
    if (bytes > LARGEST_UNPACKED_MB * 2 ** 20)
      throw new InputError(`${name} is too large: unpacked, it is over ${LARGEST_UNPACKED_MB} MB`);
  }
}

function entriesOf(zip: ProgramFile): Entry[] {
  const unpacker = new Unpacker(zip);
  try {
    unpacker.unpack();
  } catch (problem) {
    throw problem instanceof InputError ? problem : new InputError(`${zip.name} is a damaged zip, or is cut short`);
  }
  return unpacker.entries.filter(({ name }) => !/^\/?$/.test(name) && !CLUTTER.test(name));
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) whole.set(part, (at += part.length) - part.length);
  return whole;
}

export function readArchive(zip: ProgramFile): Archive {
  const directory = [...bytesToString(zip.bytes).matchAll(DIRECTORY_ENTRY)];
  const checksums = new Set(directory.map(([, , checksum]) => checksum));
  const isLocked = directory.some(([, flags]) => flags.charCodeAt(0) & HAS_PASSWORD);
  const files = entriesOf(zip).map(({ name, parts, damage }): ArchivedFile => {
    const bytes = joined(parts);
    if (!damage && checksums.has(checksumOf(bytes))) return { name, bytes };
    return {
      name,
      bytes: new Uint8Array(),
      damage: isLocked ? 'it needs a password, so unzip it first' : (damage ?? 'it is damaged'),
    };
  });
  // Beside a file that is named as a program, a README that quotes some BASIC is not one.
  const hasNamedProgram = files.some(({ name }) => isProgramName(name));
  return { files, isProgram: (file) => (!hasNamedProgram || isProgramName(file.name)) && isProgram(file) };
}
