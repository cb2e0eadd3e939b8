/** The keys that are down, in a terminal that speaks the kitty protocol and so says when they repeat and come up. */
import type { Key } from '#base/keyboard.ts';
import type { KeyAction } from '../key-queue.ts';
import { fieldsOf } from './key-sequences.ts';
import { isCharacterCode, SHIFT } from './kitty-keys.ts';

const [REPEAT, RELEASE] = [2, 3];
/** The end of the sequence that says that the window has lost the keyboard. No release comes after it. */
const FOCUS_LOST = 'O';

interface Held {
  /** The number and the letter of its sequence. */
  readonly place: string;
  /** What it gave when it was pressed. Shift may have changed since. */
  readonly key: Key | undefined;
  readonly isCharacter: boolean;
  readonly isShifted: boolean;
}

const releaseOf = (held: Held | undefined): KeyAction[] => (held?.key ? [{ kind: 'release', key: held.key }] : []);

export class HeldKeys {
  private held: Held[] = [];

  /** @param key What the sequence gives as a press. */
  follow([, parameters, final]: RegExpExecArray, key: Key | undefined): KeyAction[] {
    if (final === FOCUS_LOST) return this.held.splice(0).flatMap(releaseOf);
    const [[code], [modifiersPlusOne, event]] = fieldsOf(parameters);
    // Text from an input method has no key, and so no release.
    if (code === 0 && final === 'u') return key === undefined || event === RELEASE ? [] : [{ kind: 'tap', key }];
    const now: Held = {
      place: `${code || 1}${final}`,
      key,
      isCharacter: final === 'u' && isCharacterCode(code),
      isShifted: (Math.max(modifiersPlusOne - 1, 0) & SHIFT) !== 0,
    };
    const before = this.held.find(({ place }) => place === now.place) ?? this.underAnotherCode(now, event);
    this.held = this.held.filter((each) => each !== before);
    if (event === RELEASE) return releaseOf(before);
    this.held.push(now);
    const releases = before?.key === key ? [] : releaseOf(before);
    return key === undefined ? releases : [...releases, { kind: 'press', key }];
  }

  /** VS Code numbers a key by what it would type just then, so `"` comes up as `'` if Shift is let go first. */
  private underAnotherCode(now: Held, event: number): Held | undefined {
    if (!now.isCharacter || (event !== REPEAT && event !== RELEASE)) return undefined;
    const characters = this.held.filter(({ isCharacter }) => isCharacter);
    return characters.findLast(({ isShifted }) => isShifted !== now.isShifted) ?? characters.at(-1);
  }
}
