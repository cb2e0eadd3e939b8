/** Rewind on a page: a slider and its buttons, which stand in for the status line and the touch keys. */
import type { Key } from '#base/keyboard.ts';
import type { Rewinder } from '#hosts/rewind/rewinder.ts';
import { button, element } from '../dom.ts';
import { keyOf } from './key-names.ts';

/** The slider's steps. One is about a frame of two minutes. */
const NOTCHES = 4000;

export class RewindBar {
  readonly element: HTMLElement;
  private readonly slider = element('input', { type: 'range', max: String(NOTCHES), 'aria-label': 'Moment' });
  private readonly age = element('output');
  private readonly flag = element('i', { title: 'The mark' });
  private readonly toMark = button('restart', 'To mark', () => this.press('R'));
  private rewinder: Rewinder | undefined;

  /** @param onEnd Called when the player plays on, or cancels. */
  constructor(private readonly onEnd: (isCancelled: boolean) => void) {
    const { slider } = this;
    slider.addEventListener('input', () => this.rewinder?.slideTo(slider.valueAsNumber / NOTCHES));
    slider.addEventListener('keydown', (event) => {
      const key = keyOf(event, {});
      if (key === undefined || key === 'Tab' || key.startsWith('Ctrl+')) return;
      event.preventDefault();
      this.press(key);
    });
    const [mark, cancel, play] = [
      button('flag', 'Mark', () => this.press('M')),
      button('close', 'Cancel', () => this.press('Esc')),
      button('play', 'Play on', () => this.press('Enter')),
    ];
    play.className = 'primary';
    for (const [each, key] of [
      [mark, 'M'],
      [this.toMark, 'R'],
      [cancel, 'Esc'],
      [play, 'Enter'],
    ] as const)
      each.title += ` (${key})`;
    this.element = element(
      'section',
      { class: 'rewind', 'aria-label': 'Rewind' },
      element('div', { class: 'timeline' }, element('div', {}, this.flag, slider), this.age),
      element('div', {}, mark, this.toMark, cancel, play),
    );
  }

  open(rewinder: Rewinder): void {
    this.rewinder = rewinder;
    rewinder.open();
  }

  press(key: Key): void {
    if (this.rewinder?.press(key)) this.onEnd(key === 'Esc');
  }

  /** To be called once a frame, before the picture is drawn. */
  show(): void {
    const { rewinder, slider, flag } = this;
    if (!rewinder) return;
    rewinder.seek();
    const { age, place, markPlace } = rewinder;
    slider.valueAsNumber = place * NOTCHES;
    slider.ariaValueText = age;
    if (this.age.value !== age) this.age.value = age;
    flag.hidden = this.toMark.disabled = markPlace === undefined;
    flag.style.setProperty('--place', String(markPlace));
  }
}
