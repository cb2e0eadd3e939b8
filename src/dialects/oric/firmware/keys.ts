/** The Oric's keys as character codes. The machine remembers one key that is waiting to be read. */
import type { Clock } from '#base/clock.ts';
import type { Key, Keyboard } from '#base/keyboard.ts';
import * as at from '../hardware/addresses.ts';
import { ORIC_CHARSET } from '../hardware/charset.ts';
import { chordOf, columnBit, MODIFIERS, NO_KEY, type Chord } from '../hardware/key-matrix.ts';
import { CODES } from './codes.ts';
import type { SoundCommands } from './sound.ts';
import type { Ticks } from './ticks.ts';

const IS_PENDING = 0x80;
/** For a program that polls the keys, each key of a script is held for a tap, and then released for a gap. */
const TAP_CYCLES = 100_000;
const GAP_CYCLES = 50_000;
/** Machine code may look at the matrix thousands of times a second, so it is worked out no oftener than this. */
const MATRIX_CYCLES = 2000;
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

export const hasCapitals = (memory: Uint8Array): boolean => memory[at.CAPITALS] >= 0x80;

export class Keys {
  /** The script's key that is being held for a program that watches. */
  private tap: { readonly chord: Chord; readonly seenAt: number; readonly endsAt: number } | undefined;
  /** That key's character, until the next scan of the keyboard makes it the pending key. */
  private unseen: number | undefined;
  /** For each row, a bit for each column that has a key down. */
  private readonly matrix = new Uint8Array(8);
  private matrixAt = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly keyboard: Keyboard,
    private readonly memory: Uint8Array,
    private readonly ticks: Ticks,
    private readonly sound: SoundCommands,
  ) {}

  /** Takes keys in order. It serves line entry, which on the original was fast enough to miss none. */
  takeNext(): number | undefined {
    this.seeTap();
    const pending = this.memory[at.PENDING_KEY];
    this.memory[at.PENDING_KEY] = 0;
    return pending & IS_PENDING ? pending - IS_PENDING : this.takeFromKeyboard();
  }

  /** Takes only the last key pressed, as KEY$ and GET do: each press overwrites the one that was waiting. */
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

  /** Before a program reads #208 or #209. @param asks Whether the read, as one of #208 does, advances a key script. */
  updateKeysDown(asks: boolean): void {
    if (this.ticks.isStopped) this.keyboard.noteMiss();
    else this.scan(asks);
  }

  /** Puts the keys that are down at #208 and #209. */
  scan(asks: boolean = true): void {
    if (asks) this.watch();
    const isUnseen = !this.ticks.isStopped && this.tap !== undefined && this.clock.cycles < this.tap.seenAt;
    if (!isUnseen) this.seeTap();
    const { key, modifier } = isUnseen ? NOTHING_DOWN : this.chordDown;
    this.memory[at.KEY_DOWN] = key;
    this.memory[at.MODIFIER_DOWN] = this.firstModifierDown ?? modifier;
  }

  /** For machine code that scans the matrix itself: a bit for each column with a key down in this row. */
  columnsDown(row: number): number {
    if (this.clock.cycles >= this.matrixAt + MATRIX_CYCLES) this.updateMatrix();
    return this.matrix[row];
  }

  private updateMatrix(): void {
    this.watch();
    this.matrixAt = this.clock.cycles;
    this.matrix.fill(0);
    const chords = [this.chordDown, ...this.keyboard.down.map((key) => chordOf(key, codeOf(key)))];
    const press = (position: number): number => (this.matrix[position % 8] |= columnBit(position));
    for (const { key, modifier } of chords) [key, modifier].forEach(press);
    for (const [name, position] of MODIFIERS) if (this.keyboard.controls.isDown(name)) press(position);
  }

  private get firstModifierDown(): number | undefined {
    const { controls } = this.keyboard;
    return MODIFIERS.find((modifier) => controls.isDown(modifier[0]))?.[1];
  }

  get chordDown(): Chord {
    const held = this.keyboard.down.at(-1);
    if (held !== undefined) return chordOf(held, codeOf(held));
    return this.tap && this.clock.cycles < this.tap.endsAt ? this.tap.chord : NOTHING_DOWN;
  }

  /** Puts the script's next key down, once the last has been let go. */
  private watch(): void {
    const { clock, keyboard, ticks } = this;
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
    this.keyboard.keepLatest(this.ticks.isStopped ? 0 : 1);
    if (this.keyboard.unread > 0) this.setPending(this.takeFromKeyboard());
  }

  private setPending(code: number | undefined): void {
    if (code !== undefined) this.memory[at.PENDING_KEY] = code | IS_PENDING;
  }

  private takeFromKeyboard(): number | undefined {
    const { keyboard } = this;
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
    return hasCapitals(this.memory) && key.length === 1 ? key.toUpperCase() : key;
  }

  private click(code: number): void {
    if (!(this.memory[at.SCREEN_FLAGS] & at.FLAGS.quiet))
      this.sound.play(code < CODES.space ? 'lowClick' : 'highClick');
  }
}
