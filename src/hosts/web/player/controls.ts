/** The bar above the picture: what is playing, and the buttons. */
import type { Dialect } from '#engine/dialect.ts';
import type { OptionValues } from '#engine/environment.ts';
import { choiceIn, menuOptionsOf, withChoice } from '#hosts/menu-options.ts';
import { SPEEDS } from '#hosts/pacer.ts';
import type { Speed } from '../contents.ts';
import { button, element, label } from '../dom.ts';
import { showAbout } from './about.ts';
import type { Cabinet } from './cabinet.ts';
import type { Speaker } from './speaker.ts';

/** @param leave Gives the focus back to the machine. */
function pickerOf(title: string, options: readonly HTMLOptionElement[], leave: () => void): HTMLSelectElement {
  const picker = element('select', { 'aria-label': title, title }, ...options);
  // A list that is closed with no new choice sends no event, and keeps the focus. The next key is the game's.
  let wasClicked = false;
  picker.addEventListener('pointerdown', () => (wasClicked = true));
  picker.addEventListener('blur', () => (wasClicked = false));
  picker.addEventListener('keydown', () => wasClicked && leave());
  picker.addEventListener('change', leave);
  return picker;
}

function speedPicker(first: number, leave: () => void): HTMLSelectElement {
  const speeds = [...new Set([...SPEEDS, first])].sort((one, other) => one - other);
  const options = speeds.map(
    (speed) => new Option(speed === Infinity ? 'Max' : `${speed}×`, String(speed), false, speed === first),
  );
  return pickerOf('Speed', options, leave);
}

export class Controls {
  readonly element: HTMLElement;
  private readonly title = element('h1');
  private readonly machine = element('span', { class: 'machine' });
  /** The dialect's own options. The bar has no room for them, so they go under the picture. */
  readonly options = element('div', { class: 'options' });
  private readonly pause: HTMLButtonElement;
  private readonly speeds: HTMLSelectElement;

  constructor(
    private readonly player: Cabinet,
    speaker: Speaker,
    speed: Speed,
    explain?: () => void,
  ) {
    const toggleSound = (): void => {
      speaker.isMuted = !speaker.isMuted;
      showSound();
    };
    const showSound = (): void =>
      label(sound, speaker.isMuted ? 'muted' : 'sound', speaker.isMuted ? 'Unmute' : 'Mute');
    const toggleFullScreen = (): void =>
      void (document.fullscreenElement ? document.exitFullscreen() : player.element.requestFullscreen());
    const sound = button('sound', 'Mute', toggleSound);
    showSound();
    const fullScreen = button('fullScreen', 'Full screen', toggleFullScreen);
    fullScreen.hidden = !document.fullscreenEnabled;
    const restart = button('restart', 'Restart', () => void player.askToRestart());
    const about = explain ? button('help', 'Instructions', explain) : button('about', 'About', showAbout);
    this.pause = button('pause', 'Pause', () => player.togglePause());
    this.speeds = speedPicker(speed === 'max' ? Infinity : speed, () => player.focus());
    const heading = element('div', { class: 'heading' }, this.title, this.machine);
    const buttons = [this.pause, restart, this.speeds, sound, fullScreen, about];
    this.element = element('header', { class: 'controls' }, heading, ...buttons);
  }

  get speed(): number {
    return Number(this.speeds.value);
  }

  add(control: HTMLElement): void {
    this.pause.before(control);
  }

  showTitle(title: string, machine: string): void {
    this.title.textContent = title;
    this.machine.textContent = machine;
  }

  /** A list for each option that the dialect offers. It shows the option's name until a choice is made. */
  showOptions(dialect: Dialect, chosen: OptionValues, change: (chosen: OptionValues) => void): void {
    const pickers = menuOptionsOf(dialect).map((option) => {
      const entries = option.choices.map((choice, index) => {
        const text = index === 0 ? option.label : choice.label;
        return new Option(text, text, false, choice === choiceIn(chosen, option));
      });
      const picker = pickerOf(option.label, entries, () => this.player.focus());
      picker.addEventListener('change', () => change(withChoice(chosen, option, option.choices[picker.selectedIndex])));
      return picker;
    });
    this.options.replaceChildren(...pickers);
  }

  /** There is no machine to work any more. */
  end(): void {
    for (const control of this.element.querySelectorAll<HTMLButtonElement>('button, select')) control.disabled = true;
  }

  showPaused(isPaused: boolean): void {
    label(this.pause, isPaused ? 'play' : 'pause', isPaused ? 'Resume' : 'Pause');
  }
}
