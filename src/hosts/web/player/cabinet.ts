/**
 * What every page shows of a machine, and all that a person works it with: the screen and the speaker, the buttons, a
 * keyboard, a mouse and a joystick. The machine itself may run in the page, or in the command.
 */
import type { KeyAction } from '#hosts/key-queue.ts';
import type { Speed } from '../contents.ts';
import type { State } from '../display/protocol.ts';
import { button, confirmed, element } from '../dom.ts';
import { Controls } from './controls.ts';
import { Gamepads } from './gamepads.ts';
import { KeyCapture } from './key-capture.ts';
import { PointerCapture } from './pointer-capture.ts';
import { Screen } from './screen.ts';
import { Speaker } from './speaker.ts';
import { StatusLine } from './status-line.ts';
import { TouchKeys } from './touch-keys.ts';

export abstract class Cabinet {
  readonly element = element('main', { class: 'player' });
  readonly screen = new Screen();
  readonly statusLine = new StatusLine();
  readonly controls: Controls;
  state: State = 'over';
  protected readonly speaker = new Speaker();
  protected readonly keyboard: KeyCapture;
  protected readonly touchKeys: TouchKeys;
  protected readonly pointer: PointerCapture;
  protected readonly gamepads: Gamepads;

  /** @param explain Shows the program's instructions, if it has any. */
  constructor(speed: Speed, isMuted: boolean, explain?: () => void) {
    const { screen, statusLine } = this;
    const give = (action: KeyAction): void => this.give(action);
    this.speaker.isMuted = isMuted;
    this.controls = new Controls(this, this.speaker, speed, explain);
    this.keyboard = new KeyCapture(give, (isTyping) => this.touchKeys.showTyping(isTyping));
    this.touchKeys = new TouchKeys(give, () => this.keyboard.toggleTyping());
    this.pointer = new PointerCapture(screen.canvas, give);
    this.gamepads = new Gamepads(give);
    screen.element.append(this.keyboard.field);
    screen.element.addEventListener('click', () => {
      if (this.state === 'paused') this.togglePause();
      this.focus();
    });
    this.element.append(this.controls.element, screen.element, statusLine.element, this.touchKeys.element);
    this.element.addEventListener('click', ({ target }) => {
      // The speed list needs the focus while it is open, and a message may be selected to be copied.
      const isSelecting = getSelection()?.type === 'Range' && !(target as Element).closest('button');
      if (!isSelecting && !(target as Element).closest('select')) this.focus();
    });
    // A closed dialog gives the focus back to the button that opened it, where Space would open it again.
    this.element.addEventListener('focusin', ({ relatedTarget }) => {
      if ((relatedTarget as Element | null)?.closest('dialog')) this.focus();
    });
  }

  abstract togglePause(): void;
  abstract restart(): void;
  protected abstract give(action: KeyAction): void;
  /** Whether a restart would lose lines that are kept nowhere else. */
  protected abstract get hasUnsavedProgram(): boolean;

  focus(): void {
    this.keyboard.focus();
  }

  async askToRestart(restart: () => void = () => this.restart()): Promise<void> {
    const question = 'The program is not saved. Restart, and lose it?';
    if (!this.hasUnsavedProgram || (await confirmed(question, 'Restart'))) restart();
  }

  protected showState(state: State): void {
    this.state = this.element.dataset.state = state;
    this.keyboard.isListening = state === 'running' || state === 'rewinding';
    this.controls.showPaused(state === 'paused' || state === 'rewinding');
  }

  /** Says so under the picture, so that the last one stays whole. */
  protected showEnding(ending: string): void {
    const again = button('restart', 'Run again', () => void this.askToRestart());
    again.append(element('kbd', {}, 'Enter'));
    this.statusLine.say(ending, again);
  }
}
