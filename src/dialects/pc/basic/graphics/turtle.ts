/** Where DRAW's moves lead: scaled, turned, and stretched so that a turned figure keeps its shape. */
import { signed } from '#base/words.ts';
import { cos, sin } from '#numbers/elementary.ts';
import type { Point } from './canvas.ts';
import type { Graphics } from './graphics.ts';

const FULL_SIZE = 4;
const RADIANS_IN_DEGREE = Math.PI / 180;

/** The originals had one byte for a fraction. */
const inFixedPoint = (value: number): number => Math.round(value * 256) / 256;

export class Turtle {
  /** In quarters. */
  scale = FULL_SIZE;
  private sine = 0;
  private cosine = 1;
  /** Where the last move ended, before that was rounded to a dot. */
  private exact: Point = { x: NaN, y: NaN };

  constructor(private readonly graphics: Graphics) {}

  /** Anticlockwise from upright. */
  turnTo(degrees: number): void {
    const exactly = (ratio: number): number => (degrees % 90 === 0 ? Math.round(ratio) : ratio);
    this.sine = exactly(sin(degrees * RADIANS_IN_DEGREE));
    this.cosine = exactly(cos(degrees * RADIANS_IN_DEGREE));
  }

  /** Where a move from the last point ends, which may be between dots. */
  ahead(across: number, down: number): Point {
    const { sine, cosine, graphics, exact } = this;
    const { cursor } = graphics;
    const aspect = inFixedPoint(graphics.roundAspect);
    // Scaling was done in sixteen bits, and kept no fraction. Only turning did.
    const scaled = (steps: number): number => Math.trunc(signed(steps * this.scale) / FULL_SIZE);
    const x = scaled(across) * cosine + (scaled(down) * sine) / aspect;
    const y = scaled(down) * cosine - scaled(across) * sine * aspect;
    const from = Math.round(exact.x) === cursor.x && Math.round(exact.y) === cursor.y ? exact : cursor;
    return { x: from.x + inFixedPoint(x), y: from.y + inFixedPoint(y) };
  }

  move(to: Point, isDrawn: boolean, comesBack: boolean): void {
    const { graphics } = this;
    const end = { x: signed(Math.round(to.x)), y: signed(Math.round(to.y)) };
    if (isDrawn) graphics.lastPen.line(graphics.cursor, end);
    if (comesBack) return;
    this.exact = to;
    graphics.across.dot = end.x;
    graphics.down.dot = end.y;
  }
}
