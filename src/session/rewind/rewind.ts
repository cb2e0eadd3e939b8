/**
 * Takes a session back in time. Any moment is the last checkpoint before it, plus the input since: the checkpoint is
 * restored and the input is replayed, with the outside world cut off.
 *
 * Going back only looks, and can be taken back. The future is cut when the session is next run or given input.
 */
import type { Disk } from '#base/disk.ts';
import { catchInputError } from '#base/errors.ts';
import { Snapshot } from '#base/snapshot.ts';
import type { Inspector } from '#engine/inspector.ts';
import type { TimedInput } from '../input-log.ts';
import type { Runner } from '../runner.ts';
import { DiskJournal } from './disk-journal.ts';
import { History } from './history.ts';

/** A checkpoint takes up to 3 ms, and replaying a second of 6502 code about 100 ms. */
const CHECKPOINT_SECONDS = 2;
/** Twice the minute that is promised, so that a player who has gone back a minute can go back another. */
const KEPT_SECONDS = 120;
const JOURNAL_MB = 48;
/** How far back the search for the previous statement starts. It widens tenfold until there is one. */
const FIRST_SEARCH_SECONDS = 0.01;

/** Several inputs can come at one cycle, so a moment also counts the inputs before it. */
interface Moment {
  /** One more than the clock's if the session is over: ending takes no time, and a replay must get that far. */
  readonly cycles: number;
  readonly inputs: number;
}

interface Checkpoint extends Moment {
  readonly snapshot: Snapshot;
  readonly diskCalls: number;
}

/** What a session has put out so far, or how much of that is taken back. */
export interface Output {
  readonly cues: number;
  readonly printerBytes: number;
}

/** What rewinding needs of its session. */
export interface Rewindable {
  readonly runner: Runner;
  /** It is saved with the runner. */
  readonly output: Output;
  /** The session is about to go on from an earlier moment. */
  readonly onCut: (cut: Output) => void;
}

/** What a host or a debugger may ask of it. */
export type Timeline = Pick<
  Rewind,
  'earliestSeconds' | 'latestSeconds' | 'goTo' | 'hasMark' | 'mark' | 'returnToMark' | 'stepBack'
>;

const isNoLater = (one: Moment, other: Moment): boolean => one.cycles <= other.cycles && one.inputs <= other.inputs;

export class Rewind {
  readonly inputs = new History<TimedInput>();
  readonly disk: DiskJournal;
  /** The oldest first. */
  private checkpoints: Checkpoint[] = [];
  private marked: { readonly moment: Moment; readonly checkpoint: Checkpoint } | undefined;
  /** The present, while the session is looking at the past. */
  private left: { moment: Moment; seconds: number; output: Output; unsaved: string[] | undefined } | undefined;

  constructor(
    disk: Disk,
    private readonly notice: (message: string) => void,
    private readonly session: () => Rewindable,
  ) {
    this.disk = new DiskJournal(disk, notice);
  }

  get isReplaying(): boolean {
    return this.disk.isReplaying;
  }

  get isLookingBack(): boolean {
    return this.left !== undefined;
  }

  get hasMark(): boolean {
    return this.marked !== undefined;
  }

  /** How far back `goTo` reaches. */
  get earliestSeconds(): number {
    const { cycles } = this.runner;
    return (
      Math.min(this.checkpoints.at(0)?.cycles ?? cycles, this.checkpointFor(this.now)?.cycles ?? cycles) / this.hertz
    );
  }

  /** How far forward `goTo` reaches: the moment that was left. */
  get latestSeconds(): number {
    return this.left?.seconds ?? this.runner.cycles / this.hertz;
  }

  /** Runs to a cycle, and takes a checkpoint on the way whenever one is due. */
  runTo(end: number): void {
    const { runner } = this;
    const { computer } = runner;
    for (let isWaking = true; ; isWaking = !isWaking) {
      if (this.dueAt <= runner.cycles && computer.isPlainData && !runner.isOver) this.takeCheckpoint();
      let { dueAt: stop } = this;
      // A game may spend nearly all its time in WAIT, which is a generator. It is caught one cycle after it wakes.
      if (stop <= runner.cycles)
        stop = Math.max(computer.machine.clock.cycles + 1, isWaking ? 0 : (computer.idleUntil ?? 0));
      runner.runTo(Math.min(stop, end));
      if (runner.isOver || runner.cycles < stop || stop >= end) return;
    }
  }

  /** Shows the nearest moment that it can reach. */
  goTo(seconds: number): void {
    const cycles = Math.round(Math.max(seconds, this.earliestSeconds) * this.hertz);
    if (seconds < this.latestSeconds) this.travel(this.momentAt(cycles));
    else if (this.left) this.travel(this.left.moment);
  }

  mark(): void {
    if (!this.left && !this.runner.isOver && this.runner.computer.isPlainData) this.takeCheckpoint();
    const checkpoint = this.checkpointFor(this.now);
    this.marked = checkpoint && { moment: this.now, checkpoint };
  }

  /** As `goTo`, however long ago the mark was made. */
  returnToMark(): void {
    if (this.marked) this.travel(this.marked.moment);
  }

  /** Goes to the start of the statement that ran last, if it can. It takes the place of the inspector's supervisor. */
  stepBack(inspector: Inspector): void {
    if (this.checkpoints.length === 0) return;
    const { now, runner } = this;
    const { clock } = runner.computer.machine;
    const earliest = Math.round(this.earliestSeconds * this.hertz);
    const watch = (from: number, to: Moment, stopsAt: () => boolean): void => {
      inspector.supervise(undefined);
      this.travel(this.momentAt(Math.max(from, earliest)));
      inspector.supervise({ stopsAt: ({ isEmpty }) => !isEmpty && stopsAt(), noteFailure() {} });
      this.replay(to);
    };
    const arrivals: number[] = [];
    for (let span = clock.cyclesIn(FIRST_SEARCH_SECONDS); arrivals.length === 0; span *= 10) {
      watch(now.cycles - span, now, () => {
        arrivals[0] = clock.cycles;
        return false;
      });
      if (now.cycles - span <= earliest) break;
    }
    for (const cycles of arrivals) watch(cycles - 1, this.momentAt(cycles + 1), () => clock.cycles >= cycles);
  }

  /** Makes the moment that is being looked at the present, and cuts all that came after it. */
  resume(): void {
    const { left, now, runner, marked } = this;
    if (!left) return;
    const base = this.checkpointFor(now);
    this.left = undefined;
    this.inputs.cut();
    this.disk.undo();
    if (left.unsaved && left.unsaved.join('\n') !== runner.computer.listing().join('\n'))
      this.disk.changes.keepProgram(left.unsaved);
    this.checkpoints = this.checkpoints.filter((checkpoint) => isNoLater(checkpoint, now));
    if (base && this.checkpoints.length === 0) this.checkpoints.push(base);
    if (marked && !isNoLater(marked.moment, now)) this.dropMark('you have played on from before it');
    const { output, onCut } = this.session();
    onCut({ cues: left.output.cues - output.cues, printerBytes: left.output.printerBytes - output.printerBytes });
    for (const subject of [...runner.held]) runner.give({ kind: 'cue', act: 'release', subject });
  }

  private get runner(): Runner {
    return this.session().runner;
  }

  private get hertz(): number {
    return this.runner.computer.machine.clock.hertz;
  }

  private get now(): Moment {
    return { cycles: this.runner.cycles + Number(this.runner.isOver), inputs: this.inputs.position };
  }

  private get isJournalFull(): boolean {
    return this.disk.bytes > JOURNAL_MB * 2 ** 20;
  }

  /** When the next checkpoint is. */
  private get dueAt(): number {
    const last = this.checkpoints.at(-1);
    return !last || this.isJournalFull ? 0 : last.cycles + Math.round(CHECKPOINT_SECONDS * this.hertz);
  }

  private momentAt(cycles: number): Moment {
    return { cycles, inputs: this.inputs.endOf((entry) => entry.cycles < cycles) };
  }

  /** The inputs at the very cycle of the oldest checkpoint are a part of it, so it may count more than the moment. */
  private checkpointFor(moment: Moment): Checkpoint | undefined {
    const all = this.marked ? [this.marked.checkpoint, ...this.checkpoints] : this.checkpoints;
    return all.findLast((each) => isNoLater(each, moment)) ?? all.find((each) => each.cycles <= moment.cycles);
  }

  private takeCheckpoint(): void {
    const { checkpoints, disk } = this;
    const { runner, output } = this.session();
    const snapshot = new Snapshot([runner, output], checkpoints.at(-1)?.snapshot);
    checkpoints.push({ ...this.now, snapshot, diskCalls: disk.calls.position });
    const oldest = runner.cycles - KEPT_SECONDS * this.hertz;
    while (checkpoints.length > 1 && checkpoints[1].cycles <= oldest) checkpoints.shift();
    this.forget();
    while (this.isJournalFull && (this.marked || checkpoints.length > 1)) {
      if (this.marked && isNoLater(this.marked.checkpoint, checkpoints[0]))
        this.dropMark(`the program has read or written ${JOURNAL_MB} MB since`);
      else checkpoints.shift();
      this.forget();
    }
  }

  /** Lets go of the input and disk calls that no checkpoint needs. */
  private forget(): void {
    const [first, marked = first] = [this.checkpoints[0], this.marked?.checkpoint];
    this.inputs.forget(Math.min(first.inputs, marked.inputs));
    this.disk.forget(Math.min(first.diskCalls, marked.diskCalls));
  }

  private dropMark(reason: string): void {
    this.marked = undefined;
    this.notice(`the mark is gone: ${reason}`);
  }

  private travel(moment: Moment): void {
    const { runner, output } = this.session();
    const { computer } = runner;
    const checkpoint = this.checkpointFor(moment);
    if (!checkpoint) return;
    this.left ??= {
      moment: this.now,
      seconds: this.latestSeconds,
      output: { ...output },
      unsaved: computer.hasUnsavedProgram ? computer.listing() : undefined,
    };
    if (!isNoLater(this.now, moment) || !isNoLater(checkpoint, this.now)) this.restore(checkpoint);
    this.replay(moment);
  }

  private restore({ snapshot, inputs, diskCalls }: Checkpoint): void {
    const { runner } = this;
    const hadPatience = runner.patience !== undefined;
    snapshot.restore();
    runner.computer.restored?.();
    // A supervisor is outside the snapshot, so the trace that was running then must be put back in charge.
    if (hadPatience || runner.patience) runner.computer.inspect().supervise(runner.patience?.trace);
    this.inputs.position = inputs;
    this.disk.calls.position = diskCalls;
  }

  private replay({ cycles, inputs }: Moment): void {
    const { runner } = this;
    // A supervisor may end a slice early, so one call is not always enough.
    const runTo = (end: number): void => {
      for (let before = -1; runner.cycles > before && runner.cycles < end; runner.runTo(end)) before = runner.cycles;
    };
    this.disk.isReplaying = true;
    for (let entry; this.inputs.position < inputs && (entry = this.inputs.at(this.inputs.position));) {
      runTo(entry.cycles);
      const { input } = entry;
      // A file that could not be loaded the first time cannot be loaded now.
      catchInputError(() => runner.give(input));
    }
    runTo(cycles);
    this.disk.isReplaying = false;
  }
}
