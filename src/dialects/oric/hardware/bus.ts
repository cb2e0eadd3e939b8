/**
 * The Oric's wiring. An address reaches 48K of RAM, the VIA in page 3, or a ROM that ignores writes. The VIA leads to
 * the sound chip, the keyboard and the printer's port. Its lines to the tape are left out.
 */
import { fail, type ErrorText } from '#base/errors.ts';
import type { Via6522, ViaPins } from '#chips/6522.ts';
import { REGISTERS, type Ay38912 } from '#chips/ay-3-8912.ts';
import { BITMAP, ROM_START, TEXT_SCREEN } from './addresses.ts';
import type { PrinterPort } from './printer-port.ts';
import { isModeAttribute, modeAfterFrame } from './video.ts';

const SYSTEM_PAGE = 2;
/** The VIA's sixteen registers repeat all through this page. */
const VIA_PAGE = 3;
const PB3_KEY_SENSE = 8;
/** A disk drive takes some of the VIA's page. Bit 1 of its latch keeps the ROM in place. */
const CONTROLLER = { first: 0x310, last: 0x31b, latch: 0x314, keepsRom: 2 };

/** Sedoric's commands are keywords, and there is no controller behind them. */
export const DISK_CONTROLLER: ErrorText = { message: 'DISK CONTROLLER' };

/** @param columnsDown Gives a bit for each column that has a key down in a row of the matrix. */
export function viaPins(
  ay: Ay38912,
  port: PrinterPort,
  columnsDown: (row: number) => number,
): Omit<ViaPins, 'setT1Period'> {
  return {
    // Port A is the sound chip's data bus. CA2 drives its BC1 pin, and CB2 its BDIR.
    inputA: (ora, bc1, bdir) => ay.output(bc1, bdir) & port.levels(ora),
    outputA: (byte, bc1, bdir) => ay.input(byte, bc1, bdir),
    outputB: (orb, ora) => port.strobe(orb, ora),
    // PB0 to PB2 choose a row of keys, and the sound chip's own port has a 0 for each column to look at.
    inputB: (orb) => (columnsDown(orb & 7) & ~ay.registers[REGISTERS.port] ? 255 : 255 - PB3_KEY_SENSE),
  };
}

/** Hears of each access to pages 2 and 3, so that what the tick changes need be brought up to date only when it is used. */
export interface SystemPageWatcher {
  beforeRead(address: number): void;
  beforeWrite(address: number): void;
}

export class OricBus {
  readonly memory = new Uint8Array(0x10000);
  /** The video chip's mode, which lasts from frame to frame until an attribute changes it. */
  showsBitmap = false;
  hasDiskController = false;

  constructor(
    private readonly via: Via6522,
    private readonly watcher: SystemPageWatcher,
  ) {}

  read(address: number): number {
    const page = address >> 8;
    if (page === SYSTEM_PAGE || page === VIA_PAGE) this.watcher.beforeRead(address);
    return page === VIA_PAGE ? this.readDevice(address) : this.memory[address];
  }

  write(address: number, byte: number): void {
    const page = address >> 8;
    if (page === SYSTEM_PAGE || page === VIA_PAGE) this.watcher.beforeWrite(address);
    if (page === VIA_PAGE) return this.writeDevice(address, byte);
    if (address >= ROM_START) return;
    this.memory[address] = byte;
    if (isModeAttribute(byte) && address >= (this.showsBitmap ? BITMAP : TEXT_SCREEN)) {
      this.showsBitmap = modeAfterFrame(this.memory, this.showsBitmap);
    }
  }

  setWord(address: number, word: number): void {
    this.write(address, word & 255);
    this.write(address + 1, word >> 8);
  }

  private isController(address: number): boolean {
    return this.hasDiskController && address >= CONTROLLER.first && address <= CONTROLLER.last;
  }

  readDevice(address: number): number {
    return this.isController(address) ? fail(DISK_CONTROLLER) : this.via.read(address & 15);
  }

  writeDevice(address: number, byte: number): void {
    if (!this.isController(address)) this.via.write(address & 15, byte);
    else if (address !== CONTROLLER.latch || !(byte & CONTROLLER.keepsRom)) fail(DISK_CONTROLLER);
  }
}
