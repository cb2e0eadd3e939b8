/** Hands a person's keys, pastes and moves of the pointer to a session, in the order that they came. */
import type { Dot } from '#base/controls.ts';
import type { Key } from '#base/keyboard.ts';
import type { Session } from '#session/session.ts';

/** A press can be over between two frames, and a program that watches the keys would never see it. */
const SHORTEST_PRESS_SECONDS = 0.05;

/** No machine can tell it from Left, so none needs it. */
export const REWIND_KEY: Key = 'Shift+Left';

export type KeyAction =
  /** A `press` lasts until its `release`, and may come again meanwhile. A `tap` lets go by itself. */
  | { readonly kind: 'tap' | 'press' | 'release'; readonly key: Key }
  | { readonly kind: 'paste'; readonly text: string }
  | { readonly kind: 'point'; readonly dot: Dot };

export class KeyQueue {
  private readonly waiting: KeyAction[] = [];
  /** The keys that are down, and the machine time at which each was pressed. */
  private readonly held = new Map<Key, { readonly since: number; isLetGo: boolean }>();
  private hasPasted = false;

  constructor(private readonly session: Session) {}

  /** Whether the prompt is still working through a paste, which a pressed key would overtake. */
  get isPasting(): boolean {
    return this.hasPasted && this.session.isAtPrompt && this.session.hasUnreadKeys;
  }

  add(action: KeyAction): void {
    this.waiting.push(action);
    this.deliver();
  }

  releaseAll(): void {
    const pressed = this.waiting.flatMap((action) => (action.kind === 'press' ? action.key : []));
    for (const key of [...this.held.keys(), ...pressed]) this.add({ kind: 'release', key });
  }

  /** To be called before each frame. */
  deliver(): void {
    const { session, waiting, held } = this;
    while (waiting.length > 0 && !this.isPasting) {
      this.perform(waiting[0]);
      waiting.shift();
    }
    for (const [key, { since, isLetGo }] of held) {
      // After a rewind, the press is in the future.
      if (!isLetGo || Math.abs(session.seconds - since) < SHORTEST_PRESS_SECONDS) continue;
      held.delete(key);
      session.release(key);
    }
  }

  private perform(action: KeyAction): void {
    if (action.kind === 'point') return this.session.point(action.dot);
    const hold = 'key' in action ? this.held.get(action.key) : undefined;
    this.hasPasted = action.kind === 'paste';
    if (action.kind === 'paste') this.session.type(action.text);
    else if (action.kind === 'tap') this.session.press(action.key);
    else if (action.kind === 'press') this.hold(action.key);
    else if (hold) hold.isLetGo = true;
  }

  private hold(key: Key): void {
    const { session } = this;
    const isRepeat = this.held.get(key)?.isLetGo === false;
    if (isRepeat && session.repeatsKeys) return;
    this.held.set(key, { since: session.seconds, isLetGo: false });
    session.press(key, Infinity);
  }
}
