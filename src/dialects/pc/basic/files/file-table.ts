import { bytesToString, toMachine } from '#base/charset.ts';
import { LARGEST_FILE_MB } from '#base/disk.ts';
import { fail, outcomeOf, type ErrorText } from '#base/errors.ts';
import { Drive, type Handle, type Purpose } from '#dialects/pc/dos/drive.ts';
import type { Claim, Share } from '#dialects/pc/dos/sharing.ts';
import { decode, DOS_TEXT, formOf, HEAD_BYTES, looksLikeUtf8 } from '#dialects/pc/dos/text-forms.ts';
import type { PcOptions } from '#dialects/pc/options.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { PcBasic } from '../basic.ts';
import { BAD_FILE_MODE, BAD_FILE_NUMBER, FILE_ALREADY_OPEN, FILE_NOT_FOUND, TOO_MANY_FILES } from '../errors.ts';
import { hasRecords, type Channel } from './channel.ts';
import { deviceNamed, openDevice, type Devices } from './devices.ts';
import { Fields } from './fields.ts';
import { InputFile } from './input-file.ts';
import { OutputFile } from './output-file.ts';
import { Printer } from './printer.ts';
import { RandomFile, type RecordHandle } from './random-file.ts';
import { textIn } from './rules.ts';

const PRINTERS = 3;
const USUAL_RECORD_LENGTH = 128;
const LONGEST_RECORD = 32767;

/** NUL takes records like any file, and keeps none. */
const NOTHING: RecordHandle = { size: 0, read: () => '', write() {}, close() {} };

const purposeOf = ({ mode, access }: Claim): Purpose =>
  mode === 'OUTPUT' ? 'replace' : mode === 'INPUT' || access === 'READ' ? 'read' : 'change';

/** The files that a program has open, by number. */
export class FileTable implements Part {
  readonly drive: Drive;
  readonly printers: readonly Printer[];
  readonly fields = new Fields();
  private readonly opened = new Map<number, { readonly channel: Channel; readonly share?: Share }>();
  private keepsOpen = false;

  constructor(
    private readonly parts: Pick<PcBasic, 'environment' | 'machine' | 'traits' | 'console' | 'errorTrap' | 'toUnicode'>,
  ) {
    this.drive = new Drive(parts);
    this.printers = Array.from({ length: PRINTERS }, () => new Printer((bytes) => parts.environment.printer(bytes)));
  }

  get highestNumber(): number {
    return (this.parts.environment.options as PcOptions).files ?? this.parts.traits.files.files;
  }

  get longestRecord(): number {
    return (this.parts.environment.options as PcOptions).recordLength ?? this.parts.traits.files.recordLength;
  }

  /** The lowest number that is not in use. */
  get freeNumber(): number {
    let number = 1;
    while (this.opened.has(number)) number++;
    return number > this.highestNumber ? fail(TOO_MANY_FILES) : number;
  }

  get(number: number, ifNotOpen: ErrorText = BAD_FILE_NUMBER): Channel {
    return this.opened.get(number)?.channel ?? fail(number === 0 ? BAD_FILE_NUMBER : ifNotOpen);
  }

  isOpen(number: number): boolean {
    return this.opened.has(number);
  }

  /** For GET, PUT and FIELD. */
  getRandom(number: number, ifNotOpen?: ErrorText): RandomFile {
    const channel = this.get(number, ifNotOpen);
    return channel instanceof RandomFile ? channel : fail(BAD_FILE_MODE);
  }

  /** Undefined for a device. */
  shareOf(number: number): Share | undefined {
    return (this.opened.get(number) ?? fail(BAD_FILE_NUMBER)).share;
  }

  open(number: number, name: Bytes, claim: Claim, wantedLength: number | undefined): void {
    const recordLength = wantedLength ?? USUAL_RECORD_LENGTH;
    this.checkLimits(number, claim, wantedLength);
    if (name === '') fail(BAD_FILE_NUMBER);
    if (this.opened.has(number)) fail(FILE_ALREADY_OPEN);
    const device = deviceNamed(name);
    // Opening NUL in a folder was the way to ask whether the folder was there.
    if (device === 'NUL' && !/^\\DEV\\/i.test(name)) this.drive.split(name);
    const { sharing } = this.drive;
    if (device === 'NUL' && hasRecords(claim.mode)) {
      const channel = this.openRecords(number, NOTHING, sharing.grant('NUL', claim), recordLength);
      this.opened.set(number, { channel });
    } else if (device) this.opened.set(number, { channel: openDevice(this.devices, device, claim.mode) });
    else {
      const share = sharing.grant(this.pathOf(name, purposeOf(claim)), claim);
      this.opened.set(number, { share, channel: this.openFile(number, share, recordLength) });
      sharing.shares.add(share);
    }
  }

  /** A name with no extension gets the one that is given. */
  pathOf(name: Bytes, purpose: Purpose, extension?: string): string {
    if (/^ *$|\0/.test(name)) fail(BAD_FILE_NUMBER);
    const device = deviceNamed(name);
    if (!device) return this.drive.pathOf(name, purpose, extension);
    openDevice(this.devices, device, 'INPUT');
    return fail(BAD_FILE_MODE);
  }

  /** For BLOAD and the like. A name with no extension gets .BAS. */
  readWhole(name: Bytes): Uint8Array {
    return this.drive.read(this.pathOf(name, 'read', 'BAS')) ?? fail(FILE_NOT_FOUND);
  }

  /** For SAVE, LIST and BSAVE. A name with no extension gets .BAS. */
  writeWhole(name: Bytes, bytes: Uint8Array): void {
    const device = deviceNamed(name);
    if (!device) return this.drive.write(this.pathOf(name, 'replace', 'BAS'), bytes);
    const { output } = openDevice(this.devices, device, 'OUTPUT');
    for (const line of textIn(bytesToString(bytes)).split('\r\n').slice(0, -1)) {
      output.write(line);
      output.newLine();
    }
  }

  closeFile(number: number): void {
    const { channel, share } = this.opened.get(number) ?? {};
    this.opened.delete(number);
    if (share) this.drive.sharing.shares.delete(share);
    if (channel && !this.parts.traits.files.keepsFields) this.fields.release(number);
    channel?.close();
  }

  closeAll(): void {
    for (const number of this.opened.keys()) this.closeFile(number);
  }

  end(): void {
    this.closeAll();
  }

  clear(): void {
    this.fields.clear();
    if (!this.keepsOpen) this.closeAll();
  }

  /** For CHAIN and `LOAD ,R`, which clear all but the files. */
  keepingOpen(act: () => void): void {
    const before = this.keepsOpen;
    this.keepsOpen = true;
    try {
      act();
    } finally {
      this.keepsOpen = before;
    }
  }

  /** No program is left to hear of an error, so the drive reports it as a failed write. */
  close(): void {
    this.parts.errorTrap.clear();
    for (const number of this.opened.keys()) outcomeOf(() => this.closeFile(number));
  }

  private get devices(): Devices {
    return { ...this.parts, printers: this.printers };
  }

  private checkLimits(number: number, { mode }: Claim, recordLength: number = 1): void {
    const { environment } = this.parts;
    if (recordLength < 1) fail('illegalQuantity');
    if (number > this.highestNumber) {
      environment.notice(`file numbers go up to ${this.highestNumber}: --files ${number} allows this one`);
    }
    if (number < 1 || number > this.highestNumber) fail(BAD_FILE_NUMBER);
    const longest = mode === 'RANDOM' ? this.longestRecord : LONGEST_RECORD;
    if (recordLength > longest) {
      environment.notice(`a record may have ${longest} bytes: --record-length ${recordLength} allows this one`);
      fail('illegalQuantity');
    }
  }

  private openFile(number: number, share: Share, recordLength: number): Channel {
    const { path, claim } = share;
    const { mode } = claim;
    const handle = this.drive.open(path, purposeOf(claim));
    if (mode === 'INPUT') return this.openText(handle, path);
    if (mode === 'OUTPUT' || mode === 'APPEND') {
      const form = this.drive.hasMade(path) ? DOS_TEXT : formOf(handle.read(0, HEAD_BYTES), false);
      return new OutputFile(mode, handle, this.parts.traits.files, form, this.parts.machine.codePage);
    }
    return this.openRecords(number, handle, share, recordLength);
  }

  private openRecords(number: number, handle: RecordHandle, share: Share, recordLength: number): Channel {
    const length = share.claim.mode === 'BINARY' ? 1 : recordLength;
    return new RandomFile(handle, share, this.fields.recordOf(number), length, this.parts.traits.files.rewindsRecord);
  }

  private openText(handle: Handle, path: string): InputFile {
    const { drive } = this;
    const head = handle.read(0, HEAD_BYTES);
    const { encoding, lfEndsLine } = formOf(head, drive.hasMade(path));
    if (!encoding) {
      if (!drive.hasMade(path) && looksLikeUtf8(head))
        drive.noticeOnce(`${path} is read in the PC's code page: if it is UTF-8, save it with a byte order mark`);
      return new InputFile(handle, lfEndsLine);
    }
    if (handle.size > LARGEST_FILE_MB * 2 ** 20) {
      handle.close();
      fail('outOfMemory');
    }
    const unicode = decode(handle.read(0, handle.size), encoding).normalize();
    const text = toMachine(unicode, this.parts.machine.codePage, () => {
      drive.noticeOnce(`${path} has characters that the PC's code page lacks, and they read as ?`);
      return '?';
    });
    return new InputFile(handle, lfEndsLine, text);
  }
}
