/**
 * The keys on their way to a machine: a script's, which wait until they are read, and a person's,
 * which are there as soon as they are pressed. Each machine turns them into its own codes.
 * A script keeps its keys, clicks and stick in one order, so the `Controls` are worked from here too.
 */
import type { Clock } from './clock.ts';
import { Controls, isSwitch, type Dot } from './controls.ts';

/** One character, or a name as key scripts spell it: `Enter`, `Up`, `F1`, `Ctrl+C`. */
export type Key = string;

/** `text` is pasted or piped: it must arrive whole, whatever the machine's limits on typing. */
export type KeySource = 'person' | 'script' | 'text';

interface Stroke {
  readonly key: Key;
  readonly source: KeySource;
}

export type KeyEvent =
  | ({ readonly kind: 'key' } & Stroke)
  | { readonly kind: 'hold'; readonly key: Key; readonly seconds: number }
  | ({ readonly kind: 'point' } & Dot)
  | { readonly kind: 'wait'; readonly seconds: number }
  | { readonly kind: 'stop' };

/** Beside Ctrl with a character, the combinations that some machine tells from the plain key. */
export const MODIFIED_KEYS =
  /^(?:(?:Shift|Ctrl|Alt)\+F(?:[1-9]|10)|Ctrl\+(?:Left|Right|Home|End|PgUp|PgDn)|Shift\+Tab|Alt\+[A-Z\d])$/;

export const BREAK_KEY: Key = 'Ctrl+C';

/** Polls further apart than this are a program at work, not one waiting for a key. */
const LONGEST_POLLING_GAP_SECONDS = 60;

export class Keyboard {
  /** From this cycle on, a look for a key when none is left ends the slice, and sets `isAlarmed`. */
  alarmAt = Infinity;
  isAlarmed = false;
  /** Since when the program has kept looking for a key, with none left. */
  missingSince = 0;
  /** When the program last looked for a key and found none. */
  lastMissAt = -Infinity;
  /** Whether it has looked at the mouse too, and found no button down. */
  hasMissedClick = false;
  /** Where the key last taken came from. */
  lastSource: KeySource = 'script';
  /** Offered each key as it is read. It gives true for one that the program traps, which goes no further. */
  intercept: ((key: Key) => boolean) | undefined = undefined;
  /** For a machine whose keys repeat while they are held: how long until the first repeat, or the next. */
  repeatSeconds: ((isFirst: boolean) => number) | undefined = undefined;

  private script: KeyEvent[] = [];
  private next = 0;
  /** When the script's next event happens. */
  private dueAt = 0;
  private followsWait = false;
  private readonly pressed: Stroke[] = [];
  private readonly releaseAt = new Map<Key, number>();
  private repeating: Stroke | undefined = undefined;
  private repeatAt = Infinity;
  private readonly switches: Controls;

  constructor(private readonly clock: Clock) {
    this.switches = new Controls(clock);
  }

  /** The lone modifiers, the stick and the mouse, as they are now. None of them is ever in `down`, or taken. */
  get controls(): Controls {
    this.update();
    return this.switches;
  }

  /** Whether every key given so far has been read. */
  get isEmpty(): boolean {
    return this.next === this.script.length && this.pressed.length === 0;
  }

  /** How many keys have been pressed and not yet taken. */
  get unread(): number {
    this.update();
    return this.pressed.length;
  }

  /** When the script's `{Stop}` acts, if it has got that far. */
  get stopAt(): number {
    return this.script.at(this.next)?.kind === 'stop' ? this.dueAt : Infinity;
  }

  /** The next moment at which a key arrives or is let go. */
  get nextChangeAt(): number {
    this.update();
    const { cycles } = this.clock;
    let next = this.switches.nextReleaseAt;
    if (this.next < this.script.length && this.dueAt > cycles) next = Math.min(next, this.dueAt);
    if (this.repeatAt > cycles) next = Math.min(next, this.repeatAt);
    for (const at of this.releaseAt.values()) if (at > cycles) next = Math.min(next, at);
    return next;
  }

  /** The keys now down, the latest last. */
  get down(): Key[] {
    this.update();
    const keys: Key[] = [];
    for (const [key, at] of this.releaseAt) if (at > this.clock.cycles) keys.push(key);
    return keys;
  }

  isDown(key: Key): boolean {
    this.update();
    return (this.releaseAt.get(key) ?? -Infinity) > this.clock.cycles;
  }

  /** Adds to the script. */
  play(events: readonly KeyEvent[]): void {
    if (this.next === this.script.length) this.dueAt = Math.max(this.dueAt, this.clock.cycles);
    this.script = this.script.slice(this.next).concat(events);
    this.next = 0;
    this.lastMissAt = -Infinity;
    this.update();
  }

  /** A person presses a key. It stays down for `seconds`, or until `release`. */
  press(key: Key, seconds: number): void {
    this.pressAt({ key, source: 'person' }, this.clock.cycles, seconds);
  }

  release(key: Key): void {
    if (isSwitch(key)) return this.switches.release(key);
    this.releaseAt.delete(key);
    if (key === this.repeating?.key) this.repeatAt = Infinity;
  }

  /** A person moves the pointer. */
  point(dot: Dot): void {
    this.controls.point(dot, this.clock.cycles);
  }

  /** The program looks at the keys or the mouse. A script's move waits for that, unless it follows a wait. */
  look(): void {
    this.update();
    while (this.script.at(this.next)?.kind === 'point' && this.dueAt <= this.clock.cycles) {
      this.dueAt = this.clock.cycles;
      this.followsWait = true;
      this.update();
    }
  }

  /** Keeps the keys' times when the clock is made so many times as fast. */
  retime(ratio: number): void {
    this.dueAt = Math.round(this.dueAt * ratio);
    for (const [key, at] of this.releaseAt) this.releaseAt.set(key, Math.round(at * ratio));
  }

  /** The key that `take` would give. */
  peek(): Key | undefined {
    this.look();
    return (this.pressed.at(0) ?? this.scripted())?.key;
  }

  /** The next key, if one is due. */
  take(): Key | undefined {
    this.look();
    const stroke = this.pressed.shift() ?? this.takeScripted();
    if (stroke && this.isIntercepted(stroke)) return this.take();
    if (stroke) this.lastSource = stroke.source;
    else this.noteMiss();
    return stroke?.key;
  }

  /** For a program that waits for a key but does not read it: presses the script's next, if it is due. */
  admit(): void {
    this.look();
    const stroke = this.takeScripted();
    if (!stroke) this.noteMiss();
    else if (!this.isIntercepted(stroke)) this.pressed.push(stroke);
    this.clock.interrupt();
  }

  /** For a machine that remembers only so many keys: forgets a person's older ones. */
  keepLatest(count: number): void {
    this.update();
    if (this.pressed.length > count) this.pressed.splice(0, this.pressed.length - count);
  }

  /** Takes a key that acts without being read: a person's, or a script's straight after a wait. */
  takeUrgent(isWanted: (key: Key) => boolean): Key | undefined {
    this.update();
    const index = this.pressed.findIndex(({ key }) => isWanted(key));
    if (index >= 0) return this.pressed.splice(index, 1)[0].key;
    const stroke = this.followsWait ? this.scripted() : undefined;
    return stroke && isWanted(stroke.key) ? this.takeScripted()?.key : undefined;
  }

  /** Whether Ctrl+C is to stop the program now. */
  takeBreak(): boolean {
    return this.takeUrgent((key) => key === BREAK_KEY) !== undefined && !this.intercept?.(BREAK_KEY);
  }

  /** For machines that watch keys instead of taking them: the program looked, and none was down. */
  noteMiss(): void {
    const { clock } = this;
    const gap = clock.cycles - this.lastMissAt;
    if (!this.isEmpty || gap > LONGEST_POLLING_GAP_SECONDS * clock.hertz) this.missingSince = clock.cycles;
    this.lastMissAt = clock.cycles;
    if (clock.cycles >= this.alarmAt && this.isEmpty) {
      this.isAlarmed = true;
      clock.endSliceAt(clock.cycles);
    }
  }

  /** As `noteMiss`. Such a program is given less time, so the first brings an alarm that is set forward. */
  noteMissedClick(): void {
    if (!this.hasMissedClick && this.alarmAt < Infinity) this.alarmAt = 0;
    this.hasMissedClick = true;
    this.noteMiss();
  }

  /** The script's next key comes a moment later, so that a polling program handles this one first. */
  private isIntercepted({ key }: Stroke): boolean {
    if (!this.intercept?.(key)) return false;
    this.dueAt = Math.max(this.dueAt, this.clock.cycles + 1);
    return true;
  }

  private scripted(): Stroke | undefined {
    const event = this.script.at(this.next);
    return event?.kind === 'key' && this.dueAt <= this.clock.cycles ? event : undefined;
  }

  private takeScripted(): Stroke | undefined {
    const stroke = this.scripted();
    if (!stroke) return undefined;
    this.next++;
    this.dueAt = this.clock.cycles;
    this.followsWait = false;
    this.update();
    return stroke;
  }

  /** Plays the script's waits and holds up to now. */
  private update(): void {
    const { clock } = this;
    while (this.repeatAt <= clock.cycles) this.repeat();
    for (; this.next < this.script.length; this.next++) {
      const event = this.script[this.next];
      if (event.kind === 'stop') return clock.endSliceAt(this.dueAt);
      if (event.kind !== 'wait' && this.dueAt > clock.cycles) return clock.wakeAt(this.dueAt);
      if (event.kind === 'key' || (event.kind === 'point' && !this.followsWait)) return;
      if (event.kind === 'point') this.switches.point(event, this.dueAt);
      if (event.kind === 'hold') this.pressAt({ key: event.key, source: 'script' }, this.dueAt, event.seconds);
      this.followsWait = event.kind === 'wait';
      if (event.kind !== 'point') this.dueAt += clock.cyclesIn(event.seconds);
    }
  }

  private pressAt(stroke: Stroke, cycles: number, seconds: number): void {
    if (isSwitch(stroke.key)) return this.switches.press(stroke.key, cycles, cycles + this.clock.cyclesIn(seconds));
    this.pressed.push(stroke);
    this.releaseAt.delete(stroke.key);
    this.releaseAt.set(stroke.key, cycles + this.clock.cyclesIn(seconds));
    this.repeating = stroke;
    this.planRepeat(cycles, true);
  }

  private repeat(): void {
    if (this.repeating && this.pressed.length === 0) this.pressed.push(this.repeating);
    this.planRepeat(this.repeatAt, false);
  }

  private planRepeat(from: number, isFirst: boolean): void {
    const at = from + this.clock.cyclesIn(this.repeatSeconds?.(isFirst) ?? Infinity);
    this.repeatAt = at < (this.releaseAt.get(this.repeating?.key ?? '') ?? 0) ? at : Infinity;
  }
}
