/** Runs a computer a slice at a time, gives it its input, and decides when the run is over. It is all plain data. */
import { UNLIMITED_HERTZ } from '#base/clock.ts';
import type { Key, KeyEvent } from '#base/keyboard.ts';
import type { Computer, ProgramFile, Stop } from '#engine/computer.ts';
import type { KeyLayout } from '#engine/dialect.ts';
import type { Cue } from './cues.ts';
import type { Input, InputLog } from './input-log.ts';
import { isKeyEvent, keysFor, keysOfText, readDot, type ScriptEvent } from './key-script.ts';
import { Patience } from './patience.ts';
import { RealTime } from './real-time.ts';
import type { Outcome } from './report.ts';
import type { Settings } from './settings.ts';

/** How long a key stays down when the host cannot tell when it is let go. */
const TAP_SECONDS = 0.1;
const MOST_LACKING = 100;

export class Runner {
  outcome: Outcome = { kind: 'outOfTime' };
  /** The time that the host has reached. One long statement can take the clock past it. */
  cycles = 0;
  /** Present once no more keys will come, unless the session has a time limit. */
  patience: Patience | undefined;
  readonly realTime: RealTime | undefined;
  /** The keys that a person has pressed and not yet released. */
  readonly held = new Set<Key>();
  private hasInputEnded = false;
  private hasStarted = false;
  /** The typed characters that the machine does not have. Each gets one notice. */
  private readonly lacking = new Set<string>();

  constructor(
    readonly computer: Computer,
    private readonly log: InputLog,
    private readonly settings: Settings & {
      keyLayout: KeyLayout;
      onCue(cue: Cue): void;
      onNotice(message: string): void;
    },
  ) {
    if (settings.hostSeconds && computer.machine.clock.hertz === UNLIMITED_HERTZ)
      this.realTime = new RealTime(computer, settings.hostSeconds);
  }

  get isOver(): boolean {
    const { kind } = this.outcome;
    return kind === 'waiting' ? !this.hasInput : kind !== 'outOfTime';
  }

  give(input: Input): void {
    this.log.past?.add({ cycles: this.cycles + Number(this.isOver), input });
    if (input.kind === 'cue') {
      if (input.act === 'press') this.held.add(input.subject);
      else if (input.act !== 'paste') this.held.delete(input.subject);
      this.perform(input);
    } else if (input.kind === 'script') this.play(input.events);
    else if (input.kind === 'load') this.load(input.file);
    else if (input.kind === 'assign') this.assign(input.assignment);
    else if (input.kind === 'endOfInput') this.endInput();
    else if (input.kind === 'close') this.computer.close();
    else {
      this.hasStarted = true;
      this.computer.start();
    }
  }

  /** Runs up to a cycle, and performs the script's cues as they fall due. */
  runTo(end: number): void {
    const { clock } = this.computer.machine;
    for (let cue = this.log.next; cue && clock.cyclesIn(cue.seconds) <= end; cue = this.log.next) {
      const due = clock.cyclesIn(cue.seconds);
      if (due > this.cycles) this.runSlice(due);
      if (this.isOver || due > this.cycles) return;
      this.log.advance();
      if (this.hasInputEnded) this.endInput();
      this.perform(cue);
    }
    this.runSlice(end);
  }

  private get deadline(): number {
    const { clock, keyboard } = this.computer.machine;
    return Math.min(clock.cyclesIn(this.settings.seconds ?? Infinity), keyboard.stopAt);
  }

  private get hasInput(): boolean {
    return !this.hasInputEnded || this.log.next !== undefined;
  }

  /** A program may set the speed of the clock. */
  private load(file: ProgramFile): void {
    const { clock } = this.computer.machine;
    const { hertz } = clock;
    this.computer.load(file);
    if (clock.hertz !== hertz) this.cycles = clock.cycles;
  }

  /** A debugger's assignment takes no machine time. */
  private assign(assignment: string): void {
    const { clock } = this.computer.machine;
    const { cycles } = clock;
    this.computer.inspect().evaluator.assign(assignment);
    clock.cycles = cycles;
  }

  private endInput(): void {
    this.hasInputEnded = true;
    if (this.settings.seconds === undefined && !this.hasInput)
      this.patience ??= new Patience(this.computer, (message) => this.settings.onNotice(message));
    if (this.outcome.kind === 'waiting') this.outcome = { kind: 'outOfTime' };
  }

  private play(events: readonly ScriptEvent[]): void {
    this.log.schedule(events.filter((event) => event.kind === 'cue'));
    const typed = events
      .filter(isKeyEvent)
      .flatMap((event): KeyEvent[] =>
        'key' in event ? this.keysFor(event.key).map((key) => ({ ...event, key })) : [event],
      );
    this.computer.machine.keyboard.play(this.settings.keyLayout.adaptKeys?.(typed) ?? typed);
  }

  private perform({ act, subject }: Omit<Cue, 'seconds'>): void {
    const { clock, keyboard } = this.computer.machine;
    this.settings.onCue({ kind: 'cue', act, subject, seconds: this.cycles / clock.hertz });
    if (act === 'quit') this.outcome = { kind: 'ended' };
    else if (act === 'stop') this.outcome = { kind: 'timeout' };
    else if (act === 'paste') this.play(keysOfText(subject));
    else if (act === 'move') keyboard.point(readDot(subject));
    else if (act === 'release') keyboard.release(this.keysFor(subject)[0]);
    else {
      const [key, ...more] = this.keysFor(subject);
      keyboard.press(key, act === 'tap' ? TAP_SECONDS : Infinity);
      if (more.length > 0) keyboard.play(more.map((each) => ({ kind: 'key', key: each, source: 'script' })));
    }
  }

  private keysFor(key: Key): Key[] {
    return keysFor(key, this.computer.machine.charset, (character) => {
      const isNew = !this.lacking.has(character) && this.lacking.size < MOST_LACKING;
      if (isNew) this.settings.onNotice(`the machine has no ${character}, so it became ?`);
      if (isNew) this.lacking.add(character);
      return '?';
    });
  }

  private runSlice(end: number): void {
    if (this.isOver) return;
    const { clock } = this.computer.machine;
    const seconds = (end - this.cycles) / clock.hertz;
    clock.horizon = Math.min(end, this.deadline);
    const proceed = (): Stop => this.realTime?.run(seconds, () => this.deadline) ?? this.computer.run();
    let stop = proceed();
    while (this.goesOnPolling(stop, end) || this.goesToPrompt(stop)) stop = proceed();
    const isAttended = this.settings.isLive || this.log.next !== undefined;
    if (stop.kind === 'waiting' && isAttended) clock.cycles = Math.max(clock.cycles, clock.horizon);
    this.cycles = Math.min(clock.cycles, stop.kind === 'outOfTime' ? clock.horizon : Infinity);
    this.outcome = this.judge(stop);
  }

  /** The keyboard's alarm cuts a slice short. The rest of the slice is run unless the program is only waiting. */
  private goesOnPolling(stop: Stop, end: number): boolean {
    const { clock, keyboard } = this.computer.machine;
    if (!this.patience || !keyboard.isAlarmed) return false;
    this.patience.review();
    if (this.patience.hasRunOut) return false;
    clock.horizon = Math.min(end, this.deadline);
    return stop.kind === 'outOfTime';
  }

  private goesToPrompt(stop: Stop): boolean {
    const stays = (this.settings.stay || !this.hasStarted) && this.settings.dialect.language !== undefined;
    return stays && (stop.kind === 'failed' || (stop.kind === 'ended' && !stop.isFinal));
  }

  private judge(stop: Stop): Outcome {
    if (stop.kind === 'ended' || stop.kind === 'failed') return stop;
    if (this.cycles >= this.deadline) return { kind: 'timeout' };
    if (stop.kind === 'outOfTime' && !this.patience?.hasRunOut) return stop;
    return this.computer.isAtPrompt && !this.hasInput ? { kind: 'ended' } : { kind: 'waiting' };
  }
}
