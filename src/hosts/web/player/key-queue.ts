/** Hands presses, releases and pastes to a session between frames, in the order that they came. */
import type { Key } from '../../../machines/keyboard.ts';
import type { Session } from '../../../session/session.ts';

/** A tap can be over between two frames, and a program that watches the keys would never see it. */
const SHORTEST_PRESS_SECONDS = 0.04;

export type Input =
  | { readonly kind: 'press' | 'repeat' | 'release'; readonly key: Key }
  | { readonly kind: 'paste'; readonly text: string };

export class KeyQueue {
  private readonly waiting: Input[] = [];
  private readonly pressedAt = new Map<Key, number>();
  private hasPasted = false;

  constructor(private readonly session: Session) {}

  /** Whether the prompt is still working through a paste, which a pressed key would overtake. */
  get isPasting(): boolean {
    const { isAtPrompt, machine } = this.session.computer;
    return this.hasPasted && isAtPrompt && !machine.keyboard.isEmpty;
  }

  add(input: Input): void {
    // Some machines repeat a held key at their own rate.
    if (input.kind === 'repeat' && this.session.computer.machine.keyboard.repeatSeconds) return;
    this.waiting.push(input);
  }

  deliver(): void {
    const { session, waiting, pressedAt } = this;
    while (waiting.length > 0 && !this.isPasting) {
      const [input] = waiting;
      this.hasPasted = input.kind === 'paste';
      if (input.kind === 'paste') session.type(input.text);
      else if (input.kind === 'release') {
        if (session.seconds < (pressedAt.get(input.key) ?? 0) + SHORTEST_PRESS_SECONDS) return;
        session.release(input.key);
      } else {
        session.press(input.key, Infinity);
        pressedAt.set(input.key, session.seconds);
      }
      waiting.shift();
    }
  }
}
