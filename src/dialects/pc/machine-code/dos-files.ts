/**
 * DOS's files and folders (21h), on the same drive as BASIC's own and under the same rules. Left out: file control
 * blocks, attributes and dates, which read as those of a file that was written just now, and BASIC's own handles.
 */
import { bytesToString, stringToBytes, toMachine } from '#base/charset.ts';
import type { DiskEntry } from '#base/disk.ts';
import { BasicError, fail, outcomeOf } from '#base/errors.ts';
import { bytesOfWord, signed } from '#base/words.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { codeOf, FILE_ACCESS_ERROR, FILE_NOT_FOUND, PATH_NOT_FOUND } from '../basic/errors.ts';
import { DOTS, type Drive, type Handle, type Purpose } from '../dos/drive.ts';
import { shortName } from '../dos/names.ts';
import { addressOf, readBytes, writeBytes } from '../hardware/bus.ts';
import type { FarPointer } from '../hardware/vectors.ts';
import { print, PROGRAM_PREFIX } from './dos-services.ts';
import { give, readText, type Functions, type Named, type Parts, type Service } from './service.ts';

/** DOS's own codes. */
const [NO_FILE, NO_PATH, TOO_MANY_FILES, DENIED, BAD_HANDLE, NO_MORE_FILES, ALREADY_THERE] = [2, 3, 4, 5, 6, 18, 80];
const CODES = new Map([
  [codeOf(FILE_NOT_FOUND), NO_FILE],
  [codeOf(PATH_NOT_FOUND), NO_PATH],
]);

/** The first five are the console, a serial port and the printer. */
const [PRINTER, FIRST_HANDLE, HANDLES] = [4, 5, 20];
const [VOLUME_LABEL, FOLDER, ARCHIVE] = [0x08, 0x10, 0x20];
/** Where a search puts what it finds, after DOS's own notes, in the disk transfer area. */
const FOUND_OFFSET = 21;
const LONGEST_PATH = 128;
/** In an XT's microseconds, from a hard disk; estimates. */
const [CALL_COST, BYTE_COST] = [5000, 4];

interface OpenFile {
  readonly handle: Handle;
  readonly mayRead: boolean;
  readonly mayWrite: boolean;
  position: number;
}

/** Gives DOS's code if it fails. */
type FileService = (registers: Named) => number | void;

const attributesOf = ({ isFolder }: DiskEntry): number => (isFolder ? FOLDER : ARCHIVE);

export class DosFiles {
  private readonly opened = new Map<number, OpenFile>();
  private transferArea: FarPointer = { segment: PROGRAM_PREFIX, offset: 0x80 };
  /** What is still to be found, by the address of each search's transfer area. */
  private readonly searches = new Map<number, DiskEntry[]>();
  private lastError = 0;

  constructor(private readonly parts: Parts) {}

  readonly functions: Functions = {
    0x1a: ({ ds, dx }) => void (this.transferArea = { segment: ds, offset: dx }),
    0x2f: (registers) => give(registers, { es: this.transferArea.segment, bx: this.transferArea.offset }),
    0x39: this.failing((registers) => this.drive.makeFolder(this.nameIn(registers))),
    0x3a: this.failing((registers) => this.drive.removeFolder(this.nameIn(registers))),
    0x3b: this.failing((registers) => void (this.drive.folder = this.drive.folderNamed(this.nameIn(registers)))),
    0x3c: this.failing((registers) => this.open(registers, 'replace')),
    0x3d: this.failing((registers) => this.open(registers, (registers.al & 3) === 0 ? 'read' : 'change')),
    0x3e: this.failing(({ bx }) => (bx < FIRST_HANDLE ? undefined : this.close(bx))),
    0x3f: this.failing((registers) => this.read(registers)),
    0x40: this.failing((registers) => this.write(registers)),
    0x41: this.failing((registers) => this.remove(this.nameIn(registers))),
    0x42: this.failing((registers) => this.seek(registers)),
    0x43: this.failing((registers) => this.attributes(registers)),
    0x44: {
      0x00: this.failing((registers) => this.describe(registers)),
      // The drive is a fixed one, and is not on a network.
      0x08: this.failing((registers) => give(registers, { ax: 1 })),
      0x09: this.failing((registers) => give(registers, { dx: 0 })),
      0x0e: this.failing((registers) => give(registers, { al: 0 })),
    },
    0x47: this.failing((registers) => this.tellFolder(registers)),
    0x4e: this.failing((registers) => this.findFirst(registers)),
    0x4f: this.failing(() => this.findNext()),
    0x56: this.failing((registers) => {
      const path = this.drive.closedPathOf(this.nameIn(registers));
      this.drive.move(path, this.nameIn({ ds: registers.es, dx: registers.di }));
    }),
    0x57: this.failing((registers) => {
      const [cx, dx] = this.stamp;
      return this.opened.has(registers.bx) ? give(registers, registers.al === 0 ? { cx, dx } : {}) : BAD_HANDLE;
    }),
    0x59: (registers) => give(registers, { ax: this.lastError, bx: 0, ch: 0 }),
    0x5b: this.failing((registers) =>
      this.find(this.nameIn(registers)) ? ALREADY_THERE : this.open(registers, 'replace'),
    ),
    0x68: this.failing(({ bx }) => (this.opened.has(bx) ? undefined : BAD_HANDLE)),
    // This is how a DOS with no long names answers for them.
    0x71: (registers) => give(registers, { ax: 0x7100, cf: true }),
  };

  closeAll(): void {
    for (const number of this.opened.keys()) outcomeOf(() => this.close(number));
  }

  private get drive(): Drive {
    return this.parts.files.drive;
  }

  /** A failure sets the carry, and leaves its code in AX. BASIC's own errors become the nearest of DOS's. */
  private failing(serve: FileService): Service {
    return (registers) => {
      const outcome = outcomeOf(() => serve(registers));
      const code = outcome instanceof BasicError ? (CODES.get(codeOf(outcome.reason)) ?? DENIED) : outcome;
      this.parts.clock.cycles += CALL_COST;
      registers.cf = code !== undefined;
      if (code !== undefined) registers.ax = this.lastError = code;
    };
  }

  private nameIn({ ds, dx }: Pick<Named, 'ds' | 'dx'>): Bytes {
    return readText(this.parts.machine.bus, ds, dx, '\0', LONGEST_PATH) || fail(PATH_NOT_FOUND);
  }

  private find(name: Bytes): DiskEntry | undefined {
    return this.drive.find(this.drive.pathOf(name, 'read'));
  }

  private tellFolder({ ds, si }: Named): void {
    const { machine } = this.parts;
    const path = toMachine(this.drive.folder.split('/').map(shortName).join('\\'), machine.charset);
    writeBytes(machine.bus, ds, si, stringToBytes(`${path.slice(0, 63)}\0`));
  }

  private open(registers: Named, purpose: Purpose): number | void {
    const { drive } = this;
    const name = this.nameIn(registers);
    let number = FIRST_HANDLE;
    while (this.opened.has(number)) number++;
    if (number >= HANDLES) return TOO_MANY_FILES;
    const path = drive.pathOf(name, purpose);
    if (purpose !== 'replace' && !drive.find(path)) return NO_FILE;
    if (purpose === 'replace') drive.sharing.requireClosed(path);
    const handle = drive.open(path, purpose);
    const mayRead = purpose === 'replace' || (registers.al & 3) !== 1;
    this.opened.set(number, { handle, mayRead, mayWrite: purpose !== 'read', position: 0 });
    if (purpose === 'replace') handle.truncate(0);
    registers.ax = number;
  }

  private close(number: number): number | void {
    const file = this.opened.get(number);
    this.opened.delete(number);
    return file ? file.handle.close() : BAD_HANDLE;
  }

  private read(registers: Named): number | void {
    const { bx, cx, ds, dx } = registers;
    const file = this.opened.get(bx);
    if (!file?.mayRead) return file ? DENIED : BAD_HANDLE;
    const bytes = stringToBytes(file.handle.read(file.position, cx));
    writeBytes(this.parts.machine.bus, ds, dx, bytes);
    this.advance(registers, file, bytes.length);
  }

  /** Writing nothing cuts the file off at the position. */
  private write(registers: Named): number | void {
    const { bx, cx, ds, dx } = registers;
    const bytes = bytesToString(readBytes(this.parts.machine.bus, ds, dx, cx));
    if (bx === PRINTER) this.parts.environment.printer(bytes);
    else if (bx < FIRST_HANDLE) print(this.parts, bytes);
    if (bx < FIRST_HANDLE) return give(registers, { ax: cx });
    const file = this.opened.get(bx);
    if (!file?.mayWrite) return file ? DENIED : BAD_HANDLE;
    if (cx === 0) file.handle.truncate(file.position);
    else file.handle.write(file.position, bytes);
    this.advance(registers, file, cx);
  }

  private advance(registers: Named, file: OpenFile, count: number): void {
    file.position += registers.ax = count;
    this.parts.clock.cycles += count * BYTE_COST;
  }

  /** AL says whether CX:DX counts from the start, the position or the end. */
  private seek(registers: Named): number | void {
    const { al, bx, cx, dx } = registers;
    const file = this.opened.get(bx);
    if (!file) return BAD_HANDLE;
    const origin = al === 0 ? 0 : al === 1 ? file.position : file.handle.size;
    file.position = (origin + signed(cx) * 0x10000 + dx) >>> 0;
    give(registers, { ax: file.position, dx: file.position >>> 16 });
  }

  private remove(name: Bytes): void {
    const path = this.drive.closedPathOf(name);
    if (this.drive.find(path)?.isFolder) fail(FILE_ACCESS_ERROR);
    this.drive.remove(path);
  }

  private attributes(registers: Named): void {
    const entry = this.find(this.nameIn(registers)) ?? fail(FILE_NOT_FOUND);
    if (registers.al === 0) registers.cx = attributesOf(entry);
  }

  /** A device has the top bit of DL. A file has the number of its drive. */
  private describe(registers: Named): number | void {
    if (registers.bx < FIRST_HANDLE) return give(registers, { dx: 0x80d3 });
    return this.opened.has(registers.bx) ? give(registers, { dx: 2 }) : BAD_HANDLE;
  }

  private get searchKey(): number {
    return addressOf(this.transferArea.segment, this.transferArea.offset);
  }

  /** Folders are found only if CX asks for them. The disk has no label. */
  private findFirst(registers: Named): number | void {
    const { drive } = this;
    const [folder, pattern] = drive.split(this.nameIn(registers));
    const entries = [...(folder !== '' && pattern === '*.*' ? DOTS : []), ...drive.list(folder, pattern)];
    const { cx } = registers;
    const wanted = entries.filter(({ isFolder }) => cx !== VOLUME_LABEL && (!isFolder || cx & FOLDER));
    this.searches.set(this.searchKey, wanted);
    return this.findNext();
  }

  private findNext(): number | void {
    const { bus, charset } = this.parts.machine;
    const entry = this.searches.get(this.searchKey)?.shift();
    if (!entry) return NO_MORE_FILES;
    const name = toMachine(entry.name.startsWith('.') ? entry.name : shortName(entry.name), charset);
    const words = [...this.stamp, entry.size, entry.size >> 16].flatMap(bytesOfWord);
    const found = [attributesOf(entry), ...words, ...stringToBytes(name.padEnd(13, '\0'))];
    writeBytes(bus, this.transferArea.segment, this.transferArea.offset + FOUND_OFFSET, found);
  }

  /** The present time and date, packed as in a directory. */
  private get stamp(): [time: number, date: number] {
    const { date, time } = this.parts.calendar;
    const [hours, minutes, seconds] = time;
    return [(hours << 11) | (minutes << 5) | (seconds >> 1), ((date.year - 1980) << 9) | (date.month << 5) | date.day];
  }
}
