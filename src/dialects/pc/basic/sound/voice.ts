/** The queue of sounds that BASIC's timer interrupt played on one channel. */
import type { Clock } from '#base/clock.ts';
import type { Tone } from '#chips/sn76496.ts';
import type { Sound } from '#dialects/pc/hardware/sound.ts';

/** How many entries can wait behind the one that is sounding. */
const CAPACITY = 32;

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
    private readonly onNoteTaken: (left: number) => void,
  ) {}

  get notes(): number {
    this.catchUp();
    // With the plain speaker, a note was taken off the count as the gap before it began.
    const isNextTaken = this.isInGap && this.waitingNotes > 0 && !this.sound.hasChip;
    return this.waitingNotes - Number(isNextTaken);
  }

  /** When a sound that was added now would start. */
  get endsAt(): number {
    return Math.max(this.lastEnd, this.clock.cycles);
  }

  /** When the queue will have room for all that has been added. */
  get fitsAt(): number {
    return this.waiting.at(-CAPACITY - 1)?.startsAt ?? 0;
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
    if (startsAt <= this.clock.cycles) this.isInGap = !isNote;
    else {
      this.waiting.push({ startsAt, isNote });
      if (isNote) this.waitingNotes++;
      // ON PLAY may be watching for it to start.
      this.clock.wakeAt(startsAt);
    }
    return startsAt;
  }
}
