/** Straight lines. GW-BASIC and QBasic both used Bresenham's method, but do not choose the same dots. */
import type { Dot } from '#base/controls.ts';
import { roundAway } from '../types.ts';
import { type Area, type Canvas, CANVAS_COSTS } from './canvas.ts';
import { fillDots } from './four-dots.ts';

export interface LineMethod {
  /** Whether the line is drawn from its second end to its first. */
  isReversed(from: Dot, to: Dot): boolean;
  /** How much of the first sideways step is already made, out of four times the line's length. */
  headStart(length: number): number;
}

/** From the top down, stepping sideways once the true line is half a dot away. */
export const GW_BASIC_LINES: LineMethod = {
  isReversed: (from, to) => to.y <= from.y,
  headStart: (length) => 2 * length,
};

/** From left to right, stepping sideways after only a quarter of a dot. */
export const QBASIC_LINES: LineMethod = {
  isReversed: (from, to) => to.x < from.x,
  headStart: (length) => 3 * length,
};

const SOLID = 0xffff;

/** Moves an end along its line to the edge of the view. It is still outside if the line misses the view. */
function pullIn(end: Dot, other: Dot, view: Area): Dot {
  let { x, y } = end;
  if (x >= view.left && x <= view.right && y >= view.top && y <= view.bottom) return end;
  const edgeX = Math.min(Math.max(x, view.left), view.right);
  if (edgeX !== x && other.x !== x) {
    y += roundAway(((other.y - y) * (edgeX - x)) / (other.x - x));
    x = edgeX;
  }
  const edgeY = Math.min(Math.max(y, view.top), view.bottom);
  if (edgeY !== y && other.y !== y) {
    x += roundAway(((other.x - x) * (edgeY - y)) / (other.y - y));
    y = edgeY;
  }
  return { x, y };
}

function liesToOneSide(from: Dot, to: Dot, { left, top, right, bottom }: Area): boolean {
  return (
    Math.max(from.x, to.x) < left ||
    Math.min(from.x, to.x) > right ||
    Math.max(from.y, to.y) < top ||
    Math.min(from.y, to.y) > bottom
  );
}

/** Draws in one colour and style. */
export class Pen {
  /**
   * @param style Sixteen bits, used in turn from the highest: a 0 leaves its dot alone.
   * @param pattern A colour for each dot of a byte, in place of the one.
   */
  constructor(
    readonly canvas: Canvas,
    private readonly method: LineMethod,
    readonly colour: number,
    private style: number = SOLID,
    private readonly pattern?: Uint8Array,
  ) {}

  /** The ends are clipped first, so a line that leaves the view is not quite a part of the whole one. */
  line(from: Dot, to: Dot): void {
    const { canvas } = this;
    if (liesToOneSide(from, to, canvas.view)) return;
    const first = pullIn(from, to, canvas.view);
    const second = pullIn(to, first, canvas.view);
    if (!canvas.contains(first.x, first.y) || !canvas.contains(second.x, second.y)) return;
    if (first.y === second.y && this.style === SOLID && !this.pattern) this.traceLevel(first, second);
    else if (this.method.isReversed(first, second)) this.trace(second, first);
    else this.trace(first, second);
  }

  /** The style runs on from one side to the next, in this order. */
  box(from: Dot, to: Dot): void {
    const besideFrom = { x: to.x, y: from.y };
    const besideTo = { x: from.x, y: to.y };
    this.line(besideTo, to);
    this.line(from, besideFrom);
    this.line(besideFrom, to);
    this.line(from, besideTo);
  }

  /** Boxes and filled shapes are mostly made of these, which are filled several dots at a time. */
  private traceLevel(from: Dot, to: Dot): void {
    const { canvas } = this;
    const start = from.y * canvas.page.width + Math.min(from.x, to.x);
    const count = Math.abs(to.x - from.x) + 1;
    fillDots(canvas.page, start, start + count, this.colour);
    canvas.spend(count * CANVAS_COSTS.dot);
  }

  private trace(from: Dot, to: Dot): void {
    const { canvas, colour, pattern } = this;
    const { dots, width } = canvas.page;
    const across = Math.abs(to.x - from.x);
    const down = Math.abs(to.y - from.y);
    const stepX = to.x < from.x ? -1 : 1;
    const stepY = to.y < from.y ? -width : width;
    const straight = across > down ? stepX : stepY;
    const length = Math.max(across, down);
    const slope = 4 * Math.min(across, down);
    let drift = this.method.headStart(length);
    let { style } = this;
    for (let count = 0, at = from.y * width + from.x; count <= length; count++) {
      const bit = (style >> 15) & 1;
      style = ((style << 1) | bit) & SOLID;
      if (bit) dots[at] = pattern ? pattern[at % pattern.length] : colour;
      drift += slope;
      if (drift < 4 * length) at += straight;
      else {
        drift -= 4 * length;
        at += stepX + stepY;
      }
    }
    this.style = style;
    canvas.spend((length + 1) * CANVAS_COSTS.dot);
  }
}
