/**
 * The layout of the files that QuickBASIC 4.5 saved for "Fast Load": a header, a table of names, the p-code of the main
 * program, and that of each procedure. It was worked out by having QB.EXE save programs in both of its forms. What
 * only a running program needed, such as the links between blocks, is passed over.
 */
import { bytesToString } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import { wordIn } from '#base/words.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Bytes } from '#engine/program/line-store.ts';

const MARK = 0xfc;
/** The second byte is 0 for QuickBASIC 4, and higher for the BASICs that came after it. */
const LATER_BASICS: Readonly<Partial<Record<number, string>>> = { 1: 'BASIC PDS 7', 2: 'BASIC PDS 7' };
const NAMES_AT = 0x1c;
const IS_NUMBER = 2;
const FLAGS_AT = 0x13;
const HAS_TABS = 0x80;
/** After the p-code of each part stand eight words that only the editor used. */
const TRAILER_BYTES = 16;

export const isQuickBasicBinary = (bytes: Uint8Array): boolean =>
  bytes[0] === MARK && (bytes[1] === 0 || (bytes[1] in LATER_BASICS && bytes[2] === 1 && bytes[3] === 0));

/** Reads through some bytes, and never past their end. */
export class Cursor {
  at = 0;

  constructor(
    private readonly file: ProgramFile,
    private readonly bytes: Uint8Array = file.bytes,
  ) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  take(count: number): Uint8Array {
    if (count < 0 || count > this.left) this.refuse('it is cut short');
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  byte(): number {
    return this.take(1)[0];
  }

  word(): number {
    return this.byte() | (this.byte() << 8);
  }

  /** The next word, which is left to be read. */
  peek(): number {
    return wordIn(this.bytes, this.at);
  }

  view(count: number): DataView {
    return new DataView(Uint8Array.from(this.take(count)).buffer);
  }

  text(length: number = this.left): Bytes {
    return bytesToString(this.take(length));
  }

  part(length: number): Cursor {
    return new Cursor(this.file, this.take(length));
  }

  /** A length, that many bytes, and one more if it is odd. */
  counted(): Cursor {
    const length = this.word();
    const part = this.part(length);
    this.take(length % 2);
    return part;
  }

  refuse(reason: string): never {
    throw new InputError(`${this.file.name} is a damaged QuickBASIC 4.5 file: ${reason}`);
  }
}

/** The main program, or a procedure. */
export interface Section {
  /** Empty for the main program. */
  readonly name: Bytes;
  readonly isStatic: boolean;
  readonly code: Cursor;
}

export interface BinaryProgram {
  readonly sections: readonly Section[];
  /** Its text was indented with tabs. */
  readonly hasTabs: boolean;
  /** The name or line number that the p-code calls by its offset in the table. */
  readonly nameAt: (offset: number) => Bytes;
}

function nameIn(table: Cursor, offset: number): Bytes {
  // An entry starts with a link to the next of the same hash.
  table.at = offset + 2;
  const [flags, length] = table.take(2);
  return flags & IS_NUMBER ? String(table.word()) : table.text(length);
}

function readSection(file: Cursor, name: Bytes, isStatic: boolean): Section {
  const code = file.counted();
  file.take(TRAILER_BYTES);
  return { name, isStatic, code };
}

function readProcedure(file: Cursor): Section {
  file.byte();
  const name = file.text(file.word());
  const [, , attributes] = file.take(3);
  return readSection(file, name, attributes >= 0x80);
}

/** @throws InputError if the file is damaged, or is a later BASIC's. */
export function readBinary(program: ProgramFile): BinaryProgram {
  const later = LATER_BASICS[program.bytes[1]];
  if (later) {
    throw new InputError(
      `${program.name} is in the binary format of ${later}, which typein does not read: save it as text in QBX`,
    );
  }
  const file = new Cursor(program);
  file.take(NAMES_AT - 2);
  const names = file.part(file.word());
  const sections = [readSection(file, '', false)];
  // A disk or a modem may have padded the file.
  while (/[^\0\x1a]/.test(bytesToString(program.bytes.subarray(file.at, file.at + 3))))
    sections.push(readProcedure(file));
  return { sections, hasTabs: (program.bytes[FLAGS_AT] & HAS_TABS) !== 0, nameAt: (offset) => nameIn(names, offset) };
}
