/** The queue of sounds that BASIC's timer interrupt played on one channel. */
import type { Clock } from '#base/clock.ts';
import type { Tone } from '#chips/sn76496.ts';
import { tickAt } from '#dialects/pc/hardware/calendar.ts';
import type { Sound } from '#dialects/pc/hardware/sound.ts';

export interface QueueRules {
  /** How many entries can wait behind the one that is sounding. */
  readonly capacity: number;
  /** Whether, with the plain speaker, a note is taken off the count as the gap before it begins. */
  readonly countsAhead?: boolean;
  /** Whether a note that breaks a silence is counted as waiting until the timer's next tick. */
  readonly countsUntilTick?: boolean;
}

interface Entry {
  readonly startsAt: number;
  /** A tone or a rest. The gap after a note takes room too, but PLAY(n) does not count it. */
  readonly isNote: boolean;
}

/** Each entry's time is settled when it is added, so nothing needs doing while the music plays. */
export class Voice {
  private waiting: Entry[] = [];
  private waitingNotes = 0;
  private lastEnd = 0;
  private isInGap = false;

  /** @param onNoteTaken Told how many notes are left, as each leaves the queue. */
  constructor(
    private readonly clock: Clock,
    private readonly sound: Sound,
    private readonly channel: number,
    private readonly rules: QueueRules,
    private readonly onNoteTaken: (left: number) => void,
  ) {}

  get notes(): number {
    this.catchUp();
    const isNextTaken = this.rules.countsAhead && this.isInGap && this.waitingNotes > 0 && !this.sound.hasChip;
    return isNextTaken ? this.waitingNotes - 1 : this.waitingNotes;
  }

  /** When a sound that was added now would start. */
  get endsAt(): number {
    return Math.max(this.lastEnd, this.clock.cycles);
  }

  /** When the queue will have room for all that has been added. */
  get fitsAt(): number {
    return this.waiting.at(-this.rules.capacity - 1)?.startsAt ?? 0;
  }

  /** When the last that has been added will leave the queue, and start. */
  get emptyAt(): number {
    return this.waiting.at(-1)?.startsAt ?? 0;
  }

  get nextNoteAt(): number {
    return this.waiting.find(({ isNote }) => isNote)?.startsAt ?? Infinity;
  }

  /** A sound of Infinity seconds goes on until the next. Gives the cycle at which it starts. */
  add(tone: Tone, seconds: number): number {
    const { channel } = this;
    const isEndless = seconds === Infinity;
    const startsAt = this.enqueue(isEndless ? 0 : this.clock.cyclesIn(seconds), true);
    this.sound.changeAt(startsAt, { ...tone, channel });
    if (!isEndless) this.sound.changeAt(this.lastEnd, { volume: 0, channel });
    return startsAt;
  }

  addGapUntil(cycles: number): void {
    this.enqueue(cycles - this.endsAt, false);
  }

  empty(): void {
    this.waiting = [];
    this.waitingNotes = this.lastEnd = 0;
  }

  /** Takes off the queue what has started by now. */
  catchUp(): void {
    const { waiting, clock } = this;
    while (waiting.length > 0 && waiting[0].startsAt <= clock.cycles) {
      this.isInGap = !waiting.shift()?.isNote;
      if (!this.isInGap) this.onNoteTaken(--this.waitingNotes);
    }
  }

  private enqueue(cycles: number, isNote: boolean): number {
    this.catchUp();
    const startsAt = this.endsAt;
    this.lastEnd = startsAt + cycles;
    const isAtOnce = startsAt <= this.clock.cycles;
    if (isAtOnce && !this.rules.countsUntilTick) this.isInGap = !isNote;
    else {
      const leavesAt = isAtOnce ? Math.min(tickAt(this.clock, startsAt, 1), this.lastEnd) : startsAt;
      this.waiting.push({ startsAt: leavesAt, isNote });
      if (isNote) this.waitingNotes++;
      // ON PLAY may be watching for it to start.
      this.clock.wakeAt(leavesAt);
    }
    return startsAt;
  }
}
