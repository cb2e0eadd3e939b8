/**
 * The real keyboard, or a phone's. An unseen text field has the focus, because only a field is
 * given pastes, accented letters and the keys of a phone, which come as changes to its text.
 */
import type { Key } from '#base/keyboard.ts';
import type { KeyLayout } from '#engine/dialect.ts';
import { REWIND_KEY, type KeyAction } from '#hosts/key-queue.ts';
import { keyOfCharacter } from '#session/key-script.ts';
import { element } from '../dom.ts';
import { keyOf } from './key-names.ts';

/** Something for a phone's Backspace to delete. */
const PADDING = ' '.repeat(8);
/** More than a browser's own bars take, and less than any keyboard. */
const KEYBOARD_PIXELS = 120;
const MODIFIERS: Partial<Record<string, Key>> = { Shift: 'Shift', Control: 'Ctrl', Alt: 'Alt' };

export class KeyCapture {
  readonly field = element('textarea', {
    class: 'typing',
    'aria-label': "The machine's keyboard. Shift+Tab leaves it",
    inputmode: 'none',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
  });
  layout: KeyLayout = {};
  /** While this is false, the browser has every key but Enter and the one that rewinds. */
  isListening = true;
  /** By their places: Shift may change what a key is called before it is let go. */
  private readonly held = new Map<string, Key>();
  private seen = PADDING;
  private isAfterDeadKey = false;

  /** @param onTyping Hears whether a phone's own keyboard is up. */
  constructor(
    private readonly send: (action: KeyAction) => void,
    private readonly onTyping: (isTyping: boolean) => void,
  ) {
    const { field } = this;
    addEventListener('keydown', (event) => {
      const focused = document.activeElement;
      if (event.defaultPrevented) return;
      if (focused === field || (focused === document.body && event.key !== 'Tab')) this.keyDown(event);
    });
    addEventListener('keyup', ({ code }) => this.release(code));
    addEventListener('blur', () => [...this.held.keys()].forEach((code) => this.release(code)));
    field.addEventListener('focus', () => this.clear());
    field.addEventListener('blur', () => this.setTyping(false));
    this.watchPhoneKeyboard();
    field.addEventListener('input', (event) => {
      const { isComposing } = event as InputEvent;
      if (!isComposing || !this.isAfterDeadKey) this.readField(isComposing);
    });
    field.addEventListener('compositionend', () => this.readField(false));
    field.addEventListener('paste', (event) => {
      event.preventDefault();
      send({ kind: 'paste', text: event.clipboardData?.getData('text') ?? '' });
    });
  }

  focus(): void {
    this.field.focus({ preventScroll: true });
  }

  /** Brings up a phone's own keyboard, or puts it away. */
  toggleTyping(): void {
    const isTyping = this.field.inputMode === 'text';
    this.field.blur();
    this.setTyping(!isTyping);
    this.focus();
  }

  private setTyping(isTyping: boolean): void {
    this.field.inputMode = isTyping ? 'text' : 'none';
    this.onTyping(isTyping);
  }

  /** Android's Back puts the keyboard away and leaves the focus. The only sign is that the page grows. */
  private watchPhoneKeyboard(): void {
    let lowest = Infinity;
    visualViewport?.addEventListener('resize', () => {
      const height = visualViewport?.height ?? 0;
      if (height > lowest + KEYBOARD_PIXELS) this.setTyping(false);
      lowest = this.field.inputMode === 'text' ? Math.min(lowest, height) : Infinity;
    });
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.key === 'Dead') this.isAfterDeadKey = true;
    const modifier = MODIFIERS[event.key];
    if (modifier) return this.holdModifier(event, modifier);
    const key = event.isComposing ? undefined : keyOf(event, this.layout);
    if (key === undefined || !(this.isListening || ([REWIND_KEY, 'Enter'].includes(key) && !event.repeat))) return;
    event.preventDefault();
    this.focus();
    const isRepeat = event.repeat && this.held.get(event.code) === key;
    if (!isRepeat) this.release(event.code);
    this.held.set(event.code, key);
    this.send({ kind: 'press', key });
  }

  /** The browser hears of it too, since it may begin one of the browser's own combinations. */
  private holdModifier({ code, repeat }: KeyboardEvent, key: Key): void {
    if (repeat || !this.isListening) return;
    this.held.set(code, key);
    this.send({ kind: 'press', key });
  }

  private release(code: string): void {
    const key = this.held.get(code);
    this.held.delete(code);
    if (key !== undefined) this.send({ kind: 'release', key });
  }

  /** A phone rewrites the word that is being typed, so the change is worked out from the text. */
  private readField(isComposing: boolean): void {
    const [before, after] = [[...this.seen], [...this.field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (const key of [...before.slice(same).map(() => 'Backspace'), ...after.slice(same).map(keyOfCharacter)]) {
      this.send({ kind: 'press', key });
      this.send({ kind: 'release', key });
    }
    this.seen = this.field.value;
    if (!isComposing) this.clear();
  }

  private clear(): void {
    this.seen = this.field.value = PADDING;
    this.isAfterDeadKey = false;
  }
}
