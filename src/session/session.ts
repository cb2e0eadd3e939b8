/** The one interface that every host and test drives. It is synchronous, and has no clock of its own. */
import type { Dot } from '#base/controls.ts';
import type { Key } from '#base/keyboard.ts';
import type { Machine, Picture } from '#base/machine.ts';
import { opaque, Snapshot } from '#base/snapshot.ts';
import type { Listener } from '#base/sound.ts';
import type { Computer, ProgramFile, SourceFault } from '#engine/computer.ts';
import { unlimitedBy, type Dialect, type KeyLayout } from '#engine/dialect.ts';
import type { Inspector } from '#engine/inspector.ts';
import type { Cue } from './cues.ts';
import { InputLog, type Input } from './input-log.ts';
import type { ScriptEvent } from './key-script.ts';
import { MemoryDisk } from './memory-disk.ts';
import { Outlet } from './outlet.ts';
import { STATUSES, type Outcome, type Report } from './report.ts';
import { Rewind, type Output, type Timeline } from './rewind/rewind.ts';
import { Runner } from './runner.ts';
import type { Settings } from './settings.ts';

/** After a rewind, sound is made again from this long before, so that a note has faded as far as it had. */
const RESOUNDED_SECONDS = 5;
/** The most that a key script can spell. */
const FURTHEST_DOT = 9999;

export class Session {
  readonly dialect: Dialect;
  readonly keyLayout: KeyLayout;
  /** Hears of all that a person does from now on, or that a script's cues do for them. */
  onCue: ((cue: Cue) => void) | undefined;
  /** Hears that the user wants their own editor. A host that can open one then gives the text to `load`. */
  onEdit: (() => void) | undefined;
  /** Each hears how much output is taken back, when the session goes on from an earlier moment. */
  readonly onCut = new Set<(cut: Output) => void>();
  private readonly computer: Computer;
  private readonly machine: Machine;
  private readonly runner: Runner;
  private readonly rewind: Rewind | undefined;
  private readonly outlet: Outlet;
  private listener: Listener | undefined;
  private isTrying = false;

  constructor(readonly settings: Settings) {
    const { dialect, disk = new MemoryDisk(), options = {} } = settings;
    const outlet = (this.outlet = new Outlet(settings, () => this.isReplaying));
    const { output, notice } = outlet;
    const onCut = (cut: Output): void => {
      this.listener?.(this.seconds, this.seconds - RESOUNDED_SECONDS);
      for (const hear of this.onCut) hear(cut);
    };
    const onCue = (cue: Cue): void => {
      output.cues++;
      if (!this.isReplaying) this.onCue?.(cue);
    };
    const openEditor = (): void =>
      this.onEdit ? this.onEdit() : notice('EDIT opens your own editor, and so needs a terminal');
    if (settings.rewinds && !(settings.hostSeconds && unlimitedBy(dialect, options)))
      this.rewind = new Rewind(disk, notice, () => ({ runner: this.runner, output, onCut }));
    this.dialect = dialect;
    this.keyLayout = dialect.keyLayout?.(options) ?? {};
    this.computer = dialect.boot(outlet.environmentWith(this.rewind?.disk ?? disk, openEditor));
    this.machine = this.computer.machine;
    const forRunner = opaque({ ...settings, keyLayout: this.keyLayout, onNotice: notice, onCue });
    this.runner = new Runner(this.computer, new InputLog(this.rewind?.inputs), forRunner);
  }

  get seconds(): number {
    return this.runner.cycles / this.machine.clock.hertz;
  }

  /** What people call the machine, as it now is. */
  get title(): string {
    return this.computer.title ?? this.dialect.title;
  }

  get padHints(): Computer['padHints'] {
    return this.computer.padHints;
  }

  /** How the last slice ended. */
  get outcome(): Outcome {
    return this.runner.outcome;
  }

  /** Whether running it further would do nothing. */
  get isOver(): boolean {
    return this.runner.isOver;
  }

  /** Something that the program wrote was not saved, and it had no error handler to hear of that. */
  get hasFailedWrite(): boolean {
    return this.outlet.output.hasFailedWrite;
  }

  /** Whether it is waiting for the real clock, so that a host may as well sleep. */
  get isAsleep(): boolean {
    return this.runner.realTime?.isAsleep ?? false;
  }

  /** Whether the program has looked for a key since the last ones given were used up. */
  get wantsKeys(): boolean {
    const { keyboard } = this.machine;
    return this.outcome.kind === 'waiting' || (keyboard.isEmpty && keyboard.lastMissAt > -Infinity);
  }

  /** Whether the program is using the mouse, so that a host should pass it on. */
  get wantsPointer(): boolean {
    return this.machine.wantsPointer === true && !this.isAtPrompt;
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
    this.give({ kind: 'load', file });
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
    this.give({ kind: 'start' });
  }

  /** Adds to the key script. Its keys wait until the program reads them. */
  play(events: readonly ScriptEvent[]): void {
    this.give({ kind: 'script', events });
  }

  /** Pastes text, which arrives whole and keeps its case. */
  type(text: string): void {
    if (text !== '') this.perform('paste', text);
  }

  /** A person presses a key, or a `Switch` such as `Shift`, `StickFire` or `MouseLeft`. A host that will call `release` passes Infinity. */
  press(key: Key, seconds?: number): void {
    this.perform(seconds === Infinity ? 'press' : 'tap', this.keyLayout.adaptPress?.(key) ?? key);
  }

  release(key: Key): void {
    // Going on from the past releases every key anyway.
    if (!this.rewind?.isLookingBack) this.perform('release', this.keyLayout.adaptPress?.(key) ?? key);
  }

  /** A person moves the pointer to a dot of the picture. That alone never cuts what a rewind has left. */
  point({ x, y }: Dot): void {
    const whole = (value: number): number => Math.max(0, Math.min(Math.floor(value) || 0, FURTHEST_DOT));
    if (!this.rewind?.isLookingBack) this.perform('move', `${whole(x)} ${whole(y)}`);
  }

  /** No more keys will be given. */
  endInput(): void {
    this.give({ kind: 'endOfInput' });
  }

  /** Runs for at most so many machine seconds. How time is sliced never changes a result. */
  run(seconds: number = Infinity): Outcome {
    if (!this.isOver) this.rewind?.resume();
    (this.rewind ?? this.runner).runTo(this.runner.cycles + this.machine.clock.cyclesIn(seconds));
    return this.outcome;
  }

  /** Ends the session as its user would, by quitting, and closes open files. Quitting in the past undoes nothing. */
  close(): void {
    this.rewind?.goTo(Infinity);
    if (!this.isOver) this.perform('quit', '');
    this.give({ kind: 'close' });
  }

  /** Undefined unless the session can rewind. */
  get timeline(): Timeline | undefined {
    return this.rewind;
  }

  /** Whether what the machine is doing has happened before or will be undone, so that nothing outside should hear. */
  get isReplaying(): boolean {
    return this.isTrying || (this.rewind?.isReplaying ?? false);
  }

  /**
   * Turns sound on, before the first `run`. Each call of the result gives the samples made since
   * the last, and they pile up until it is called. Only once the session is over may it ask ahead.
   */
  listen(sampleRate: number): (secondsAhead?: number) => Float32Array {
    this.listener = this.machine.listen?.(sampleRate);
    return (secondsAhead = 0) =>
      (this.rewind?.isLookingBack ? undefined : this.listener?.(this.seconds + secondsAhead)) ?? new Float32Array(0);
  }

  picture(): Picture {
    return this.machine.picture(this.seconds);
  }

  screenText(): string[] {
    return this.machine.screenText();
  }

  /** Tells of each row of text as it scrolls off the top: where it stood, counted from 0, and what it said. */
  watchScrolling(watcher: (row: number, text: string) => void): void {
    this.machine.watchScrolling?.(this.outlet.unlessReplaying(watcher));
  }

  /** The whole address space, where the machine has one that programs know. */
  memory(): Uint8Array | undefined {
    return this.computer.memory?.();
  }

  /** Opens the machine to a debugger. */
  inspect(): Inspector {
    return this.computer.inspect();
  }

  /** Lets a debugger work something out, and then puts the machine back exactly as it was. */
  tentatively<Result>(act: () => Result): Result {
    const before = new Snapshot([this.computer, this.outlet.output]);
    this.isTrying = true;
    try {
      return this.rewind ? this.rewind.disk.unnoted(act) : act();
    } finally {
      this.isTrying = false;
      // Dropping compiled code interrupts the clock, so that is done before the clock is put back.
      this.computer.restored?.();
      before.restore();
    }
  }

  /** A debugger sets a variable, as in `A = 5`. It is input, so a rewind does it again. */
  assign(assignment: string): void {
    this.tentatively(() => this.inspect().evaluator.assign(assignment));
    this.give({ kind: 'assign', assignment });
  }

  report(): Report {
    const { outcome } = this;
    return {
      dialect: this.dialect.name,
      status: STATUSES[outcome.kind],
      seconds: this.seconds,
      error: outcome.kind === 'failed' ? { message: outcome.failure.message, line: outcome.failure.line } : undefined,
      unsupported: this.outlet.output.unsupported || undefined,
      screen: this.screenText(),
      printer: this.outlet.output.printer,
    };
  }

  private perform(act: Cue['act'], subject: string): void {
    this.give({ kind: 'cue', act, subject });
  }

  private give(input: Input): void {
    this.rewind?.resume();
    this.runner.give(input);
  }
}
