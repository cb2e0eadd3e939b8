/** The bar above the picture: what is playing, and the buttons. */
import { SPEEDS } from '../../pacer.ts';
import { NOTICES_ID, type Speed } from '../contents.ts';
import { button, element, label } from '../dom.ts';
import type { Speaker } from './speaker.ts';

export interface Controlled {
  readonly element: HTMLElement;
  togglePause(): void;
  restart(): void;
  focus(): void;
}

function speedPicker(first: number): HTMLSelectElement {
  const speeds = [...new Set([...SPEEDS, first])].sort((one, other) => one - other);
  const options = speeds.map(
    (speed) => new Option(speed === Infinity ? 'Max' : `${speed}×`, String(speed), false, speed === first),
  );
  return element('select', { 'aria-label': 'Speed', title: 'Speed' }, ...options);
}

export class Controls {
  readonly element: HTMLElement;
  private readonly title = element('h1');
  private readonly machine = element('span', { class: 'machine' });
  private readonly pause: HTMLButtonElement;
  private readonly speeds: HTMLSelectElement;

  constructor(player: Controlled, speaker: Speaker, speed: Speed) {
    const action = (act: () => void) => (): void => {
      act();
      player.focus();
    };
    const toggleSound = (): void => {
      speaker.isMuted = !speaker.isMuted;
      label(sound, speaker.isMuted ? 'muted' : 'sound', speaker.isMuted ? 'Unmute' : 'Mute');
    };
    const toggleFullScreen = (): void =>
      void (document.fullscreenElement ? document.exitFullscreen() : player.element.requestFullscreen());
    const sound = button('sound', 'Mute', action(toggleSound));
    const fullScreen = button('fullScreen', 'Full screen', action(toggleFullScreen));
    fullScreen.hidden = !document.fullscreenEnabled;
    const restart = button('restart', 'Restart', action(player.restart.bind(player)));
    const notices = document.querySelector<HTMLDialogElement>(`#${NOTICES_ID}`);
    notices?.addEventListener('close', () => player.focus());
    const about = button('about', 'About', () => notices?.showModal());
    this.pause = button('pause', 'Pause', action(player.togglePause.bind(player)));
    this.speeds = speedPicker(speed === 'max' ? Infinity : speed);
    this.speeds.addEventListener('change', () => player.focus());
    const heading = element('div', { class: 'heading' }, this.title, this.machine);
    const buttons = [this.pause, restart, this.speeds, sound, fullScreen, about];
    this.element = element('header', { class: 'controls' }, heading, ...buttons);
  }

  get speed(): number {
    return Number(this.speeds.value);
  }

  showTitle(title: string, machine: string): void {
    this.title.textContent = title;
    this.machine.textContent = machine;
  }

  showPaused(isPaused: boolean): void {
    label(this.pause, isPaused ? 'play' : 'pause', isPaused ? 'Resume' : 'Pause');
  }
}
