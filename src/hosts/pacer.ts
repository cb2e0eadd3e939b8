/** The host's real time: a machine's calendar starts from it, and machine time is kept in step with it. */
import type { Session, Settings } from '#session/session.ts';
import { LONGEST_SLICE_SECONDS, type Feed } from './feed.ts';
import type { KeyQueue } from './key-queue.ts';

/** What a host offers, in machine seconds to a real second. */
export const SPEEDS = [0.5, 1, 2, 4, Infinity];
export const FRAME_MILLISECONDS = 1000 / 30;
/** After a menu or a stall the machine goes on from where it was, and does not race to catch up. */
const LONGEST_GAP_MILLISECONDS = 250;

export class Pacer {
  private reachedAt = performance.now();

  /** @param hasTimeLimit Waiting for a key uses up `--seconds`, so it is worth doing fast. */
  constructor(
    private readonly session: Session,
    private readonly hasTimeLimit: boolean,
    private readonly feed: Feed,
    private readonly keys: KeyQueue,
  ) {}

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
      if (kind === 'waiting' && owed === Infinity && !this.hasTimeLimit) return;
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
