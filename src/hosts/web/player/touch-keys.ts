/** The keys on a phone's screen. Each is down for as long as a finger is. */
import { BREAK_KEY, type Key } from '#base/keyboard.ts';
import type { KeyLayout } from '#engine/dialect.ts';
import type { KeyAction } from '#hosts/key-queue.ts';
import { button, element, icon } from '../dom.ts';

const ARROWS = ['Up', 'Left', 'Right', 'Down'];

export class TouchKeys {
  readonly element = element('div', { class: 'touch-keys' });

  constructor(
    private readonly send: (action: KeyAction) => void,
    private readonly toggleTyping: () => void,
  ) {
    // The focus must stay where it is, or the phone's own keyboard would close.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  show({ pad }: KeyLayout): void {
    if (!pad) return this.showCursorKeys();
    const keys = pad.keys.map(([key, label]) => this.key(key, label));
    this.element.replaceChildren(this.group('keypad', ...keys));
  }

  /** The phone's own keyboard takes the room of ours, but for one button that brings ours back. */
  showTyping(isTyping: boolean): void {
    this.element.classList.toggle('folded', isTyping);
  }

  private showCursorKeys(): void {
    const type = button('keyboard', 'Type', this.toggleTyping);
    const actions = [this.key('Esc', 'Esc'), this.key(BREAK_KEY, 'Break'), type, this.key('Enter', 'Enter')];
    this.element.replaceChildren(
      this.group('arrows', ...ARROWS.map((key) => this.key(key, key, icon('arrow')))),
      this.group('actions', ...actions, this.key(' ', 'Fire')),
      button('arrow', 'Game keys', this.toggleTyping),
    );
  }

  private group(name: string, ...keys: HTMLElement[]): HTMLElement {
    return element('div', { class: name, role: 'group', 'aria-label': name }, ...keys);
  }

  private key(key: Key, name: string, face: Node | string = name): HTMLButtonElement {
    const made = element('button', { type: 'button', 'aria-label': name }, face);
    const setDown = (isDown: boolean): void => {
      if (made.classList.contains('down') === isDown) return;
      made.classList.toggle('down', isDown);
      this.send({ kind: isDown ? 'press' : 'release', key });
    };
    made.addEventListener('pointerdown', () => setDown(true));
    for (const type of ['pointerup', 'pointercancel', 'pointerleave'])
      made.addEventListener(type, () => setDown(false));
    // A screen reader clicks with no pointer.
    made.addEventListener('click', ({ detail }) => detail === 0 && [true, false].forEach(setDown));
    return made;
  }
}
