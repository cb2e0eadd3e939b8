/**
 * What a mouse driver keeps: where its pointer is, how far it may go, and how it looks. It counts in a screen that is
 * 640 wide in every mode. The host's pointer has a place of its own, so speed and acceleration are left out.
 */
import { clamp } from 'es-toolkit';
import type { Dot, MouseButton } from '#base/controls.ts';
import type { Keyboard } from '#base/keyboard.ts';
import { ARROW, INVERTED_CELL, type GraphicsShape, type TextShape } from './mouse-pointer.ts';
import { TEXT_MODE, widthOf } from './modes.ts';
import type { Video } from './video.ts';

/** In the order of their bits. */
export const BUTTONS: readonly MouseButton[] = ['MouseLeft', 'MouseRight', 'MouseMiddle'];

type Range = readonly [lowest: number, highest: number];

const DRIVER_WIDTH = 640;
/** A row of text counts as so many lines, whatever the font. */
const TEXT_LINES = 8;

export class Mouse {
  /** Whether the program has asked for it, as a mouse or as a light pen. */
  isInUse = false;
  /** Each hiding needs its own showing. The pointer is drawn at 0. */
  hidings = 1;
  graphicsShape: GraphicsShape = ARROW;
  textShape: TextShape = INVERTED_CELL;
  private across!: Range;
  private down!: Range;
  /** Where the program put the pointer. That holds until the host's pointer moves from where it then was. */
  private placed: { readonly position: Dot; readonly hostDot: Dot | undefined };
  private hasBeenShown = false;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly video: Video,
  ) {
    this.noteMode();
    this.placed = { position: this.centre, hostDot: undefined };
  }

  /** The size of the driver's screen. */
  get size(): Dot {
    const { mode } = this.video;
    return { x: DRIVER_WIDTH, y: mode.number === TEXT_MODE ? mode.rows * TEXT_LINES : mode.height };
  }

  get position(): Dot {
    const { pointer } = this.keyboard.controls;
    return pointer === this.placed.hostDot ? this.placed.position : this.positionAt(pointer);
  }

  set position({ x, y }: Dot) {
    const position = { x: clamp(x, ...this.across), y: clamp(y, ...this.down) };
    this.placed = { position, hostDot: this.keyboard.controls.pointer };
  }

  /** The dot of the picture that the pointer is on. */
  get dot(): Dot {
    const { position, size, video } = this;
    const [width, height] = [widthOf(video.mode), video.mode.height];
    return { x: Math.floor((position.x * width) / size.x), y: Math.floor((position.y * height) / size.y) };
  }

  get buttons(): number {
    const { controls } = this.keyboard;
    return BUTTONS.reduce((bits, button, bit) => bits | (Number(controls.isDown(button)) << bit), 0);
  }

  reset(): void {
    this.noteMode();
    this.position = this.centre;
    this.hasBeenShown = false;
  }

  /** A new mode hides the pointer and frees it, but does not move it. */
  noteMode(): void {
    const { x, y } = this.size;
    this.across = [0, x - 1];
    this.down = [0, y - 1];
    this.hidings = 1;
    this.graphicsShape = ARROW;
    this.textShape = INVERTED_CELL;
  }

  show(): void {
    this.hidings = Math.max(0, this.hidings - 1);
    this.hasBeenShown = true;
  }

  confine(axis: 'across' | 'down', one: number, other: number): void {
    const { position } = this;
    this[axis] = [Math.min(one, other), Math.max(one, other)];
    this.position = position;
  }

  /** The program looks at the mouse. With no button down, that counts as waiting for input. */
  look(): void {
    this.keyboard.look();
    if (this.buttons === 0) this.keyboard.noteMissedClick();
  }

  /** The driver's position for a dot of the picture. In text, that is the corner of its cell. */
  positionAt(dot: Dot | undefined): Dot {
    if (!dot) return this.placed.position;
    const { size, across, down } = this;
    const { mode } = this.video;
    const isText = mode.number === TEXT_MODE;
    const [columns, rows] = isText ? [mode.columns, mode.rows] : [widthOf(mode), mode.height];
    const [column, row] = [Math.floor((dot.x * columns) / widthOf(mode)), Math.floor((dot.y * rows) / mode.height)];
    return {
      x: clamp(Math.floor((column * this.spanOf(across, size.x, widthOf(mode))) / columns), ...across),
      y: clamp(Math.floor((row * this.spanOf(down, size.y, mode.height)) / rows), ...down),
    };
  }

  /**
   * How many of the driver's units the picture stands for. A program that draws a pointer of its own may count in its
   * own units, which it shows by setting a range that is larger than the screen, or that is just the picture's dots.
   */
  private spanOf([, highest]: Range, usual: number, dots: number): number {
    if (this.hasBeenShown) return usual;
    return highest > usual ? highest + 1 : highest === dots || highest === dots - 1 ? dots : usual;
  }

  private get centre(): Dot {
    const { x, y } = this.size;
    return { x: x >> 1, y: y >> 1 };
  }
}
