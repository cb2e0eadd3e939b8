/** A 48K Oric at 1 MHz: its hardware, and the firmware that stands in for its ROM. */
import { Clock } from '#base/clock.ts';
import { Keyboard } from '#base/keyboard.ts';
import type { Machine, Picture } from '#base/machine.ts';
import type { Listener } from '#base/sound.ts';
import { wordIn } from '#base/words.ts';
import { RTI } from '#chips/6502/opcodes.ts';
import { ACR, DDRA, DDRB, IER, ORA_NO_HANDSHAKE, ORB, PCR, Via6522 } from '#chips/6522.ts';
import { Ay38912, REGISTERS } from '#chips/ay-3-8912.ts';
import * as at from '../hardware/addresses.ts';
import { OricBus, viaPins, type SystemPageWatcher } from '../hardware/bus.ts';
import { ORIC_CHARSET } from '../hardware/charset.ts';
import { columnBit, NO_KEY } from '../hardware/key-matrix.ts';
import { PrinterPort, type StickInterface } from '../hardware/printer-port.ts';
import { drawPicture, INVERSE, isCursorLit, rowText } from '../hardware/video.ts';
import { fillMemory } from './boot.ts';
import { Hires } from './hires.ts';
import { Keys } from './keys.ts';
import type { OricModel } from './model.ts';
import { addressOfEntry } from './rom-map.ts';
import { ScreenModes } from './screen-modes.ts';
import { PORT_OUTPUT, SoundCommands } from './sound.ts';
import { TextScreen } from './text-screen.ts';
import { Ticks } from './ticks.ts';

const KEY_SCAN_SECONDS = 0.03;
/** Port B apart from the row of keys: the strobe is high, and the cassette's motor is off. */
export const PORT_B_AT_REST = 0xb8;
/** What PCR holds to give the sound chip a register's number, to give it a value, and to leave it alone. */
const SOUND_BUS = { address: 0xff, value: 0xfd, idle: 0xdd };
const VIA_AT_RESET = [
  [DDRA, 0xff],
  [DDRB, 0xf7],
  [ORB, 0xb7],
  [PCR, SOUND_BUS.idle],
  [IER, 0x7f],
  [ACR, 0],
];
/** A scan that finds no key ends by looking at column 0. */
const LAST_COLUMN_SCANNED = 0xfe;
const HELD_KEY_SCAN_CYCLES = 450;

/** What is plugged into the machine. */
export interface Peripherals {
  readonly stick?: StickInterface;
  print(byte: number): void;
}

const isCounter = (address: number): boolean => address >= at.SCAN_COUNTER && address <= at.FREE_COUNTER + 1;

export class Oric implements Machine, SystemPageWatcher {
  readonly clock = new Clock(1_000_000);
  readonly keyboard = new Keyboard(this.clock);
  readonly charset = ORIC_CHARSET;
  readonly ay = new Ay38912(this.clock);
  readonly via: Via6522;
  readonly bus: OricBus;
  readonly memory: Uint8Array;
  readonly ticks: Ticks;
  readonly sound: SoundCommands;
  readonly keys: Keys;
  readonly screen: TextScreen;
  readonly hires: Hires;
  readonly modes: ScreenModes;
  /** When the keys are next scanned while BASIC runs. */
  private nextScanAt = 0;

  constructor(
    readonly model: OricModel,
    peripherals: Peripherals,
  ) {
    const { clock, keyboard } = this;
    const port = new PrinterPort(clock, keyboard, (byte) => peripherals.print(byte), peripherals.stick);
    this.via = new Via6522(clock, {
      ...viaPins(this.ay, port, (row) => this.keys.columnsDown(row)),
      setT1Period: (cycles) => this.ticks.setPeriod(cycles),
    });
    const bus = (this.bus = new OricBus(this.via, this));
    const memory = (this.memory = bus.memory);
    this.ticks = new Ticks(clock, memory, this.via, model.cycles.tick);
    this.sound = new SoundCommands(this.ay, this.ticks, model.cycles.zapStep);
    this.keys = new Keys(clock, keyboard, memory, this.ticks, this.sound);
    this.screen = new TextScreen(bus, clock, this.sound, model);
    this.hires = new Hires(bus, this.ticks, model.drawing);
    this.modes = new ScreenModes(bus, this.ticks, this.screen, this.hires, model);
    const repeatScans = model.hasRepeatSettings ? memory.subarray(at.KEY_REPEAT) : at.USUAL_REPEAT;
    keyboard.repeatSeconds = (isFirst) => KEY_SCAN_SECONDS * (repeatScans[isFirst ? 0 : 1] || 256);
    this.resetVia();
    this.endKeyScan();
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

  /** A byte as BASIC reads it. The cursor is bit 7 of its cell, until something else is stored there. */
  peek(address: number): number {
    const { screen } = this;
    const byte = this.bus.read(address);
    const hasCursor = address === screen.cursorAddress && byte === screen.underCursor;
    return hasCursor && isCursorLit(this.memory, this.clock.seconds) ? byte | INVERSE : byte;
  }

  resetVia(): void {
    for (const [register, byte] of VIA_AT_RESET) this.via.write(register, byte);
  }

  /** Goes through the VIA as the ROM did, since programs go on from the state that it left. */
  writeSoundRegister(register: number, value: number): void {
    const { via } = this;
    via.write(ORA_NO_HANDSHAKE, register);
    via.write(PCR, SOUND_BUS.address);
    via.write(PCR, SOUND_BUS.idle);
    via.write(ORA_NO_HANDSHAKE, register === REGISTERS.mixer ? value | PORT_OUTPUT : value);
    via.write(PCR, SOUND_BUS.value);
    via.write(PCR, SOUND_BUS.idle);
  }

  /**
   * Leaves the VIA and the sound chip as a scan of the keys did, and gives the cycles that it took. A scan stops at a
   * key that is being held, and some games read the keys from nothing but the row and column that it leaves chosen.
   */
  endKeyScan(): number {
    const { key } = this.keys.chordDown;
    const isHeld = key !== NO_KEY;
    const columns = isHeld ? 255 - columnBit(key) : LAST_COLUMN_SCANNED;
    this.writeSoundRegister(REGISTERS.port, columns);
    this.via.write(ORB, PORT_B_AT_REST | (key & 7));
    if (isHeld) this.memory[at.COLUMN_DOWN] = columns;
    return isHeld ? HELD_KEY_SCAN_CYCLES : this.model.cycles.keyScan;
  }

  /** While BASIC runs, a scan has its effect only when something is about to use the VIA. */
  catchUpWithScans(): void {
    if (this.ticks.isCountedByInterrupts) return;
    if (this.clock.cycles >= this.nextScanAt && !this.ticks.isStopped) this.endKeyScan();
    this.nextScanAt = this.ticks.nextScanAt;
  }

  listen(sampleRate: number): Listener {
    return this.ay.listen(sampleRate);
  }

  picture(seconds: number): Picture {
    return drawPicture(this.bus, this.screen.cursorAddress, this.ticks.isServed, seconds);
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
    if (address >= at.VIA_START) this.catchUpWithScans();
    else if (address === at.KEY_DOWN || address === at.MODIFIER_DOWN) this.keys.updateKeysDown(address === at.KEY_DOWN);
    else if (address === at.PENDING_KEY) this.keys.updatePendingKey();
    else if (isCounter(address)) this.ticks.updateCounters();
  }

  beforeWrite(address: number): void {
    const { rom } = this.model;
    if (address >= at.VIA_START) this.catchUpWithScans();
    else if (isCounter(address)) this.ticks.updateCounters();
    else if (address >= rom.interruptJump && address <= rom.interruptExit + 2) this.clock.interrupt();
  }
}
