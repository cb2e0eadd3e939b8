/** The text that the function keys type, and the bar on the bottom row that shows it. */
import type { Bytes } from '#engine/program/line-store.ts';
import { addressOf } from '../hardware/bus.ts';
import { extended } from '../hardware/key-codes.ts';
import type { Pc } from '../hardware/pc.ts';
import { DATA_SEGMENT } from './segment.ts';

const SOFT_KEY_COUNT = 12;
const LONGEST_TEXT = 15;
const CODE_OF_F1 = extended('F1').charCodeAt(1);
/** `POKE 106,0` drops the rest of a key's text. */
const EXPANSION_FLAG = 106;

/** Each key has a gap, its digit and six letters. */
const KEY_CELLS = 8;
const BLACK_ON_WHITE = 0x70;

/** A code that the screen would obey is shown as a picture of what it does. */
const CONTROLS = '\x07\x08\x09\x0a\x0b\x0c\x0d\x1c\x1d\x1e\x1f';
const PICTURES = '\x0e\xfe\x1a\x1b\x7f\x16\x1b\x10\x11\x18\x19';

export class SoftKeys {
  hasBar = false;
  /** QBasic wrote 10 in full, and put each key's gap last. */
  hasWholeNumbers = false;
  private readonly texts = new Array<Bytes>(SOFT_KEY_COUNT).fill('');
  /** What is left to type of the last key's text. */
  private pending: Bytes = '';

  constructor(private readonly pc: Pc) {
    pc.bus.mapMemory(addressOf(DATA_SEGMENT, EXPANSION_FLAG), 1, { write: () => (this.pending = '') });
  }

  /** The next key, as INKEY$ gives it. A function key that has no text gives its own two bytes. */
  take(): Bytes | undefined {
    if (this.pending === '') {
      const key = this.pc.keys.take();
      const text = key?.length === 2 ? this.texts[key.charCodeAt(1) - CODE_OF_F1] : undefined;
      if (!text) return key;
      this.pending = text;
    }
    const key = this.pending[0];
    this.pending = this.pending.slice(1);
    return key;
  }

  /** Keys count from 1. A zero byte ends the text. */
  define(number: number, text: Bytes): void {
    this.texts[number - 1] = text.slice(0, LONGEST_TEXT).split('\0')[0];
    this.drawBar();
  }

  /** Each key's text, fit to be shown. */
  get labels(): Bytes[] {
    return this.texts.map((text) => Array.from(text, (code) => PICTURES[CONTROLS.indexOf(code)] ?? code).join(''));
  }

  /** As QBasic listed them. */
  get plainLabels(): Bytes[] {
    return this.texts.map((text) => Array.from(text, (code) => (CONTROLS.includes(code) ? ' ' : code)).join(''));
  }

  showBar(isShown: boolean): void {
    const { text } = this.pc;
    if (isShown === this.hasBar) return;
    this.hasBar = isShown;
    text.clearRows(text.height, text.height);
    if (isShown) text.bottom = Math.min(text.bottom, text.height - 1);
    this.drawBar();
  }

  /** Does nothing while the bar is off. */
  drawBar(): void {
    if (!this.hasBar) return;
    const { text, video } = this.pc;
    const page = video.active;
    const labelAttribute = page.isText && text.background === 0 ? BLACK_ON_WHITE : text.attribute;
    this.labels.slice(0, text.width / KEY_CELLS).forEach((label, key) => {
      const title = this.hasWholeNumbers ? `${key + 1}` : ` ${(key + 1) % 10}`;
      const shown = (title + label).slice(0, this.hasWholeNumbers ? KEY_CELLS - 1 : KEY_CELLS);
      Array.from(shown.padEnd(KEY_CELLS)).forEach((letter, index) => {
        const isLabel = index >= title.length && index < shown.length;
        const attribute = isLabel ? labelAttribute : text.attribute;
        page.put(text.height - 1, key * KEY_CELLS + index, letter.charCodeAt(0), attribute);
      });
    });
  }
}
