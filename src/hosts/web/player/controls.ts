/** The bar above the picture: what is playing, and the buttons. */
import { SPEEDS } from '#hosts/pacer.ts';
import type { Speed } from '../contents.ts';
import { button, element, label } from '../dom.ts';
import { showAbout } from './about.ts';
import type { Player } from './player.ts';
import type { Speaker } from './speaker.ts';

function speedPicker(first: number, leave: () => void): HTMLSelectElement {
  const speeds = [...new Set([...SPEEDS, first])].sort((one, other) => one - other);
  const options = speeds.map(
    (speed) => new Option(speed === Infinity ? 'Max' : `${speed}×`, String(speed), false, speed === first),
  );
  const picker = element('select', { 'aria-label': 'Speed', title: 'Speed' }, ...options);
  // A list that is closed with no new choice sends no event, and keeps the focus. The next key is the game's.
  let wasClicked = false;
  picker.addEventListener('pointerdown', () => (wasClicked = true));
  picker.addEventListener('blur', () => (wasClicked = false));
  picker.addEventListener('keydown', () => wasClicked && leave());
  picker.addEventListener('change', leave);
  return picker;
}

export class Controls {
  readonly element: HTMLElement;
  private readonly title = element('h1');
  private readonly machine = element('span', { class: 'machine' });
  private readonly pause: HTMLButtonElement;
  private readonly speeds: HTMLSelectElement;

  constructor(player: Player, speaker: Speaker, speed: Speed, explain?: () => void) {
    const toggleSound = (): void => {
      speaker.isMuted = !speaker.isMuted;
      label(sound, speaker.isMuted ? 'muted' : 'sound', speaker.isMuted ? 'Unmute' : 'Mute');
    };
    const toggleFullScreen = (): void =>
      void (document.fullscreenElement ? document.exitFullscreen() : player.element.requestFullscreen());
    const sound = button('sound', 'Mute', toggleSound);
    const fullScreen = button('fullScreen', 'Full screen', toggleFullScreen);
    fullScreen.hidden = !document.fullscreenEnabled;
    const restart = button('restart', 'Restart', () => player.restart());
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

  showPaused(isPaused: boolean): void {
    label(this.pause, isPaused ? 'play' : 'pause', isPaused ? 'Resume' : 'Pause');
  }
}
