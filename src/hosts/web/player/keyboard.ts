/**
 * The real keyboard, or a phone's. An unseen text field has the focus, because only a field is
 * given pastes, accented letters and the keys of a phone, which come as changes to its text.
 */
import { keyOfCharacter } from '../../../formats/key-script.ts';
import type { Key } from '../../../machines/keyboard.ts';
import type { KeyAction } from '../../key-queue.ts';
import type { KeyLayout } from '../../status.ts';
import { element } from '../dom.ts';
import { keyOf } from './key-names.ts';

/** Something for a phone's Backspace to delete. */
const PADDING = ' '.repeat(8);

export class Keyboard {
  readonly field = element('textarea', {
    class: 'typing',
    'aria-label': "The machine's keyboard. Shift+Tab leaves it",
    inputmode: 'none',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
  });
  layout: KeyLayout = 'full';
  /** By their places: Shift may change what a key is called before it is let go. */
  private readonly held = new Map<string, Key>();
  private seen = PADDING;
  private isAfterDeadKey = false;

  constructor(private readonly send: (action: KeyAction) => void) {
    const { field } = this;
    addEventListener('keydown', (event) => {
      if (event.target === field || (event.target === document.body && event.key !== 'Tab')) this.keyDown(event);
    });
    addEventListener('keyup', ({ code }) => this.release(code));
    addEventListener('blur', () => [...this.held.keys()].forEach((code) => this.release(code)));
    field.addEventListener('focus', () => this.clear());
    field.addEventListener('blur', () => (field.inputMode = 'none'));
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
    const mode = this.field.inputMode === 'text' ? 'none' : 'text';
    this.field.blur();
    this.field.inputMode = mode;
    this.focus();
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.key === 'Dead') this.isAfterDeadKey = true;
    const key = event.isComposing ? undefined : keyOf(event, this.layout);
    if (key === undefined) return;
    event.preventDefault();
    this.focus();
    const isRepeat = event.repeat && this.held.get(event.code) === key;
    if (!isRepeat) this.release(event.code);
    this.held.set(event.code, key);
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
