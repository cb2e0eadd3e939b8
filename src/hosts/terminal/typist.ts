/** Hands a person's keys and pastes to a session, in the order that they came. */
import { BREAK_KEY, type Key } from '../../machines/keyboard.ts';
import type { Session } from '../../session/session.ts';

/** A second Ctrl+C within this time is a wish to get out. */
const INSISTING_MILLISECONDS = 1500;

/** However quickly a key is let go, a program that watches the keyboard has this long to see it. */
const SHORTEST_HOLD_SECONDS = 0.05;

export class Typist {
  private hasPasted = false;
  /** A pressed key would overtake the rest of a paste, so it waits here. */
  private readonly waiting: Key[] = [];
  /** The keys whose release the terminal will report, and the machine time at which each was pressed. */
  private readonly held = new Map<Key, { readonly since: number; isLetGo: boolean }>();
  private lastBreak = { at: -Infinity, wasAtPrompt: false };

  constructor(private readonly session: Session) {}

  /** Whether the prompt is still working through a paste. */
  get isPasting(): boolean {
    const { isAtPrompt, machine } = this.session.computer;
    return this.hasPasted && isAtPrompt && !machine.keyboard.isEmpty;
  }

  /** Whether the last Ctrl+C has done nothing, so that another would quit. */
  get isAboutToQuit(): boolean {
    return this.hasJustBroken && this.lastBreak.wasAtPrompt === this.session.computer.isAtPrompt;
  }

  paste(text: string): void {
    this.hasPasted = true;
    this.session.type(text);
  }

  press(key: Key): void {
    this.waiting.push(key);
    this.deliver();
  }

  /** The terminal's repeats come here too. A machine that repeats held keys itself has no use for them. */
  hold(key: Key): void {
    const { session } = this;
    if (this.isPasting || this.waiting.length > 0) return this.press(key);
    const isRepeat = this.held.get(key)?.isLetGo === false;
    if (isRepeat && session.computer.machine.keyboard.repeatSeconds) return;
    this.held.set(key, { since: session.seconds, isLetGo: false });
    this.lastBreak.at = -Infinity;
    session.press(key, Infinity);
  }

  release(key: Key): void {
    const hold = this.held.get(key);
    if (hold) hold.isLetGo = true;
  }

  /** Releases that come while a menu is open never get here. */
  releaseAll(): void {
    for (const key of this.held.keys()) this.release(key);
  }

  /** Someone who hammers on Ctrl+C to stop a program must not lose it, so a series counts as its first. */
  pressBreak(): void {
    const wasAtPrompt = this.hasJustBroken ? this.lastBreak.wasAtPrompt : this.session.computer.isAtPrompt;
    this.press(BREAK_KEY);
    this.lastBreak = { at: performance.now(), wasAtPrompt };
  }

  deliver(): void {
    for (const [key, { since, isLetGo }] of this.held) {
      if (!isLetGo || this.session.seconds < since + SHORTEST_HOLD_SECONDS) continue;
      this.held.delete(key);
      this.session.release(key);
    }
    if (this.isPasting) return;
    this.hasPasted = false;
    for (const key of this.waiting.splice(0)) {
      this.lastBreak.at = -Infinity;
      this.session.press(key);
    }
  }

  private get hasJustBroken(): boolean {
    return performance.now() - this.lastBreak.at < INSISTING_MILLISECONDS;
  }
}
