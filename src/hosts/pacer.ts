/** The host's real time: a machine's calendar starts from it, and machine time is kept in step with it. */
import type { Session } from '#session/session.ts';
import type { Settings } from '#session/settings.ts';
import { LONGEST_SLICE_SECONDS, type Feed } from './feed.ts';
import { KeyQueue } from './key-queue.ts';
import { Rewinder } from './rewind/rewinder.ts';

/** What a host offers, in machine seconds to a real second. */
export const SPEEDS = [0.5, 1, 2, 4, Infinity];
export const FRAME_MILLISECONDS = 1000 / 30;
/** After a menu or a stall the machine goes on from where it was, and does not race to catch up. */
const LONGEST_GAP_MILLISECONDS = 250;

export class Pacer {
  readonly keys: KeyQueue;
  /** Undefined unless the session can rewind. */
  readonly rewinder: Rewinder | undefined;
  private reachedAt = performance.now();

  constructor(
    readonly session: Session,
    readonly feed: Feed,
  ) {
    this.keys = new KeyQueue(session);
    this.rewinder = session.timeline && new Rewinder(session, session.timeline, this.keys);
    if (this.rewinder) feed.start(this.rewinder);
  }

  /** Runs the machine up to now, but for no longer than a frame. A paste at the prompt is taken at full speed. */
  catchUp(speed: number): void {
    const { session, keys } = this;
    keys.deliver();
    const now = performance.now();
    const elapsed = Math.min(now - this.reachedAt, LONGEST_GAP_MILLISECONDS) / 1000;
    this.reachedAt = now;
    let owed = speed === Infinity ? Infinity : elapsed * speed;
    while (owed > 0 && !session.isOver && performance.now() - now < FRAME_MILLISECONDS) {
      const slice = Math.min(owed, LONGEST_SLICE_SECONDS);
      if (!keys.isPasting) owed -= slice;
      const { kind } = session.run(slice);
      this.feed.update();
      // Waiting for a key uses up a time limit, so it is worth doing fast only if there is one.
      if (kind === 'waiting' && owed === Infinity && session.settings.seconds === undefined) return;
      if (session.isAsleep) return;
    }
  }

  /** The time since the last frame was a pause. */
  resume(): void {
    this.reachedAt = performance.now();
  }

  get millisecondsToNextFrame(): number {
    return this.reachedAt + FRAME_MILLISECONDS - performance.now();
  }
}

export const localTime = (): number => Date.now() - new Date().getTimezoneOffset() * 60_000;

/** The host's own time and luck, unless a seed is given to make the run repeatable. */
export function localClock(seed: number | undefined): Pick<Settings, 'seed' | 'startTime' | 'hostSeconds'> {
  return {
    seed: seed ?? Date.now() % 2 ** 32,
    startTime: seed === undefined ? localTime() : undefined,
    hostSeconds: () => performance.now() / 1000,
  };
}
