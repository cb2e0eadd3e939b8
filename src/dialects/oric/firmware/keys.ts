/** The Oric's keys as character codes. The machine remembers one key that is waiting to be read. */
import type { Key } from '#base/keyboard.ts';
import * as at from '../hardware/addresses.ts';
import { ORIC_CHARSET } from '../hardware/charset.ts';
import { chordOf, columnBit, NO_KEY, type Chord } from '../hardware/key-matrix.ts';
import { CODES } from './codes.ts';
import type { Oric } from './oric.ts';

const IS_PENDING = 0x80;
const SCAN_SECONDS = 0.03;
/** For a program that watches the keys, a script's key is down so long, and then up so long. */
const TAP_CYCLES = 100_000;
const GAP_CYCLES = 50_000;
const NOTHING_DOWN: Chord = { key: NO_KEY, modifier: NO_KEY };

const NAMED: Partial<Record<Key, number>> = {
  Left: CODES.left,
  Right: CODES.right,
  Tab: CODES.space,
  Down: CODES.down,
  Up: CODES.up,
  Enter: CODES.enter,
  Esc: CODES.escape,
  Del: CODES.delete,
  Backspace: CODES.delete,
};

function codeOf(key: Key): number | undefined {
  if (/^Ctrl\+.$/.test(key)) return key.charCodeAt(5) & 31;
  return key.length > 1 ? NAMED[key] : ORIC_CHARSET.fromUnicode(key)?.charCodeAt(0);
}

export class Keys {
  private readonly memory: Uint8Array;
  /** The script's key that is being held for a program that watches. */
  private tap: { readonly chord: Chord; readonly seenAt: number; readonly endsAt: number } | undefined;
  /** Its character, until the scan finds it. */
  private unseen: number | undefined;

  constructor(private readonly oric: Oric) {
    this.memory = oric.memory;
    oric.keyboard.repeatSeconds = (isFirst) => {
      const settings = oric.model.hasRepeatSettings ? this.memory.subarray(at.KEY_REPEAT) : at.USUAL_REPEAT;
      return SCAN_SECONDS * (settings[isFirst ? 0 : 1] || 256);
    };
  }

  get hasCapitals(): boolean {
    return this.memory[at.CAPITALS] >= 0x80;
  }

  /** For line entry, which would be fast enough on the original to miss nothing. */
  takeNext(): number | undefined {
    this.seeTap();
    const pending = this.memory[at.PENDING_KEY];
    this.memory[at.PENDING_KEY] = 0;
    return pending & IS_PENDING ? pending - IS_PENDING : this.takeFromKeyboard();
  }

  /** For a program that looks now and then: each key pressed since replaced the one before. */
  takeLatest(): number | undefined {
    this.seePresses();
    return this.takeNext();
  }

  /** Before a program reads #2DF. */
  updatePendingKey(): void {
    this.seeTap();
    this.seePresses();
    if (!(this.memory[at.PENDING_KEY] & IS_PENDING)) this.setPending(this.takeFromKeyboard());
  }

  /** Before a program reads #208 or #209. Only the first counts as asking for a key. */
  updateKeysDown(asks: boolean): void {
    const { clock, ticks, keyboard } = this.oric;
    if (ticks.isStopped) return keyboard.noteMiss();
    if (asks) this.watch();
    const isUnseen = this.tap !== undefined && clock.cycles < this.tap.seenAt;
    if (!isUnseen) this.seeTap();
    const { key, modifier } = isUnseen ? NOTHING_DOWN : this.chordDown;
    this.memory[at.KEY_DOWN] = key;
    this.memory[at.MODIFIER_DOWN] = modifier;
  }

  /** For machine code that scans the matrix itself: a bit for each column with a key down in this row. */
  columnsDown(row: number): number {
    this.watch();
    const chords = [this.chordDown, ...this.oric.keyboard.down.map((key) => chordOf(key, codeOf(key)))];
    return chords.reduce((bits, { key, modifier }) => bits | columnBit(key, row) | columnBit(modifier, row), 0);
  }

  private get chordDown(): Chord {
    const held = this.oric.keyboard.down.at(-1);
    if (held !== undefined) return chordOf(held, codeOf(held));
    return this.tap && this.oric.clock.cycles < this.tap.endsAt ? this.tap.chord : NOTHING_DOWN;
  }

  /** Puts the script's next key down, once the last has been let go. */
  private watch(): void {
    const { clock, keyboard, ticks } = this.oric;
    this.seePresses();
    if (this.tap && clock.cycles < this.tap.endsAt + GAP_CYCLES) return;
    const key = keyboard.take();
    if (key === undefined) return;
    this.unseen = codeOf(this.capitalised(key));
    this.tap = { chord: chordOf(key, codeOf(key)), seenAt: ticks.nextScanAt, endsAt: clock.cycles + TAP_CYCLES };
  }

  private seeTap(): void {
    if (this.unseen === undefined) return;
    this.click(this.unseen);
    this.setPending(this.unseen);
    this.unseen = undefined;
  }

  /** With the tick stopped, nothing looks at the keys. */
  private seePresses(): void {
    const { keyboard, ticks } = this.oric;
    keyboard.keepLatest(ticks.isStopped ? 0 : 1);
    if (keyboard.unread > 0) this.setPending(this.takeFromKeyboard());
  }

  private setPending(code: number | undefined): void {
    if (code !== undefined) this.memory[at.PENDING_KEY] = code | IS_PENDING;
  }

  private takeFromKeyboard(): number | undefined {
    const { keyboard } = this.oric;
    for (;;) {
      const isPressed = keyboard.unread > 0;
      const key = keyboard.take();
      if (key === undefined) return undefined;
      const code = codeOf(keyboard.lastSource === 'person' ? this.capitalised(key) : key);
      if (code === undefined) continue;
      if (isPressed) this.click(code);
      return code;
    }
  }

  private capitalised(key: Key): Key {
    return this.hasCapitals && key.length === 1 ? key.toUpperCase() : key;
  }

  private click(code: number): void {
    if (!(this.memory[at.SCREEN_FLAGS] & at.FLAGS.quiet))
      this.oric.sound.play(code < CODES.space ? 'lowClick' : 'highClick');
  }
}
