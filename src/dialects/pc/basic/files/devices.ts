/** The names that OPEN takes for the screen, the keyboard and the printers. */
import { Break, fail } from '#base/errors.ts';
import { CTRL_C } from '#dialects/pc/hardware/key-codes.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { waitForKey, type Task } from '#engine/runtime/task.ts';
import type { PcBasic } from '../basic.ts';
import type { Console } from '../console.ts';
import { BAD_FILE_MODE, BAD_FILE_NUMBER, DEVICE_UNAVAILABLE } from '../errors.ts';
import type { OutputDevice } from '../output.ts';
import type { SoftKeys } from '../soft-keys.ts';
import { Channel, type Mode } from './channel.ts';
import type { FileTable } from './file-table.ts';
import { OutputChannel } from './output-channel.ts';
import type { Printer } from './printer.ts';
import { END_OF_FILE } from './rules.ts';
import type { TextSource } from './text-source.ts';

/** DOS's own names for devices, which need no colon. */
const DOS_NAMES: Readonly<Partial<Record<string, string>>> = {
  NUL: 'NUL',
  CON: 'CON',
  PRN: 'LPT1',
  AUX: 'COM1',
  ...Object.fromEntries(['LPT1', 'LPT2', 'LPT3', 'COM1', 'COM2'].map((name) => [name, name])),
};

/** Shares its device's column, but has a width of its own. */
abstract class DeviceFile<Device extends OutputDevice> extends Channel implements OutputDevice {
  constructor(
    mode: Mode,
    protected readonly device: Device,
  ) {
    super(mode);
    this.width = device.width;
  }

  override get output(): OutputDevice {
    return this;
  }

  get column(): number {
    return this.device.column;
  }

  abstract write(text: Bytes): void;

  newLine(): void {
    this.device.newLine();
  }
}

class ScreenFile extends DeviceFile<OutputDevice> {
  /** A line that is wider than the screen loses what is past the edge. This counts it, and the last column. */
  private pastEdge = 0;

  override get column(): number {
    return this.pastEdge > 0 ? this.device.width + this.pastEdge : this.device.column;
  }

  write(text: Bytes): void {
    const { device } = this;
    const isTooWide = this.width > device.width && this.width !== Infinity;
    for (const character of text) {
      if (character < ' ') this.pastEdge = 0;
      else if (this.column > Math.max(1, this.width)) this.newLine();
      const isAtEdge = isTooWide && character >= ' ' && this.column >= device.width;
      if (this.pastEdge === 0) device.write(character);
      if (isAtEdge) this.pastEdge++;
    }
  }

  override newLine(): void {
    if (this.pastEdge > 0) this.device.write('\r');
    else super.newLine();
    this.pastEdge = 0;
  }
}

/** CONS: went through DOS, which showed the codes that BASIC's own screen obeys. */
class DosScreenFile extends DeviceFile<Console> {
  write(text: Bytes): void {
    for (const character of text) {
      if (/[\x0b\x0c\x1c-\x1f]/.test(character)) this.device.show(character);
      else this.device.write(character);
    }
  }
}

class PrinterFile extends DeviceFile<Printer> {
  write(text: Bytes): void {
    this.device.write(text, this.width);
  }
}

/** Keys as text, with no echo. */
export class KeyboardFile extends Channel implements TextSource {
  private typed: Bytes = '';

  constructor(private readonly keys: SoftKeys) {
    super('INPUT');
  }

  override get input(): TextSource {
    return this;
  }

  override get isAtEnd(): boolean {
    return this.peek() === END_OF_FILE;
  }

  override get location(): number {
    return this.typed.length;
  }

  override get length(): number {
    return 1;
  }

  /** A cursor key gives only the zero of its two bytes. */
  *gather(isEnough: (typed: Bytes) => boolean): Task {
    const { keys } = this;
    while (!isEnough(this.typed)) {
      const key = yield* waitForKey(() => keys.take());
      if (key === CTRL_C) throw new Break();
      this.typed += key[0];
    }
  }

  peek(): Bytes {
    return this.typed.charAt(0);
  }

  take(): Bytes {
    const character = this.peek();
    this.typed = this.typed.slice(1);
    return character;
  }
}

class NullFile extends OutputChannel {
  override get input(): TextSource {
    return { peek: () => '', take: () => '' };
  }

  override get isAtEnd(): boolean {
    return true;
  }

  override get location(): number {
    return 0;
  }

  override get length(): number {
    return 0;
  }

  protected send(): void {}
}

/** In capitals, without its colon. Undefined for a file, with or without a drive letter. */
export function deviceNamed(written: Bytes): string | undefined {
  const name = written.trim().toUpperCase();
  if (/^[^A-Z]?:/.test(name)) fail(BAD_FILE_NUMBER);
  return /^([^:]{2,}):/.exec(name)?.[1] ?? DOS_NAMES[name.replace(/^.*[\\/:]|\..*$/g, '')];
}

/** What the names stand for. */
export type Devices = Pick<PcBasic, 'console' | 'environment' | 'traits'> & Pick<FileTable, 'printers'>;

export function printerNamed(printers: readonly Printer[], device: string): Printer | undefined {
  return /^LPT[1-3]$/.test(device) ? printers[Number(device.slice(-1)) - 1] : undefined;
}

export function openDevice(devices: Devices, device: string, mode: Mode): Channel {
  const printer = printerNamed(devices.printers, device);
  const takesRandom = printer !== undefined || device === devices.traits.files.randomDevice;
  const only = (wanted: Mode, channel: Channel): Channel =>
    mode === wanted || (mode === 'RANDOM' && takesRandom) ? channel : fail(BAD_FILE_MODE);
  if (printer) return only('OUTPUT', new PrinterFile(mode, printer));
  switch (device) {
    case 'NUL':
      return new NullFile(mode, Infinity);
    case 'CON':
      return mode === 'INPUT' ? new KeyboardFile(devices.console.keys) : new ScreenFile(mode, devices.console);
    case 'CONS':
      return mode === 'OUTPUT' ? new DosScreenFile(mode, devices.console) : fail(BAD_FILE_MODE);
    case 'SCRN':
      return only('OUTPUT', new ScreenFile('OUTPUT', devices.console));
    case 'KYBD':
      return only('INPUT', new KeyboardFile(devices.console.keys));
    case 'COM1':
    case 'COM2':
    case 'CAS1':
      devices.environment.unsupported(device === 'CAS1' ? "the PC's cassette port" : 'a serial port');
      return fail(DEVICE_UNAVAILABLE);
    default:
      return fail(BAD_FILE_NUMBER);
  }
}
