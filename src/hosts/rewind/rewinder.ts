/** Rewind as a player sees it, in any host: looking back through the past, and then playing on or thinking better of it. */
import type { Key } from '#base/keyboard.ts';
import type { Timeline } from '#session/rewind/rewind.ts';
import type { Session } from '#session/session.ts';
import type { Recorder } from '../feed.ts';
import { REWIND_KEY, type KeyQueue } from '../key-queue.ts';
import type { Hint } from '../status.ts';
import { forgetOldest } from './tally.ts';

export const REWIND_HINT: Hint = ['Shift+←', 'rewind'];
export const CANNOT_REWIND = 'a PC that runs by the real clock (--cpu host) cannot rewind';

/** The first press goes back this far: about the time that it takes to notice a mistake. */
const FIRST_STEP_SECONDS = 1;

// prettier-ignore
const STEP_SECONDS: Partial<Record<Key, number>> = {
  Left: -0.2, [REWIND_KEY]: -0.2, Right: 0.2, Down: -5, PgUp: -5, Up: 5, PgDn: 5, Home: -Infinity, End: Infinity,
};

export class Rewinder implements Recorder {
  /** Where each slice of machine time ended. Only these moments are shown, so that a slice's output goes or stays whole. */
  private frames: { readonly seconds: number }[] = [];
  /** Where the player was, and is again after `cancel`. */
  private origin = 0;
  /** The moment that has been asked for and is yet to be shown. Keys can repeat faster than the past is replayed. */
  private target: number | undefined;
  private markedAt = 0;

  constructor(
    private readonly session: Session,
    private readonly timeline: Timeline,
    private readonly keys: KeyQueue,
  ) {
    session.onCut.add(() => (this.frames = this.frames.filter(({ seconds }) => seconds <= session.seconds)));
  }

  /** Such as `-3.2 s`. */
  get age(): string {
    const seconds = this.timeline.latestSeconds - this.session.seconds;
    return seconds > 0 ? `-${seconds.toFixed(seconds < 1 ? 2 : 1)} s` : 'now';
  }

  /** Where the moment that is shown stands, from 0 for the earliest to 1 for the latest. */
  get place(): number {
    return this.placeOf(this.session.seconds);
  }

  /** Undefined if there is no mark. One from before the earliest moment stands at 0. */
  get markPlace(): number | undefined {
    return this.timeline.hasMark ? this.placeOf(this.markedAt) : undefined;
  }

  add(): void {
    const { frames, session } = this;
    if (frames.at(-1)?.seconds === session.seconds) return;
    frames.push({ seconds: session.seconds });
    forgetOldest(frames, this.timeline);
  }

  /** From now until play goes on, the host must neither run the session nor give it keys. */
  open(): void {
    this.keys.releaseAll();
    this.origin = this.session.seconds;
    this.target = this.origin - FIRST_STEP_SECONDS;
  }

  /** Gives true if the key ends the rewinding. Other keys do nothing, so that one meant for the game cuts nothing. */
  press(key: Key): boolean {
    const { session, timeline, frames } = this;
    const from = Math.min(Math.max(this.target ?? session.seconds, timeline.earliestSeconds), timeline.latestSeconds);
    const step = STEP_SECONDS[key];
    if (step) this.target = from + step;
    else if (key === ',') this.target = frames.findLast(({ seconds }) => seconds < from)?.seconds;
    else if (key === '.') this.target = frames.find(({ seconds }) => seconds > from)?.seconds;
    else if (/^m$/i.test(key)) this.mark();
    else if (/^r$/i.test(key)) this.returnToMark();
    else if (key === 'Esc') this.cancel();
    else if (key === 'Enter') this.seek();
    return key === 'Esc' || key === 'Enter';
  }

  slideTo(place: number): void {
    const { earliestSeconds, latestSeconds } = this.timeline;
    this.target = latestSeconds - (1 - place) * (latestSeconds - earliestSeconds);
  }

  /** Takes the session to the moment that was last asked for. A host calls it before it draws. */
  seek(): void {
    const { timeline, target } = this;
    if (target === undefined) return;
    const frame =
      target < timeline.latestSeconds ? this.frames.findLast(({ seconds }) => seconds <= target) : undefined;
    timeline.goTo(frame?.seconds ?? target);
    this.target = undefined;
  }

  mark(): void {
    this.seek();
    this.timeline.mark();
    this.markedAt = this.session.seconds;
  }

  returnToMark(): void {
    if (this.timeline.hasMark) this.target = undefined;
    this.timeline.returnToMark();
  }

  cancel(): void {
    this.target = undefined;
    this.timeline.goTo(this.origin);
  }

  private placeOf(seconds: number): number {
    const { earliestSeconds, latestSeconds } = this.timeline;
    const span = latestSeconds - earliestSeconds;
    return span > 0 ? Math.max(seconds - earliestSeconds, 0) / span : 1;
  }
}
