/** Watches for the events that a program traps, and calls their handlers between statements. */
import type { Key } from '#base/keyboard.ts';
import { tickAt } from '#dialects/pc/hardware/calendar.ts';
import type { Pc } from '#dialects/pc/hardware/pc.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Place } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { Frame } from '#engine/runtime/stack.ts';
import type { Setting } from '#grammar/pc-events.ts';
import type { PcBasic } from '../basic.ts';
import { pressesOfPen, pressesOfTrigger, type Presses } from '../pointing.ts';
import { Trap } from './trap.ts';
import { keyNumbersOf } from './trapped-keys.ts';

/** In order of priority. No serial port is connected, so its events never come. */
const SOURCES = ['COM', 'KEY', 'PEN', 'STRIG', 'TIMER', 'PLAY'] as const;
export type Source = (typeof SOURCES)[number];

const INPUTS: readonly Source[] = ['KEY', 'PEN', 'STRIG'];
const TRAPS_IN_SOURCE = 256;
const FRAME_BYTES = 7;
/** How often a program that traps a key or a button counts as having looked for one. */
const KEY_POLL_SECONDS = 1;

const idOf = (source: Source, number: number = 0): number => SOURCES.indexOf(source) * TRAPS_IN_SOURCE + number;
const sourceOf = (id: number): Source => SOURCES[Math.floor(id / TRAPS_IN_SOURCE)];
const TIMER = idOf('TIMER');
const PLAY = idOf('PLAY');

export class Events implements Part {
  /** What `KEY n, text$` has said of the keys after the function keys. RUN keeps it. */
  readonly definedKeys = new Map<number, Bytes>();
  /** The n of ON PLAY(n). */
  private fewestNotes = 1;
  /** Only those that the program has named, so that one that traps nothing pays nothing. */
  private traps = new Map<number, Trap>();
  /** For each trap of the pen or the joystick that has been turned on. */
  private readonly presses = new Map<Trap, Presses>();
  private timerPeriod = Infinity;
  /** When the timer's present period is over. */
  private timerEnd = Infinity;
  private keyPollAt = Infinity;

  constructor(private readonly parts: CoreParts<Pc> & Pick<PcBasic, 'traits' | 'stack' | 'errorTrap' | 'music'>) {}

  get isAnyReady(): boolean {
    return this.ready !== undefined;
  }

  get dueAt(): number {
    if (this.traps.size === 0) return Infinity;
    const { clock, music, runtime } = this.parts;
    const { place, isInDirectMode } = runtime;
    // A handler that could not be called just now is tried again when this statement is over.
    if (this.isAnyReady && !isInDirectMode) return place.step > 0 ? clock.cycles : clock.cycles + 1;
    const notes = this.traps.get(PLAY)?.isOn ? music.voices.map(({ nextNoteAt }) => nextNoteAt) : [];
    return Math.min(this.timerDueAt, this.keyPollAt, ...notes);
  }

  set(source: Source, setting: Setting, number?: number): void {
    // STRIG ON with no button only let the buttons be read, which they always can be.
    if (source === 'STRIG' && number === undefined) return;
    const trap = this.trap(source, number);
    if (source === 'PLAY') this.watchMusic();
    if (source === 'TIMER' && !trap.isOn) this.startTimer();
    if ((source === 'PEN' || source === 'STRIG') && !trap.isOn) this.startCounting(trap, source, number);
    trap.set(setting);
    if (INPUTS.includes(source) && this.keyPollAt === Infinity) this.planKeyPoll();
  }

  /** @param number Says which key, port or button, or else how many seconds or notes. */
  handle(source: Source, handler: Place | undefined, number: number = 0): void {
    this.trap(source, source === 'TIMER' || source === 'PLAY' ? 0 : number).handler = handler;
    if (source === 'PLAY') this.fewestNotes = number;
    if (source !== 'TIMER') return;
    this.timerPeriod = this.parts.clock.cyclesIn(number);
    this.startTimer();
  }

  /** GW-BASIC acted as the queue fell below its mark, and Tandy's version at each note from there on. */
  noteTaken(left: number): void {
    const isLow = this.parts.machine.sound.hasChip ? left < this.fewestNotes : left === this.fewestNotes - 1;
    if (isLow) this.traps.get(PLAY)?.request();
  }

  clear(): void {
    this.traps.clear();
    this.presses.clear();
    this.timerPeriod = this.timerEnd = this.keyPollAt = Infinity;
    this.parts.machine.keyboard.intercept = undefined;
  }

  /** Notes what has happened. No handler starts inside a statement, an error's handler or a direct command. */
  service(): void {
    if (this.traps.size === 0) return;
    const { parts } = this;
    this.watchKeys();
    for (const [each, presses] of this.presses) if (presses.take()) each.request();
    this.watchTimer();
    this.watchMusic();
    const { cycles } = parts.clock;
    for (const each of this.traps.values()) each.notice(cycles);
    const trap = this.ready;
    if (!trap?.handler || parts.runtime.place.step > 0 || parts.errorTrap.isHandling || parts.runtime.isInDirectMode)
      return;
    if (parts.traits.callsHandlersLate && trap.noticedAt === cycles) return;
    trap.forget();
    trap.isStopped = true;
    const onReturn = (): void => {
      trap.isStopped = false;
      parts.clock.interrupt();
    };
    const frame: Frame = { kind: 'GOSUB', place: parts.runtime.place, bytes: FRAME_BYTES, onReturn };
    parts.stack.push(frame);
    parts.runtime.goTo(trap.handler);
  }

  private get ready(): Trap | undefined {
    for (const trap of this.traps.values()) if (trap.isReady) return trap;
    return undefined;
  }

  private trap(source: Source, number?: number): Trap {
    const id = idOf(source, number);
    const trap = this.traps.get(id) ?? new Trap();
    if (!this.traps.has(id)) this.traps = new Map([...this.traps.set(id, trap)].sort(([a], [b]) => a - b));
    if (source === 'KEY') this.parts.machine.keyboard.intercept = this.catchKey;
    this.parts.clock.interrupt();
    return trap;
  }

  /** When the next period of ON TIMER is over, if it is on. */
  private get timerDueAt(): number {
    const { clock, traits } = this.parts;
    if (!this.traps.get(TIMER)?.isOn) return Infinity;
    return traits.hasTickingTimer ? tickAt(clock, this.timerEnd) : this.timerEnd;
  }

  /** A key that is trapped never reaches the program as a key. */
  private readonly catchKey = (key: Key): boolean => {
    if (this.parts.runtime.isInDirectMode) return false;
    const traps = keyNumbersOf(key, this.parts.traits.keyNumbers, this.definedKeys).map((number) =>
      this.traps.get(idOf('KEY', number)),
    );
    const trap = traps.find((each) => each?.isOn);
    if (!trap) return false;
    trap.request();
    this.parts.clock.interrupt();
    return true;
  };

  private startCounting(trap: Trap, source: 'PEN' | 'STRIG', button: number = 0): void {
    const { machine } = this.parts;
    this.presses.set(trap, source === 'PEN' ? pressesOfPen(machine) : pressesOfTrigger(machine, button));
    if (source === 'PEN') machine.mouse.isInUse = true;
  }

  private startTimer(): void {
    const { clock, traits } = this.parts;
    this.timerEnd = (traits.hasTickingTimer ? tickAt(clock, clock.cycles) : clock.cycles) + this.timerPeriod;
  }

  private watchKeys(): void {
    const { keyboard } = this.parts.machine;
    while (keyboard.intercept && keyboard.takeUrgent(keyboard.intercept) !== undefined);
    if (this.parts.clock.cycles < this.keyPollAt) return;
    this.planKeyPoll();
    if (this.presses.size > 0) keyboard.look();
    if (this.keyPollAt < Infinity) keyboard.noteMiss();
  }

  private planKeyPoll(): void {
    const { clock } = this.parts;
    const trapsKeys = [...this.traps].some(([id, { isOn }]) => isOn && INPUTS.includes(sourceOf(id)));
    this.keyPollAt = trapsKeys ? clock.cycles + clock.cyclesIn(KEY_POLL_SECONDS) : Infinity;
  }

  private watchTimer(): void {
    const { cycles } = this.parts.clock;
    if (cycles < this.timerDueAt) return;
    this.traps.get(TIMER)?.request();
    this.timerEnd += this.timerPeriod * Math.max(1, Math.floor((cycles - this.timerEnd) / this.timerPeriod) + 1);
  }

  private watchMusic(): void {
    for (const voice of this.parts.music.voices) voice.catchUp();
  }
}
