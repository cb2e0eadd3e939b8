/** The one interface that every host and test drives. It is synchronous, and has no clock of its own. */
import type { Disk } from '#base/disk.ts';
import type { Key, KeyEvent } from '#base/keyboard.ts';
import type { Machine, Picture } from '#base/machine.ts';
import { OPAQUE } from '#base/snapshot.ts';
import type { CodePage } from '#dialects/pc/hardware/charset.ts';
import { CPU_HERTZ, type Cpu } from '#dialects/pc/hardware/model.ts';
import type { Computer, Failure, ProgramFile, SourceFault, Stop } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { FileLimits, ProgramChange } from '#engine/environment.ts';
import type { Inspector } from '#engine/inspector.ts';
import type { Cue } from './cues.ts';
import { isKeyEvent, keysFor, keysOfText, type ScriptEvent } from './key-script.ts';
import { MemoryDisk } from './memory-disk.ts';
import { Patience } from './patience.ts';
import { RealTime } from './real-time.ts';

/** Noon on 1 January 1990. */
export const SEEDED_START_TIME = Date.UTC(1990, 0, 1, 12);
/** How long a key stays down when the host cannot tell when it is let go. */
const TAP_SECONDS = 0.1;
/** The report keeps no more of what was sent to the printer. */
const REPORTED_PRINTER_BYTES = 2 ** 20;
const MOST_LACKING = 100;

export interface Settings {
  readonly dialect: Dialect;
  readonly disk?: Disk;
  readonly fileLimits?: FileLimits;
  /** A PC's letters; those of code page 437 if this is absent. */
  readonly codePage?: CodePage;
  /** Seeds random numbers that have no sequence of their own, and sets the default start time. */
  readonly seed?: number;
  /** What the calendar shows at the start: milliseconds from 1970, read as UTC. */
  readonly startTime?: number;
  /** How fast a PC is. Other machines have one speed. */
  readonly cpu?: Cpu;
  /** The real clock, for the cpu `host`: seconds from any fixed moment. */
  readonly hostSeconds?: () => number;
  /** Called before a busy part of the program is compiled for speed, for a host that can tune its JavaScript engine. */
  readonly onHotCode?: () => void;
  /** Called when lines have been typed, deleted or loaded. `listing` then has the change. */
  readonly onProgramChange?: (change: ProgramChange) => void;
  /** Receives the generated JavaScript, each piece under its BASIC. */
  readonly onCode?: (text: string) => void;
  /** Stops the session after so many machine seconds. */
  readonly seconds?: number;
  /** Goes to the prompt when a program ends, instead of stopping. */
  readonly stay?: boolean;
  /** A person is at the keyboard, so time passes while the machine waits for a key. */
  readonly isLive?: boolean;
  /** Receives printed text as it comes, in Unicode. */
  readonly onPrint?: (text: string) => void;
  /** Receives what is sent to the printer, a byte to a character. */
  readonly onPrinter?: (bytes: string) => void;
  /** Receives the article around a listing, as it is loaded. */
  readonly onProse?: (lines: readonly string[]) => void;
  /** Receives typein's own remarks, a line at a time. */
  readonly onNotice?: (message: string) => void;
}

/** `outOfTime` means that the slice is used up, and `timeout` that the session's own time is. */
export type Outcome = Stop | { readonly kind: 'timeout' };

export interface Report {
  readonly dialect: string;
  readonly status: 'ended' | 'error' | 'waiting' | 'timeout';
  readonly seconds: number;
  readonly error?: Pick<Failure, 'message' | 'line'>;
  readonly unsupported?: string;
  readonly screen: string[];
  readonly printer: string;
}

const STATUSES: Readonly<Record<Outcome['kind'], Report['status']>> = {
  ended: 'ended',
  failed: 'error',
  waiting: 'waiting',
  timeout: 'timeout',
  outOfTime: 'timeout',
};

export class Session {
  readonly dialect: Dialect;
  readonly computer: Computer;
  /** How the last slice ended. */
  outcome: Outcome = { kind: 'outOfTime' };
  /** Hears of all that a person does from now on, or that a script's cues do for them. */
  onCue: ((cue: Cue) => void) | undefined;
  /** Something that the program wrote was not saved, and it had no error handler to hear of that. */
  hasFailedWrite = false;
  private readonly machine: Machine;
  private readonly realTime: RealTime | undefined;
  /** The time that the host has reached. One long statement can take the clock past it. */
  private shownCycles = 0;
  /** Those of a script that are still to come, the earliest last. */
  private cues: Cue[] = [];
  private hasInputEnded = false;
  /** Present once no more keys will come, unless the session has a time limit. */
  private patience: Patience | undefined;
  private hasStarted = false;
  private printed = '';
  private unsupported: string | undefined;
  /** The characters that were typed in vain, and have been named. */
  private readonly lacking = new Set<string>();

  constructor(readonly settings: Settings) {
    const { dialect, disk = new MemoryDisk(), seed = 0, onPrint, onNotice } = settings;
    this.dialect = dialect;
    this.computer = dialect.boot({
      [OPAQUE]: true,
      disk,
      fileLimits: settings.fileLimits,
      codePage: settings.codePage,
      seed,
      cpu: settings.cpu,
      startTime: settings.startTime ?? SEEDED_START_TIME + seed * 1000,
      print: (text) => onPrint?.(text),
      printer: (bytes) => {
        if (this.printed.length < REPORTED_PRINTER_BYTES) this.printed += bytes;
        settings.onPrinter?.(bytes);
      },
      onHotCode: settings.onHotCode,
      onProgramChange: settings.onProgramChange,
      dumpCode: settings.onCode,
      notice: (message) => onNotice?.(message),
      prose: settings.onProse,
      writeFailed: (message) => {
        this.hasFailedWrite = true;
        onNotice?.(message);
      },
      unsupported: (what) => {
        if (this.unsupported !== what) onNotice?.(`this program needs ${what}, which typein does not have`);
        this.unsupported = what;
      },
    });
    this.machine = this.computer.machine;
    const { hostSeconds } = settings;
    if (hostSeconds && this.machine.clock.hertz === CPU_HERTZ.host)
      this.realTime = new RealTime(this.computer, hostSeconds);
  }

  get seconds(): number {
    return this.shownCycles / this.machine.clock.hertz;
  }

  /** Whether running it further would do nothing. */
  get isOver(): boolean {
    const { kind } = this.outcome;
    return kind === 'waiting' ? !this.hasInput : kind !== 'outOfTime';
  }

  /** Whether it is waiting for the real clock, so that a host may as well sleep. */
  get isAsleep(): boolean {
    return this.realTime?.isAsleep ?? false;
  }

  /** Whether the program has looked for a key since the last ones given were used up. */
  get wantsKeys(): boolean {
    const { keyboard } = this.machine;
    return this.outcome.kind === 'waiting' || (keyboard.isEmpty && keyboard.lastMissAt > -Infinity);
  }

  /** How long the music that is queued in the background would play on. */
  get secondsOfMusicLeft(): number {
    return Math.max(0, (this.machine.musicEndsAt ?? 0) - this.seconds);
  }

  get isAtPrompt(): boolean {
    return this.computer.isAtPrompt;
  }

  /** At the prompt, or carrying out a command that was typed there. */
  get isInDirectMode(): boolean {
    return this.computer.isInDirectMode ?? false;
  }

  /** Whether leaving would lose lines that no file has. */
  get hasUnsavedProgram(): boolean {
    return this.computer.hasUnsavedProgram ?? false;
  }

  get hasUnreadKeys(): boolean {
    return !this.machine.keyboard.isEmpty;
  }

  /** Whether the machine repeats a held key at its own rate. */
  get repeatsKeys(): boolean {
    return Boolean(this.machine.keyboard.repeatSeconds);
  }

  /** The machine's cycles to a second. */
  get hertz(): number {
    return this.machine.clock.hertz;
  }

  /** @throws InputError when the file is not a program. */
  load(file: ProgramFile): void {
    this.computer.load(file);
  }

  /** The loaded program as lines of Unicode text. */
  listing(): string[] {
    return this.computer.listing();
  }

  /** What would keep the loaded program from starting, where the original checked it first. */
  faults(): readonly SourceFault[] {
    return this.computer.faults?.() ?? [];
  }

  /** Starts the loaded program. A session that is run without this opens the prompt, and stays. */
  start(): void {
    this.hasStarted = true;
    this.computer.start();
  }

  /** Adds to the key script. Its keys wait until the program reads them. */
  play(events: readonly ScriptEvent[]): void {
    const [keys, cues] = [events.filter(isKeyEvent), events.filter((event) => event.kind === 'cue')];
    if (cues.length > 0) this.cues = [...cues.reverse(), ...this.cues].sort((a, b) => b.seconds - a.seconds);
    const typed = keys.flatMap((event): KeyEvent[] =>
      'key' in event ? this.keysFor(event.key).map((key) => ({ ...event, key })) : [event],
    );
    this.machine.keyboard.play(this.dialect.adaptKeys?.(typed) ?? typed);
  }

  /** Pastes text, which arrives whole and keeps its case. */
  type(text: string): void {
    if (text !== '') this.perform('paste', text);
  }

  /** A person presses a key. A host that will call `release` passes Infinity. */
  press(key: Key, seconds?: number): void {
    this.perform(seconds === Infinity ? 'press' : 'tap', this.dialect.adaptPress?.(key) ?? key);
  }

  release(key: Key): void {
    this.perform('release', this.dialect.adaptPress?.(key) ?? key);
  }

  /** No more keys will be given. */
  endInput(): void {
    this.hasInputEnded = true;
    if (this.settings.seconds === undefined && !this.hasInput)
      this.patience ??= new Patience(this.computer, (message) => this.settings.onNotice?.(message));
    if (this.outcome.kind === 'waiting') this.outcome = { kind: 'outOfTime' };
  }

  /** Runs for at most so many machine seconds. How time is sliced never changes a result. */
  run(seconds: number = Infinity): Outcome {
    const { clock } = this.machine;
    const end = this.shownCycles + clock.cyclesIn(seconds);
    for (let cue = this.cues.at(-1); cue && clock.cyclesIn(cue.seconds) <= end; cue = this.cues.at(-1)) {
      const due = clock.cyclesIn(cue.seconds);
      if (due > this.shownCycles) this.runUntil(due);
      if (this.isOver || due > this.shownCycles) return this.outcome;
      this.cues.pop();
      if (this.hasInputEnded) this.endInput();
      this.perform(cue.act, cue.subject);
    }
    this.runUntil(end);
    return this.outcome;
  }

  /** Ends the session as its user would, by quitting, and closes open files. */
  close(): void {
    if (!this.isOver) this.perform('quit', '');
    this.computer.close();
  }

  /**
   * Turns sound on, before the first `run`. Each call of the result gives the samples made since
   * the last, and they pile up until it is called. Only once the session is over may it ask ahead.
   */
  listen(sampleRate: number): (secondsAhead?: number) => Float32Array {
    const listener = this.machine.listen?.(sampleRate);
    return (secondsAhead = 0) => listener?.(this.seconds + secondsAhead) ?? new Float32Array(0);
  }

  picture(): Picture {
    return this.machine.picture(this.seconds);
  }

  screenText(): string[] {
    return this.machine.screenText();
  }

  /** Tells of each row of text as it scrolls off the top: where it stood, counted from 0, and what it said. */
  watchScrolling(watcher: (row: number, text: string) => void): void {
    this.machine.watchScrolling?.(watcher);
  }

  /** The whole address space, where the machine has one that programs know. */
  memory(): Uint8Array | undefined {
    return this.computer.memory?.();
  }

  /** Opens the machine to a debugger. */
  inspect(): Inspector {
    return this.computer.inspect();
  }

  report(): Report {
    const { outcome } = this;
    return {
      dialect: this.dialect.name,
      status: STATUSES[outcome.kind],
      seconds: this.seconds,
      error: outcome.kind === 'failed' ? { message: outcome.failure.message, line: outcome.failure.line } : undefined,
      unsupported: this.unsupported,
      screen: this.screenText(),
      printer: this.printed,
    };
  }

  private get deadline(): number {
    const { clock, keyboard } = this.machine;
    return Math.min(clock.cyclesIn(this.settings.seconds ?? Infinity), keyboard.stopAt);
  }

  private get hasInput(): boolean {
    return !this.hasInputEnded || this.cues.length > 0;
  }

  private perform(act: Cue['act'], subject: string): void {
    const { keyboard } = this.machine;
    this.onCue?.({ kind: 'cue', act, subject, seconds: this.seconds });
    if (act === 'quit') this.outcome = { kind: 'ended' };
    else if (act === 'stop') this.outcome = { kind: 'timeout' };
    else if (act === 'paste') this.play(keysOfText(subject));
    else if (act === 'release') keyboard.release(this.keysFor(subject)[0]);
    else {
      const [key, ...more] = this.keysFor(subject);
      keyboard.press(key, act === 'tap' ? TAP_SECONDS : Infinity);
      if (more.length > 0) keyboard.play(more.map((each) => ({ kind: 'key', key: each, source: 'script' })));
    }
  }

  private keysFor(key: Key): Key[] {
    return keysFor(key, this.machine.charset, (character) => {
      const isNew = !this.lacking.has(character) && this.lacking.size < MOST_LACKING;
      if (isNew) this.settings.onNotice?.(`the machine has no ${character}, so it became ?`);
      if (isNew) this.lacking.add(character);
      return '?';
    });
  }

  private runUntil(cycles: number): void {
    if (this.isOver) return;
    const { clock } = this.machine;
    const seconds = (cycles - this.shownCycles) / clock.hertz;
    clock.horizon = Math.min(cycles, this.deadline);
    const proceed = (): Stop => this.realTime?.run(seconds, () => this.deadline) ?? this.computer.run();
    let stop = proceed();
    while (this.goesOnPolling(stop, cycles) || this.goesToPrompt(stop)) stop = proceed();
    const isAttended = this.settings.isLive || this.cues.length > 0;
    if (stop.kind === 'waiting' && isAttended) clock.cycles = Math.max(clock.cycles, clock.horizon);
    this.shownCycles = Math.min(clock.cycles, stop.kind === 'outOfTime' ? clock.horizon : Infinity);
    this.outcome = this.judge(stop);
  }

  /** The keyboard's alarm cuts a slice short. The rest of it, up to `cycles`, is run if there is patience left. */
  private goesOnPolling(stop: Stop, cycles: number): boolean {
    const { patience, machine } = this;
    if (!patience || !machine.keyboard.isAlarmed) return false;
    patience.review();
    if (patience.hasRunOut) return false;
    machine.clock.horizon = Math.min(cycles, this.deadline);
    return stop.kind === 'outOfTime';
  }

  private goesToPrompt(stop: Stop): boolean {
    const stays = (this.settings.stay || !this.hasStarted) && this.dialect.language !== undefined;
    return stays && (stop.kind === 'failed' || (stop.kind === 'ended' && !stop.isFinal));
  }

  private judge(stop: Stop): Outcome {
    if (stop.kind === 'ended' || stop.kind === 'failed') return stop;
    if (this.shownCycles >= this.deadline) return { kind: 'timeout' };
    if (stop.kind === 'outOfTime' && !this.patience?.hasRunOut) return stop;
    return this.computer.isAtPrompt && !this.hasInput ? { kind: 'ended' } : { kind: 'waiting' };
  }
}
