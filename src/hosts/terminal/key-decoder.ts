/** What a terminal sends, turned into keys, pastes, mouse reports and replies. Ink's own reader cannot tell F1 from Insert. */
import type { Key } from '#base/keyboard.ts';
import { keyOfCharacter } from '#session/key-script.ts';
import type { KeyAction } from '../key-queue.ts';
import { keyOfCode, withModifiers } from './kitty-keys.ts';
import { eventsOfReport, MOUSE_REPORT, type MouseMove } from './mouse.ts';

export interface Reply {
  readonly kind: 'reply';
  readonly text: string;
}

type Decoded = KeyAction | MouseMove | Reply;

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** A control sequence, with `ESC [ [ A` as the Linux console's F1. */
const SEQUENCE = /^\x1b(?:\[\[|\[|O)([0-?]*)[ -/]*([@-~])/;
const UNFINISHED_SEQUENCE = /^\x1b(?:\[\[|\[[0-?]*[ -/]*|O|_)?$/;
const REPLY = /^\x1b(?:\[\?[0-?]*[ -/]*[@-~]|\[[\d;]+t|_G[ -~]*\x1b\\)/;
/** No key begins like this, so the rest is waited for however late it is. */
const UNFINISHED_REPLY = /^\x1b(?:\[[?<\d][0-?]*[ -/]*|_G[ -~]*\x1b?)$/;
const RELEASE = 3;
const PLAIN_TEXT = /^[\P{Cc}\t\r\n]+$/u;
const SECOND_LINE = /[\r\n][^\r\n]/;

// prettier-ignore
const KEYS_BY_LETTER: Partial<Record<string, Key>> = {
  A: 'Up', B: 'Down', C: 'Right', D: 'Left', H: 'Home', F: 'End', P: 'F1', Q: 'F2', R: 'F3', S: 'F4',
};

// prettier-ignore
const KEYS_BY_NUMBER: Partial<Record<number, Key>> = {
  1: 'Home', 2: 'Ins', 3: 'Del', 4: 'End', 5: 'PgUp', 6: 'PgDn', 7: 'Home', 8: 'End',
  11: 'F1', 12: 'F2', 13: 'F3', 14: 'F4', 15: 'F5', 17: 'F6', 18: 'F7', 19: 'F8', 20: 'F9', 21: 'F10',
};

/** Each parameter, split into its parts. One that is left out is 0. */
function fieldsOf(parameters: string): number[][] {
  return `${parameters};;`.split(';').map((field) => field.split(':').map(Number));
}

function keyOfSequence([whole, parameters, final]: RegExpExecArray): Key | undefined {
  if (whole.startsWith(`${ESC}[[`)) return `F${final.charCodeAt(0) - 64}`;
  if (final === 'Z') return 'Shift+Tab';
  const [codes, [modifiersPlusOne], [text]] = fieldsOf(parameters);
  const modifiers = Math.max(modifiersPlusOne - 1, 0);
  if (final === 'u') return keyOfCode(codes, modifiers, text);
  const key = final === '~' ? KEYS_BY_NUMBER[codes[0]] : KEYS_BY_LETTER[final];
  return key && withModifiers(key, modifiers);
}

export class KeyDecoder {
  /** Whether the terminal has been asked to say when keys are let go. */
  expectsReleases = false;
  /** What each key that is down gave when it was pressed: Shift may have changed since. */
  private readonly held = new Map<string, Key>();
  private pending = '';
  /** Several lines at once are a paste, in a terminal that does not mark one. It lasts until a silence. */
  private isInBurst = false;

  feed(text: string): Decoded[] {
    this.pending += text;
    this.isInBurst = PLAIN_TEXT.test(this.pending) && (this.isInBurst || SECOND_LINE.test(this.pending));
    return this.isInBurst ? [] : this.decode(false);
  }

  /** Nothing has come for a while: a burst is over, and an escape on its own is the Esc key. */
  silence(): Decoded[] {
    if (!this.isInBurst) return this.decode(true);
    this.isInBurst = false;
    return [{ kind: 'paste', text: this.take(this.pending.length) }];
  }

  private decode(isComplete: boolean): Decoded[] {
    const inputs: Decoded[] = [];
    while (this.pending !== '') {
      if (this.pending.startsWith(PASTE_START)) {
        const end = this.pending.indexOf(PASTE_END);
        if (end < 0) break;
        inputs.push({ kind: 'paste', text: this.take(end + PASTE_END.length).slice(PASTE_START.length, end) });
      } else {
        if (UNFINISHED_REPLY.test(this.pending) || (!isComplete && UNFINISHED_SEQUENCE.test(this.pending))) break;
        inputs.push(...this.takeInput());
      }
    }
    return inputs;
  }

  private takeInput(): Decoded[] {
    const reply = REPLY.exec(this.pending);
    if (reply) return [{ kind: 'reply', text: this.take(reply[0].length) }];
    const report = MOUSE_REPORT.exec(this.pending);
    const sequence = SEQUENCE.exec(this.pending);
    const [written] = report ?? sequence ?? /^(?:\r\n|.)/su.exec(this.pending) ?? [this.pending];
    this.take(written.length);
    if (report) return eventsOfReport(report);
    if (sequence && this.expectsReleases) return this.follow(sequence);
    const key = sequence ? keyOfSequence(sequence) : keyOfCharacter(written === '\r\n' ? '\r' : written);
    return key === undefined ? [] : [{ kind: 'tap', key }];
  }

  /** A sequence of the kitty protocol, in which a key goes down, repeats or comes up. */
  private follow(sequence: RegExpExecArray): KeyAction[] {
    const [, parameters, final] = sequence;
    const [[code], [, event]] = fieldsOf(parameters);
    const place = `${code || 1}${final}`;
    const before = this.held.get(place);
    const key = event === RELEASE ? undefined : keyOfSequence(sequence);
    const releases: KeyAction[] = before === undefined || before === key ? [] : [{ kind: 'release', key: before }];
    if (key === undefined) {
      this.held.delete(place);
      return releases;
    }
    // Text from an input method has no key, and so no release.
    if (code === 0 && final === 'u') return [{ kind: 'tap', key }];
    this.held.set(place, key);
    return [...releases, { kind: 'press', key }];
  }

  private take(length: number): string {
    const taken = this.pending.slice(0, length);
    this.pending = this.pending.slice(length);
    return taken;
  }
}
