/** The one interface that every host and test drives. It is synchronous, and has no clock of its own. */
import type { Dot } from '#base/controls.ts';
import type { Key } from '#base/keyboard.ts';
import type { Machine, Picture } from '#base/machine.ts';
import { opaque, OPAQUE, Snapshot } from '#base/snapshot.ts';
import type { Listener } from '#base/sound.ts';
import type { Computer, ProgramFile, SourceFault } from '#engine/computer.ts';
import { unlimitedBy, type Dialect, type KeyLayout } from '#engine/dialect.ts';
import type { Inspector } from '#engine/inspector.ts';
import type { Cue } from './cues.ts';
import { InputLog, type Input } from './input-log.ts';
import type { ScriptEvent } from './key-script.ts';
import { MemoryDisk } from './memory-disk.ts';
import { STATUSES, type Outcome, type Report } from './report.ts';
import { Rewind, type Output } from './rewind/rewind.ts';
import { Runner } from './runner.ts';
import { SEEDED_START_TIME, type Settings } from './settings.ts';

/** The report keeps no more of what was sent to the printer. */
const REPORTED_PRINTER_BYTES = 2 ** 20;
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
  private readonly output = { cues: 0, printerBytes: 0, printer: '', unsupported: '', hasFailedWrite: false };
  private listener: Listener | undefined;
  private isTrying = false;

  constructor(readonly settings: Settings) {
    const { dialect, disk = new MemoryDisk(), seed = 0 } = settings;
    const { output } = this;
    const onNotice = this.unlessReplaying(settings.onNotice);
    const onPrinter = this.unlessReplaying(settings.onPrinter);
    const onCut = (cut: Output): void => {
      this.listener?.(this.seconds, this.seconds - RESOUNDED_SECONDS);
      for (const hear of this.onCut) hear(cut);
    };
    if (settings.rewinds && !(settings.hostSeconds && unlimitedBy(dialect, settings.options)))
      this.rewind = new Rewind(disk, onNotice, () => ({ runner: this.runner, output, onCut }));
    this.dialect = dialect;
    this.keyLayout = dialect.keyLayout?.(settings.options ?? {}) ?? {};
    this.computer = dialect.boot({
      [OPAQUE]: true,
      disk: this.rewind?.disk ?? disk,
      options: settings.options ?? {},
      seed,
      startTime: settings.startTime ?? SEEDED_START_TIME + seed * 1000,
      print: this.unlessReplaying(settings.onPrint),
      printer: (bytes) => {
        if (output.printer.length < REPORTED_PRINTER_BYTES) output.printer += bytes;
        output.printerBytes += bytes.length;
        onPrinter(bytes);
      },
      onHotCode: settings.onHotCode,
      onProgramChange: this.unlessReplaying(settings.onProgramChange),
      dumpCode: settings.onCode,
      notice: onNotice,
      prose: settings.onProse && this.unlessReplaying(settings.onProse),
      openEditor: this.unlessReplaying(() =>
        this.onEdit ? this.onEdit() : onNotice('EDIT opens your own editor, and so needs a terminal'),
      ),
      writeFailed: (message) => {
        output.hasFailedWrite = true;
        onNotice(message);
      },
      unsupported: (what) => {
        if (output.unsupported !== what) onNotice(`this program needs ${what}, which typein does not have`);
        output.unsupported = what;
      },
    });
    this.machine = this.computer.machine;
    const onCue = (cue: Cue): void => {
      output.cues++;
      this.unlessReplaying(this.onCue)(cue);
    };
    this.runner = new Runner(
      this.computer,
      new InputLog(this.rewind?.inputs),
      opaque({ ...settings, keyLayout: this.keyLayout, onNotice, onCue }),
    );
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
    return this.output.hasFailedWrite;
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
    this.goTo(Infinity);
    if (!this.isOver) this.perform('quit', '');
    this.give({ kind: 'close' });
  }

  get canRewind(): boolean {
    return this.rewind !== undefined;
  }

  /** How far back `goTo` reaches. */
  get earliestSeconds(): number {
    return this.rewind?.earliestSeconds ?? this.seconds;
  }

  /** How far forward `goTo` reaches: the moment that was left. */
  get latestSeconds(): number {
    return this.rewind?.latestSeconds ?? this.seconds;
  }

  get hasMark(): boolean {
    return this.rewind?.hasMark ?? false;
  }

  /** Whether what the machine is doing has happened before or will be undone, so that nothing outside should hear. */
  get isReplaying(): boolean {
    return this.isTrying || (this.rewind?.isReplaying ?? false);
  }

  /** Shows the nearest moment that it can reach. What came later is cut once the session is run or given input. */
  goTo(seconds: number): void {
    this.rewind?.goTo(seconds);
  }

  mark(): void {
    this.rewind?.mark();
  }

  /** As `goTo`, however long ago the mark was made. */
  returnToMark(): void {
    this.rewind?.returnToMark();
  }

  /** For the debugger, which must then supervise afresh: goes to the start of the statement that ran last. */
  stepBack(inspector: Inspector): void {
    this.rewind?.stepBack(inspector);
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
    this.machine.watchScrolling?.(this.unlessReplaying(watcher));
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
    const before = new Snapshot([this.computer, this.output]);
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
      unsupported: this.output.unsupported || undefined,
      screen: this.screenText(),
      printer: this.output.printer,
    };
  }

  private perform(act: Cue['act'], subject: string): void {
    this.give({ kind: 'cue', act, subject });
  }

  private give(input: Input): void {
    this.rewind?.resume();
    this.runner.give(input);
  }

  private unlessReplaying<Heard extends unknown[]>(hear?: (...heard: Heard) => void): (...heard: Heard) => void {
    return (...heard) => void (this.isReplaying || hear?.(...heard));
  }
}
