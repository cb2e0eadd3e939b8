/** What a terminal sends, turned into keys, pastes, mouse reports and replies. Ink's own reader cannot tell F1 from Insert. */
import type { Key } from '#base/keyboard.ts';
import { keyOfCharacter } from '#session/key-script.ts';
import type { KeyAction } from '../key-queue.ts';
import { HeldKeys } from './held-keys.ts';
import { keyOfSequence, SEQUENCE } from './key-sequences.ts';
import { ALT, keyOfCode } from './kitty-keys.ts';
import { eventsOfReport, MOUSE_REPORT, type MouseMove } from './mouse.ts';
import { keysComeFromLibuv } from './windows-console.ts';

export interface Reply {
  readonly kind: 'reply';
  readonly text: string;
}

type Decoded = KeyAction | MouseMove | Reply;

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const UNFINISHED_SEQUENCE = /^\x1b\x1b?(?:\[\[|\[[0-?]*[ -/]*|O|_)?$/;
/** Without the kitty protocol, Alt is an escape just before a key's character or sequence. */
const WITH_ALT = /^\x1b(?:([ -\x7f])|(?=\x1b(?:\[\[[A-E]|\[\d\d?(?:;\d)?[~^]|(?:\[1;\d|\[|O)[A-DFHP-S])))/;
const REPLY = /^\x1b(?:\[\?[0-?]*[ -/]*[@-~]|\[[\d;]+t|_G[ -~]*\x1b\\)/;
/** No key begins like this, so the rest is waited for however late it is. */
const UNFINISHED_REPLY = /^\x1b(?!\[\d+\$)(?:\[[?<\d][0-?]*[ -/]*|_G[ -~]*\x1b?)$/;
const PLAIN_TEXT = /^[\P{Cc}\t\r\n]+$/u;
const SECOND_LINE = /[\r\n][^\r\n]/;

const tapOf = (key: Key | undefined): KeyAction[] => (key === undefined ? [] : [{ kind: 'tap', key }]);

export class KeyDecoder {
  /** Whether the terminal has been asked to say when keys are let go. */
  expectsReleases = false;
  private readonly held = new HeldKeys();
  private pending = '';
  /** Several lines at once are a paste, in a terminal that does not mark one. It lasts until a silence. */
  private isInBurst = false;

  constructor(private readonly isFromLibuv: boolean = keysComeFromLibuv()) {}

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
    if (!report) return this.takeKey(0);
    this.take(report[0].length);
    return eventsOfReport(report);
  }

  private takeKey(modifiers: number): KeyAction[] {
    const sequence = SEQUENCE.exec(this.pending);
    if (sequence) {
      this.take(sequence[0].length);
      const key = keyOfSequence(sequence, modifiers, this.isFromLibuv);
      return this.expectsReleases ? this.held.follow(sequence, key) : tapOf(key);
    }
    const withAlt = WITH_ALT.exec(this.pending);
    const [written] = withAlt ?? /^(?:\r\n|.)/su.exec(this.pending) ?? [this.pending];
    this.take(written.length);
    if (!withAlt) return tapOf(keyOfCharacter(written === '\r\n' ? '\r' : written));
    return written === ESC ? this.takeKey(ALT) : tapOf(keyOfCode([written.charCodeAt(1)], ALT, 0));
  }

  private take(length: number): string {
    const taken = this.pending.slice(0, length);
    this.pending = this.pending.slice(length);
    return taken;
  }
}
