/** A session's picture on a canvas, a pixel to a dot, and its text for screen readers. */
import type { Picture } from '#base/machine.ts';
import type { Session } from '#session/session.ts';
import { element } from '../dom.ts';

const TEXT_MILLISECONDS = 250;
/** About a screenful. */
const LONGEST_ANNOUNCEMENT = 2000;
const OPAQUE = 0xff000000;

/** From 0xRRGGBB to the bytes of ImageData, read as one little-endian word. */
const wordOf = (rgb: number): number => OPAQUE | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);

export class Screen {
  readonly canvas = element('canvas', { role: 'img', 'aria-label': 'The picture' });
  private readonly text = element('pre', { class: 'unseen', role: 'region', 'aria-label': 'Screen text' });
  private readonly announcement = element('p', { class: 'unseen', 'aria-live': 'polite' });
  readonly element = element('div', { class: 'screen' }, this.canvas, this.text, this.announcement);
  private image: ImageData | undefined;
  private describedAt = -Infinity;
  private printed = '';

  constructor() {
    new ResizeObserver(() => this.chooseScaling()).observe(this.canvas);
  }

  notePrinted(text: string): void {
    this.printed = (this.printed + text).slice(-LONGEST_ANNOUNCEMENT);
  }

  show(session: Session): void {
    this.draw(session.picture());
    if (session.isOver || performance.now() - this.describedAt > TEXT_MILLISECONDS) this.describe(session);
  }

  showText(text: string): void {
    if (text !== this.text.textContent) this.text.textContent = text;
  }

  draw({ width, height, pixels, palette, aspect }: Picture): void {
    const { canvas } = this;
    let changes = 0;
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(canvas, { width, height });
      this.chooseScaling();
    }
    const colours = Uint32Array.from(palette, wordOf);
    const words = new Uint32Array(this.image.data.buffer);
    for (let index = 0; index < words.length; index++) {
      const colour = colours[pixels[index]];
      changes |= words[index] ^ colour;
      words[index] = colour;
    }
    // A still picture then costs the browser nothing.
    if (changes !== 0) canvas.getContext('2d')?.putImageData(this.image, 0, 0);
    this.element.style.setProperty('--aspect', String(aspect));
  }

  private chooseScaling(): void {
    const { canvas } = this;
    canvas.classList.toggle('shrunk', canvas.clientWidth * devicePixelRatio < canvas.width);
  }

  /** What was printed is read out only once the program stops to listen, or a game would never be quiet. */
  private describe(session: Session): void {
    this.describedAt = performance.now();
    this.showText(session.dialect.language ? session.screenText().join('\n').trim() : '');
    if (this.printed === '' || session.outcome.kind === 'outOfTime') return;
    this.announcement.textContent = this.printed;
    this.printed = '';
  }
}
