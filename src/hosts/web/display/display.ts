/** A screen, speaker, keyboard, mouse and joystick for a machine that runs in the command. They are the player's own parts. */
import type { Picture } from '#base/machine.ts';
import { button, confirmed, element } from '../dom.ts';
import { Controls } from '../player/controls.ts';
import { Gamepads } from '../player/gamepads.ts';
import { KeyCapture } from '../player/key-capture.ts';
import { PointerCapture } from '../player/pointer-capture.ts';
import { Screen } from '../player/screen.ts';
import { Speaker } from '../player/speaker.ts';
import { StatusLine } from '../player/status-line.ts';
import { TouchKeys } from '../player/touch-keys.ts';
import type { FromPage, Shape, Status, ToPage } from './protocol.ts';

export class Display {
  readonly element = element('main', { class: 'player' });
  private readonly screen = new Screen();
  private readonly speaker = new Speaker();
  private readonly statusLine = new StatusLine();
  private readonly keyboard: KeyCapture;
  private readonly touchKeys: TouchKeys;
  private readonly pointer: PointerCapture;
  private readonly gamepads: Gamepads;
  private readonly controls: Controls;
  private status: Status | undefined;
  private shape: Shape | undefined;
  /** The latest, if it has yet to be drawn. Any before it are passed over. */
  private picture: Picture | undefined;

  constructor(
    private readonly send: (message: FromPage) => void,
    { speed, isMuted }: Status,
  ) {
    const { screen, statusLine } = this;
    this.speaker.isMuted = isMuted;
    this.keyboard = new KeyCapture(send, (isTyping) => this.touchKeys.showTyping(isTyping));
    this.touchKeys = new TouchKeys(send, () => this.keyboard.toggleTyping());
    this.pointer = new PointerCapture(screen.canvas, send);
    this.gamepads = new Gamepads(send);
    this.controls = new Controls(this, this.speaker, speed);
    this.controls.element.addEventListener('change', () => {
      const chosen = this.controls.speed;
      send({ kind: 'speed', speed: chosen === Infinity ? 'max' : chosen });
    });
    screen.element.append(this.keyboard.field);
    screen.element.addEventListener('click', () => this.status?.state === 'paused' && this.togglePause());
    this.element.append(this.controls.element, screen.element, statusLine.element, this.touchKeys.element);
    this.element.addEventListener('click', ({ target }) => (target as Element).closest('select') ?? this.focus());
    // A closed dialog gives the focus back to the button that opened it, where Space would open it again.
    document.addEventListener('close', () => this.focus(), { capture: true });
    document.body.prepend(this.element);
    this.focus();
    this.animate();
  }

  receive(message: ToPage): void {
    if (message.kind === 'status') this.showStatus(message);
    else if (message.kind === 'shape') this.shape = message;
    else if (message.kind === 'text') this.screen.showText(message.text);
    else this.mention(message.text);
  }

  showDots(pixels: Uint8Array): void {
    this.picture = this.shape && { ...this.shape, pixels };
  }

  play(samples: Float32Array): void {
    this.speaker.play(samples, this.controls.speed);
  }

  mention(notice: string): void {
    if (this.status?.ending === undefined) this.statusLine.mention(notice);
  }

  /** The command has let go of this tab. The last picture stays. */
  end(words: string): void {
    this.status = undefined;
    this.element.dataset.state = 'over';
    this.keyboard.isListening = false;
    this.pointer.want(false);
    this.controls.end();
    this.statusLine.say(words);
  }

  togglePause(): void {
    this.send({ kind: 'pause' });
  }

  restart(): void {
    if (!this.status?.hasUnsavedProgram) return this.send({ kind: 'restart' });
    void confirmed('The program is not saved. Restart, and lose it?', 'Restart').then((isSure) => {
      if (isSure) this.send({ kind: 'restart' });
    });
  }

  focus(): void {
    this.keyboard.focus();
  }

  private showStatus(status: Status): void {
    const { keyboard, controls, status: before } = this;
    const { title, state, pad, ending } = status;
    this.status = status;
    document.title = title;
    this.element.dataset.state = state;
    controls.showTitle(title, status.machine);
    controls.showPaused(state === 'paused' || state === 'rewinding');
    keyboard.isListening = state === 'running' || state === 'rewinding';
    keyboard.layout = { pad, adaptPress: status.hasKeysByPlace ? (key): string => key : undefined };
    if (!before) this.touchKeys.show(keyboard.layout);
    this.pointer.want(status.wantsPointer);
    this.statusLine.showHints(status.hints);
    if (ending !== before?.ending || state === 'rewinding') this.showEnding(ending);
  }

  private showEnding(ending: string | undefined): void {
    if (ending === undefined) return this.statusLine.say();
    const again = button('restart', 'Run again', () => this.restart());
    again.append(element('kbd', {}, 'Enter'));
    this.statusLine.say(ending, again);
  }

  private animate(): void {
    this.gamepads.poll();
    if (this.picture) this.screen.draw(this.picture);
    this.picture = undefined;
    requestAnimationFrame(() => this.animate());
  }
}
