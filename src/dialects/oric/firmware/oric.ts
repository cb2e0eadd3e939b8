/** A 48K Oric with no ROM: its memory, video, keys, timers and sound chip, at 1 MHz. */
import { Clock } from '#base/clock.ts';
import { Keyboard } from '#base/keyboard.ts';
import type { Machine, Picture } from '#base/machine.ts';
import type { Listener } from '#base/sound.ts';
import { RTI } from '#chips/6502/opcodes.ts';
import { ORIC_CHARSET } from '../hardware/charset.ts';
import { Via } from '../hardware/via.ts';
import { drawPicture, isModeAttribute, modeAfterFrame, rowText, screenText } from '../hardware/video.ts';
import * as at from '../hardware/addresses.ts';
import { fillMemory } from './boot.ts';
import { Hires } from './hires.ts';
import { Keys } from './keys.ts';
import type { OricModel } from './model.ts';
import { addressOfEntry } from './rom-map.ts';
import { ScreenModes } from './screen-modes.ts';
import { SoundCommands } from './sound.ts';
import { TextScreen } from './text-screen.ts';
import { Ticks } from './ticks.ts';

const SYSTEM_PAGE = 2;
/** The VIA's sixteen registers come round again all through this page. */
const VIA_PAGE = 3;

const isCounter = (address: number): boolean => address >= at.SCAN_COUNTER && address <= at.FREE_COUNTER + 1;

export class Oric implements Machine {
  readonly clock = new Clock(1_000_000);
  readonly keyboard = new Keyboard(this.clock);
  readonly charset = ORIC_CHARSET;
  readonly memory = new Uint8Array(0x10000);
  readonly keys = new Keys(this);
  readonly screen = new TextScreen(this);
  readonly modes = new ScreenModes(this);
  readonly hires = new Hires(this);
  readonly sound = new SoundCommands(this);
  readonly ticks = new Ticks(this);
  readonly via = new Via(this);
  /** The video chip's mode, which lasts from frame to frame until an attribute changes it. */
  showsBitmap = false;

  constructor(readonly model: OricModel) {
    fillMemory(this);
    this.modes.reset();
    // Time starts when the machine has booted.
    this.clock.cycles = 0;
  }

  /** Whether a program has put code of its own in the way of the timer's interrupt. */
  get hasInterruptHook(): boolean {
    const { rom } = this.model;
    return (
      this.wordAt(rom.interruptJump + 1) !== addressOfEntry(rom, 'interrupt') || this.memory[rom.interruptExit] !== RTI
    );
  }

  /** A read as the processor makes it: the keys and timers notice. */
  read(address: number): number {
    const page = address >> 8;
    if (page === VIA_PAGE) return this.via.read(address & 15);
    if (page === SYSTEM_PAGE) this.updateVariable(address);
    return this.memory[address];
  }

  write(address: number, byte: number): void {
    const page = address >> 8;
    if (page === VIA_PAGE) return this.via.write(address & 15, byte);
    if (address >= at.ROM_START) return;
    if (page === SYSTEM_PAGE) this.prepareToWrite(address);
    this.memory[address] = byte;
    if (isModeAttribute(byte) && address >= (this.showsBitmap ? at.BITMAP : at.TEXT_SCREEN)) {
      this.showsBitmap = modeAfterFrame(this.memory, this.showsBitmap);
    }
  }

  wordAt(address: number): number {
    return this.memory[address] | (this.memory[address + 1] << 8);
  }

  setWord(address: number, word: number): void {
    this.write(address, word & 255);
    this.write(address + 1, word >> 8);
  }

  /** Adds the time of work that took so many cycles with the usual interrupts. */
  spend(cycles: number): void {
    this.clock.cycles += Math.round(cycles * this.ticks.pace);
  }

  listen(sampleRate: number): Listener {
    return this.sound.listen(sampleRate);
  }

  picture(seconds: number): Picture {
    const { memory } = this;
    return drawPicture(memory, modeAfterFrame(memory, this.showsBitmap), this.screen.cursorAddress, seconds);
  }

  screenText(): string[] {
    return screenText(this.memory);
  }

  watchScrolling(watcher: (row: number, text: string) => void): void {
    this.screen.onScroll = (address) =>
      watcher(Math.floor((address - at.TEXT_SCREEN) / at.COLUMNS), rowText(this.memory, address));
  }

  private updateVariable(address: number): void {
    if (address === at.KEY_DOWN || address === at.MODIFIER_DOWN) this.keys.updateKeysDown(address === at.KEY_DOWN);
    else if (address === at.PENDING_KEY) this.keys.updatePendingKey();
    else if (isCounter(address)) this.ticks.updateCounters();
  }

  private prepareToWrite(address: number): void {
    const { rom } = this.model;
    if (isCounter(address)) this.ticks.updateCounters();
    else if (address >= rom.interruptJump && address <= rom.interruptExit + 2) this.clock.interrupt();
  }
}
