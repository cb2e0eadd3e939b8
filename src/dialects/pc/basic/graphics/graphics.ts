/** The state of the drawing statements, which starts afresh with each mode. */
import type { Dot } from '#base/controls.ts';
import { fail } from '#base/errors.ts';
import { MONITOR_ASPECT, valuesOf } from '#dialects/pc/hardware/modes.ts';
import type { Pc } from '#dialects/pc/hardware/pc.ts';
import type { DisplayRules } from '../display-rules.ts';
import { isInteger } from '../types.ts';
import { Axis } from './axis.ts';
import { type Area, Canvas } from './canvas.ts';
import { Pen } from './line.ts';
import { Turtle } from './turtle.ts';

export class Graphics {
  readonly canvas: Canvas;
  readonly across: Axis;
  readonly down: Axis;
  /** The aspect at which a circle looks round. */
  readonly roundAspect: number;
  readonly highestColour: number;
  turtle: Turtle = new Turtle(this);
  /** The colour that was last drawn in, which DRAW goes on with, whatever COLOR says. */
  lastColour: number;
  /** That colour was kept as a byte of dots, so after PAINT with a tile it is a row of the tile. */
  lastPattern: Uint8Array | undefined;
  /** After an error in GW-BASIC's VIEW, POINT tells of the last point without taking off the view's corner. */
  isViewHalfMade = false;

  constructor(
    private readonly pc: Pc,
    readonly rules: DisplayRules,
  ) {
    const { width, height, mode } = pc.video.active;
    this.canvas = new Canvas(pc, rules.slowness);
    const toDot = (value: number): number => (isInteger(value) ? value | 0 : rules.fit(rules.round(value)));
    this.across = new Axis(toDot, rules.hasDoubleScale);
    this.down = new Axis(toDot, rules.hasDoubleScale);
    this.roundAspect = (MONITOR_ASPECT * height) / width;
    this.highestColour = valuesOf(mode) - 1;
    this.lastColour = mode.foreground;
    this.setView(this.canvas.whole, false);
  }

  /** The last point that a statement named, in the screen's dots. */
  get cursor(): Dot {
    return { x: this.across.dot, y: this.down.dot };
  }

  get hasView(): boolean {
    return this.canvas.view !== this.canvas.whole;
  }

  /** An overflow in either coordinate leaves both as they were. */
  moveTo(x: number, y: number): void {
    const down = this.down.toPhysical(y);
    this.across.moveTo(x);
    this.down.moveTo(y, down);
  }

  moveBy(x: number, y: number): void {
    this.down.checkStep(y);
    this.across.moveBy(x);
    this.down.moveBy(y);
  }

  /** @param isAbsolute Whether the view only clips, and coordinates still go by the whole screen. */
  setView(view: Area, isAbsolute: boolean): void {
    const { canvas } = this;
    canvas.view = view;
    this.isViewHalfMade = false;
    const { left, top, right, bottom } = isAbsolute ? canvas.whole : view;
    this.across.setView(left, right - left);
    this.down.setView(top, bottom - top);
    this.recentre();
  }

  /** What CLS and CLEAR do. The view and the window stay as they are. */
  restart(): void {
    this.ink(undefined);
    this.recentre();
  }

  /** A colour that the mode lacks becomes its highest. */
  colour(asked: number = this.pc.text.foreground): number {
    const byte = asked & 255;
    if (byte !== asked && !this.rules.wrapsColours) fail('illegalQuantity');
    return Math.min(byte, this.highestColour);
  }

  /** In QBasic, a colour of -1 counts as left out, except for a single dot. */
  given(colour: number | undefined): number | undefined {
    return colour === -1 && this.rules.wrapsColours ? undefined : colour;
  }

  /** A colour to draw in. */
  ink(asked: number | undefined): number {
    this.lastColour = this.colour(asked);
    this.lastPattern = undefined;
    return this.lastColour;
  }

  pen(colour: number | undefined, style?: number): Pen {
    return new Pen(this.canvas, this.rules.lines, this.ink(this.given(colour)), style);
  }

  /** What DRAW draws with. */
  get lastPen(): Pen {
    return new Pen(this.canvas, this.rules.lines, this.lastColour, undefined, this.lastPattern);
  }

  plot(colour: number | undefined): void {
    this.canvas.plot(this.across.dot, this.down.dot, this.ink(colour));
  }

  colourAt(x: number, y: number): number {
    const { across, down } = this;
    return this.canvas.colourAt(across.origin + across.toPhysical(x), down.origin + down.toPhysical(y));
  }

  private recentre(): void {
    this.turtle = new Turtle(this);
    this.across.centre();
    this.down.centre();
  }
}
