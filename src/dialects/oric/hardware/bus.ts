/** What each address reaches: 48K of RAM, the VIA in page 3, and a ROM that ignores writes. */
import type { Via6522 } from '#chips/6522.ts';
import { BITMAP, ROM_START, TEXT_SCREEN } from './addresses.ts';
import { isModeAttribute, modeAfterFrame } from './video.ts';

const SYSTEM_PAGE = 2;
/** The VIA's sixteen registers repeat all through this page. */
const VIA_PAGE = 3;

/** Hears of each access to page 2, so that a system variable need be brought up to date only when it is used. */
export interface SystemPageWatcher {
  beforeRead(address: number): void;
  beforeWrite(address: number): void;
}

export class OricBus {
  readonly memory = new Uint8Array(0x10000);
  /** The video chip's mode, which lasts from frame to frame until an attribute changes it. */
  showsBitmap = false;

  constructor(
    private readonly via: Via6522,
    private readonly watcher: SystemPageWatcher,
  ) {}

  read(address: number): number {
    const page = address >> 8;
    if (page === VIA_PAGE) return this.via.read(address & 15);
    if (page === SYSTEM_PAGE) this.watcher.beforeRead(address);
    return this.memory[address];
  }

  write(address: number, byte: number): void {
    const page = address >> 8;
    if (page === VIA_PAGE) return this.via.write(address & 15, byte);
    if (address >= ROM_START) return;
    if (page === SYSTEM_PAGE) this.watcher.beforeWrite(address);
    this.memory[address] = byte;
    if (isModeAttribute(byte) && address >= (this.showsBitmap ? BITMAP : TEXT_SCREEN)) {
      this.showsBitmap = modeAfterFrame(this.memory, this.showsBitmap);
    }
  }

  setWord(address: number, word: number): void {
    this.write(address, word & 255);
    this.write(address + 1, word >> 8);
  }
}
