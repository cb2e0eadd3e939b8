/** A mouse, pen or finger on the picture. The browser keeps it until the program asks for a mouse. */
import type { MouseButton } from '#base/controls.ts';
import type { KeyAction } from '#hosts/key-queue.ts';

/** In the order of their bits in an event's `buttons`. */
const BUTTONS: readonly MouseButton[] = ['MouseLeft', 'MouseRight', 'MouseMiddle'];
const RIGHT_BIT = 2;

export class PointerCapture {
  private isWanted = false;
  private buttons = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly send: (action: KeyAction) => void,
  ) {
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
      canvas.addEventListener(type, (event) => this.isWanted && this.follow(event));
    canvas.addEventListener('pointercancel', () => this.hold(0));
    // The focus must stay in the field that takes the keys, and the right button is the program's.
    for (const type of ['mousedown', 'contextmenu'])
      canvas.addEventListener(type, (event) => this.isWanted && event.preventDefault());
  }

  want(isWanted: boolean): void {
    this.isWanted = this.canvas.classList.toggle('pointed', isWanted);
    if (!isWanted) this.hold(0);
  }

  /** A second finger is the right button, and leaves the pointer under the first. */
  private follow({ type, isPrimary, pointerId, buttons, clientX, clientY }: PointerEvent): void {
    const { canvas } = this;
    if (!isPrimary) return this.hold(buttons === 0 ? this.buttons & ~RIGHT_BIT : this.buttons | RIGHT_BIT);
    if (type === 'pointerdown') canvas.setPointerCapture(pointerId);
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const dotAt = (share: number, dots: number): number => Math.max(0, Math.min(Math.floor(share * dots), dots - 1));
    const [x, y] = [dotAt((clientX - left) / width, canvas.width), dotAt((clientY - top) / height, canvas.height)];
    this.send({ kind: 'point', dot: { x, y } });
    this.hold(buttons);
  }

  private hold(buttons: number): void {
    const changed = buttons ^ this.buttons;
    this.buttons = buttons;
    for (const [bit, key] of BUTTONS.entries())
      if (changed & (1 << bit)) this.send({ kind: buttons & (1 << bit) ? 'press' : 'release', key });
  }
}
