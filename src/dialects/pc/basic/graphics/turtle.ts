/** Where DRAW's moves lead: scaled, turned, and stretched so that a turned figure keeps its shape. */
import { signed } from '#base/words.ts';
import { cos, sin } from '#numbers/elementary.ts';
import type { Graphics } from './graphics.ts';

const FULL_SIZE = 4;
const RADIANS_IN_DEGREE = Math.PI / 180;

/** The originals had one byte for a fraction. */
const inFixedPoint = (value: number): number => Math.round(value * 256) / 256;

/** It may be between dots. With the field names of a `Dot`, it would make V8 box the numbers of every point. */
export interface Position {
  readonly across: number;
  readonly down: number;
}

export class Turtle {
  /** In quarters. Nothing is scaled until a size is given. */
  scale: number | undefined = undefined;
  private sine = 0;
  private cosine = 1;
  /** Where the last move ended, before that was rounded to a dot. */
  private exact: Position = { across: NaN, down: NaN };

  constructor(private readonly graphics: Graphics) {}

  /** Anticlockwise from upright. */
  turnTo(degrees: number): void {
    const exactly = (ratio: number): number => (degrees % 90 === 0 ? Math.round(ratio) : ratio);
    this.sine = exactly(sin(degrees * RADIANS_IN_DEGREE));
    this.cosine = exactly(cos(degrees * RADIANS_IN_DEGREE));
  }

  /** Where a move from the last point ends. */
  ahead(stepsAcross: number, stepsDown: number): Position {
    const { sine, cosine, graphics, exact } = this;
    const x = this.scaled(stepsAcross);
    const y = this.scaled(stepsDown);
    const isOnExact = Math.round(exact.across) === graphics.across.dot && Math.round(exact.down) === graphics.down.dot;
    const across = isOnExact ? exact.across : graphics.across.dot;
    const down = isOnExact ? exact.down : graphics.down.dot;
    if (sine === 0) return { across: across + x * cosine, down: down + y * cosine };
    const aspect = inFixedPoint(graphics.roundAspect);
    return {
      across: across + inFixedPoint(x * cosine + (y * sine) / aspect),
      down: down + inFixedPoint(y * cosine - x * sine * aspect),
    };
  }

  move(to: Position, isDrawn: boolean, comesBack: boolean): void {
    const { graphics } = this;
    const end = { x: signed(Math.round(to.across)), y: signed(Math.round(to.down)) };
    // Unlike LINE, DRAW clipped the new end first.
    if (isDrawn) graphics.lastPen.line(end, graphics.cursor);
    if (comesBack) return;
    this.exact = to;
    graphics.across.dot = end.x;
    graphics.down.dot = end.y;
  }

  /** Scaling was done in sixteen bits, and kept no fraction. Only turning did. */
  private scaled(steps: number): number {
    return this.scale ? (signed(steps * this.scale) / FULL_SIZE) | 0 : steps;
  }
}
