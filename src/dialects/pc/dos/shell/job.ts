/** One of DOS's commands while it runs: its input, its output, and the files and devices that it can name. */
import { bytesToString } from '#base/charset.ts';
import { pathIn } from '#base/disk.ts';
import { Break, fail } from '#base/errors.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { waitForKey, type Task } from '#engine/runtime/task.ts';
import type { PcBasic } from '../../basic/basic.ts';
import { FILE_NOT_FOUND } from '../../basic/errors.ts';
import { deviceNamed, printerNamed } from '../../basic/files/devices.ts';
import { END_OF_FILE, textIn } from '../../basic/files/rules.ts';
import { CTRL_C } from '../../hardware/key-codes.ts';
import type { Drive, Purpose } from '../drive.ts';
import { hasWildcard } from '../names.ts';
import type { Command } from './command-line.ts';

/** For each byte that is copied: about 500 KB a second, at a guess. */
const COPYING_SECONDS = 2e-6;

export class Job {
  /** What it has printed, if that is to go into a file or a pipe. */
  output = '';
  readonly drive: Drive;

  /** @param input From a pipe or a file. Otherwise it is the keyboard. */
  constructor(
    readonly basic: PcBasic,
    readonly command: Command,
    public input: Bytes | undefined,
    private readonly isCaptured: boolean,
  ) {
    this.drive = basic.files.drive;
  }

  print(text: Bytes): void {
    if (this.isCaptured) this.output += text;
    else this.show(text);
  }

  printLine(text: Bytes = ''): void {
    this.print(`${text}\r\n`);
  }

  /** On the screen, wherever the output goes. */
  show(text: Bytes): void {
    const { console } = this.basic;
    text.split(/\r?\n/).forEach((line, index) => {
      if (index > 0) console.newLine();
      console.write(line);
    });
  }

  *readKey(): Task<Bytes> {
    const { input, basic } = this;
    this.input = input?.slice(1);
    const key = input?.charAt(0) ?? (yield* waitForKey(() => basic.machine.keys.take()));
    if (key === CTRL_C) throw new Break();
    return key;
  }

  /** ON ERROR never heard of a command's failure, so a lost folder is always stood in for. */
  pathOf(written: Bytes, purpose: Purpose): string {
    return this.drive.pathOf(written, purpose, undefined, false);
  }

  isFolder(written: Bytes): boolean {
    return !hasWildcard(written) && !this.drive.lost.isLost(`${written}\\`);
  }

  /** A pattern for all that is in a folder, if the name is a folder's. */
  inside(written: Bytes): Bytes {
    return this.isFolder(written) ? written.replace(/(?<![\\:])$/, '\\') + '*.*' : written;
  }

  /** The paths of the files that a name or a pattern means. There is at least one. */
  filesAt(written: Bytes): string[] {
    const { drive } = this;
    const matching = (folder: string, pattern: string): string[] =>
      drive.list(folder, pattern).map(({ name }) => pathIn(folder, name));
    const named = hasWildcard(written) ? matching(...drive.split(written)) : [this.pathOf(written, 'read')];
    const paths = named.filter((path) => drive.find(path)?.isFolder === false);
    return paths.length > 0 ? paths : fail(FILE_NOT_FOUND);
  }

  read(path: string): Bytes {
    const bytes = this.drive.read(path) ?? fail(FILE_NOT_FOUND);
    this.basic.clock.cycles += Math.ceil(this.basic.clock.cyclesIn(bytes.length * COPYING_SECONDS));
    return bytesToString(bytes);
  }

  /** Says whether the name was a device's. */
  sendToDevice(written: Bytes, bytes: Bytes): boolean {
    const device = deviceNamed(written);
    if (device === 'CON') this.show(textIn(bytes));
    else if (device) printerNamed(this.basic.files.printers, device)?.write(bytes, Infinity);
    return device !== undefined;
  }

  /** The new text goes over a final Ctrl-Z. */
  append(path: string, bytes: Bytes): void {
    this.drive.sharing.requireClosed(path);
    const file = this.drive.open(path, 'change');
    try {
      file.exclusively(() => {
        const last = Math.max(0, file.size - 1);
        file.write(file.read(last, 1) === END_OF_FILE ? last : file.size, bytes);
      });
    } finally {
      file.close();
    }
  }
}
