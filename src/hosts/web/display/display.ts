/** The cabinet of a machine that runs in the command. It shows what it is sent, and sends what a person does. */
import type { Picture } from '#base/machine.ts';
import type { KeyAction } from '#hosts/key-queue.ts';
import { Cabinet } from '../player/cabinet.ts';
import type { FromPage, Shape, Status, ToPage } from './protocol.ts';

export class Display extends Cabinet {
  private status: Status | undefined;
  private shape: Shape | undefined;
  /** The latest, if it has yet to be drawn. Any before it are passed over. */
  private picture: Picture | undefined;

  constructor(
    private readonly send: (message: FromPage) => void,
    { speed, isMuted }: Status,
  ) {
    super(speed, isMuted);
    this.controls.element.addEventListener('change', () => {
      const chosen = this.controls.speed;
      send({ kind: 'speed', speed: chosen === Infinity ? 'max' : chosen });
    });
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
    this.showState('over');
    this.pointer.want(false);
    this.controls.end();
    this.statusLine.say(words);
  }

  togglePause(): void {
    this.send({ kind: 'pause' });
  }

  restart(): void {
    this.send({ kind: 'restart' });
  }

  protected give(action: KeyAction): void {
    this.send(action);
  }

  protected get hasUnsavedProgram(): boolean {
    return this.status?.hasUnsavedProgram ?? false;
  }

  private showStatus(status: Status): void {
    const { keyboard, status: before } = this;
    const { title, state, pad, ending } = status;
    this.status = status;
    document.title = title;
    this.showState(state);
    this.controls.showTitle(title, status.machine);
    keyboard.layout = { pad, adaptPress: status.hasKeysByPlace ? (key): string => key : undefined };
    if (!before) this.touchKeys.show(keyboard.layout);
    this.pointer.want(status.wantsPointer);
    this.statusLine.showHints(status.hints);
    if (ending === before?.ending && state !== 'rewinding') return;
    if (ending === undefined) this.statusLine.say();
    else this.showEnding(ending);
  }

  private animate(): void {
    this.gamepads.poll();
    if (this.picture) this.screen.draw(this.picture);
    this.picture = undefined;
    requestAnimationFrame(() => this.animate());
  }
}
