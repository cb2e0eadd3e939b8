/** A 48K Oric at 1 MHz: its hardware, and the firmware that stands in for its ROM. */
import { Clock } from '#base/clock.ts';
import { Keyboard } from '#base/keyboard.ts';
import type { Machine, Picture } from '#base/machine.ts';
import type { Listener } from '#base/sound.ts';
import { wordIn } from '#base/words.ts';
import { RTI } from '#chips/6502/opcodes.ts';
import { PCR, Via6522 } from '#chips/6522.ts';
import { Ay38912 } from '#chips/ay-3-8912.ts';
import * as at from '../hardware/addresses.ts';
import { OricBus, viaPins, type SystemPageWatcher } from '../hardware/bus.ts';
import { ORIC_CHARSET } from '../hardware/charset.ts';
import { drawPicture, rowText } from '../hardware/video.ts';
import { fillMemory } from './boot.ts';
import { Hires } from './hires.ts';
import { Keys } from './keys.ts';
import type { OricModel } from './model.ts';
import { addressOfEntry } from './rom-map.ts';
import { ScreenModes } from './screen-modes.ts';
import { SoundCommands } from './sound.ts';
import { TextScreen } from './text-screen.ts';
import { Ticks } from './ticks.ts';

const KEY_SCAN_SECONDS = 0.03;
/** ORB, ORA, DDRB and DDRA. */
const VIA_AT_BOOT = [0xb0, 0xfe, 0xf7, 0xff];
const PCR_AT_BOOT = 0xdd;

const isCounter = (address: number): boolean => address >= at.SCAN_COUNTER && address <= at.FREE_COUNTER + 1;

export class Oric implements Machine, SystemPageWatcher {
  readonly clock = new Clock(1_000_000);
  readonly keyboard = new Keyboard(this.clock);
  readonly charset = ORIC_CHARSET;
  readonly ay = new Ay38912(this.clock);
  readonly via: Via6522 = new Via6522(this.clock, {
    ...viaPins(this.ay, (row) => this.keys.columnsDown(row)),
    setT1Period: (cycles) => this.ticks.setPeriod(cycles),
  });
  readonly bus: OricBus = new OricBus(this.via, this);
  readonly memory = this.bus.memory;
  readonly ticks: Ticks;
  readonly sound: SoundCommands;
  readonly keys: Keys;
  readonly screen: TextScreen;
  readonly hires: Hires;
  readonly modes: ScreenModes;

  constructor(readonly model: OricModel) {
    const { clock, keyboard, bus, memory } = this;
    this.ticks = new Ticks(clock, memory, this.via, model.cycles.tick);
    this.sound = new SoundCommands(this.ay, this.ticks, model.cycles.zapStep);
    this.keys = new Keys(clock, keyboard, memory, this.ticks, this.sound);
    this.screen = new TextScreen(bus, clock, this.sound, model);
    this.hires = new Hires(bus, this.ticks, model.drawing);
    this.modes = new ScreenModes(bus, this.ticks, this.screen, this.hires, model);
    const repeatScans = model.hasRepeatSettings ? memory.subarray(at.KEY_REPEAT) : at.USUAL_REPEAT;
    keyboard.repeatSeconds = (isFirst) => KEY_SCAN_SECONDS * (repeatScans[isFirst ? 0 : 1] || 256);
    VIA_AT_BOOT.forEach((byte, register) => this.via.write(register, byte));
    this.via.write(PCR, PCR_AT_BOOT);
    this.ticks.start();
    fillMemory(bus, model);
    this.modes.reset();
    // Time starts when the machine has booted.
    this.clock.cycles = 0;
  }

  /** Whether a program has put code of its own in the way of the timer's interrupt. */
  get hasInterruptHook(): boolean {
    const { rom } = this.model;
    const handler = this.wordAt(rom.interruptJump + 1);
    return handler !== addressOfEntry(rom, 'interrupt') || this.memory[rom.interruptExit] !== RTI;
  }

  wordAt(address: number): number {
    return wordIn(this.memory, address);
  }

  setWord(address: number, word: number): void {
    this.bus.setWord(address, word);
  }

  listen(sampleRate: number): Listener {
    return this.ay.listen(sampleRate);
  }

  picture(seconds: number): Picture {
    return drawPicture(this.bus, this.screen.cursorAddress, seconds);
  }

  screenText(): string[] {
    const { memory } = this;
    const first = memory[at.HIRES_FLAG] === 1 ? at.FIRST_ROW_BELOW_BITMAP : 0;
    return Array.from({ length: at.ROWS }, (_, row) => (row < first ? '' : rowText(memory, at.cellAddress(0, row))));
  }

  watchScrolling(watcher: (row: number, text: string) => void): void {
    this.screen.onScroll = (address) =>
      watcher(Math.floor((address - at.TEXT_SCREEN) / at.COLUMNS), rowText(this.memory, address));
  }

  beforeRead(address: number): void {
    if (address === at.KEY_DOWN || address === at.MODIFIER_DOWN) this.keys.updateKeysDown(address === at.KEY_DOWN);
    else if (address === at.PENDING_KEY) this.keys.updatePendingKey();
    else if (isCounter(address)) this.ticks.updateCounters();
  }

  beforeWrite(address: number): void {
    const { rom } = this.model;
    if (isCounter(address)) this.ticks.updateCounters();
    else if (address >= rom.interruptJump && address <= rom.interruptExit + 2) this.clock.interrupt();
  }
}
