/** Rewind on a page: a slider and its buttons, which stand in for the status line and the touch keys. */
import { isSwitch } from '#base/controls.ts';
import type { Key } from '#base/keyboard.ts';
import { REWIND_KEY, type KeyAction } from '#hosts/key-queue.ts';
import { REWIND_HINT, type Rewinder } from '#hosts/rewind/rewinder.ts';
import { button, element, type IconName } from '../dom.ts';
import { keyOf } from './key-names.ts';
import type { Player } from './player.ts';

/** The slider's steps. One is about a frame of two minutes. */
const NOTCHES = 4000;

export class RewindBar {
  readonly button = button('rewind', 'Rewind', () => this.toggle());
  private readonly slider = element('input', { type: 'range', max: String(NOTCHES), 'aria-label': 'Moment' });
  private readonly age = element('output');
  private readonly flag = element('i', { title: 'The mark' });
  private readonly toMark = this.buttonFor('R', 'restart', 'To mark');
  /** When rewinding began. */
  private wasPaused = false;

  constructor(private readonly player: Player) {
    const { slider } = this;
    slider.addEventListener('input', () => this.rewinder?.slideTo(slider.valueAsNumber / NOTCHES));
    slider.addEventListener('keydown', (event) => {
      const key = keyOf(event, {});
      if (key === undefined || key === 'Tab' || key.startsWith('Ctrl+')) return;
      event.preventDefault();
      this.press(key);
    });
    const [mark, cancel] = [this.buttonFor('M', 'flag', 'Mark'), this.buttonFor('Esc', 'close', 'Cancel')];
    const play = this.buttonFor('Enter', 'play', 'Play on');
    play.className = 'primary';
    const timeline = element('div', { class: 'timeline' }, element('div', {}, this.flag, slider), this.age);
    const buttons = element('div', {}, mark, this.toMark, cancel, play);
    player.element.append(element('section', { class: 'rewind', 'aria-label': 'Rewind' }, timeline, buttons));
    this.button.title += ` (${REWIND_HINT[0]})`;
    player.controls.add(this.button);
  }

  /** Gives false for what is the machine's. While the bar is open, nothing is. */
  takes(action: KeyAction): boolean {
    const key = action.kind === 'press' ? action.key : undefined;
    const { isOpen } = this;
    if (isOpen && key !== undefined && !isSwitch(key)) this.press(key);
    else if (key === REWIND_KEY) this.toggle();
    return isOpen || key === REWIND_KEY;
  }

  press(key: Key): void {
    const { player } = this;
    if (!this.rewinder?.press(key)) return;
    player.enter(key === 'Esc' && this.wasPaused ? 'paused' : 'running');
    if (player.session) player.screen.show(player.session);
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

  private buttonFor(key: Key, name: IconName, words: string): HTMLButtonElement {
    const made = button(name, words, () => this.press(key));
    made.title += ` (${key})`;
    return made;
  }

  private get rewinder(): Rewinder | undefined {
    return this.player.run?.pacer.rewinder;
  }

  private get isOpen(): boolean {
    return this.player.state === 'rewinding';
  }

  private toggle(): void {
    const { player } = this;
    if (this.isOpen) return this.press('Esc');
    if (!this.rewinder) return;
    this.wasPaused = player.state === 'paused';
    this.rewinder.open();
    player.statusLine.say();
    player.enter('rewinding');
  }
}
