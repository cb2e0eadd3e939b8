/**
 * Circles, ellipses and arcs. The originals traced an eighth of a true circle, mirrored it, and
 * squashed each dot by the aspect. An arc's ends are found by counting those dots from the right.
 */
import { cos, sin } from '#numbers/elementary.ts';
import type { Point } from './canvas.ts';
import type { Pen } from './line.ts';

export interface Ellipse {
  readonly centre: Point;
  /** The longer of the two. */
  readonly radius: number;
  /** Height over width, in dots. */
  readonly aspect: number;
  /** In radians, anticlockwise from the right. A negative one is also joined to the centre. */
  readonly start: number | undefined;
  readonly end: number | undefined;
}

export const FULL_TURN = 2 * Math.PI;

/** In an XT's microseconds, for each dot, whether or not it is drawn; an estimate. */
const DOT_COST = 250;
const UNSQUASHED = 256;

/** Which way each eighth lies, anticlockwise from the right. */
const OCTANTS = [
  { isSteep: true, signX: 1, signY: -1 },
  { isSteep: false, signX: 1, signY: -1 },
  { isSteep: false, signX: -1, signY: -1 },
  { isSteep: true, signX: -1, signY: -1 },
  { isSteep: true, signX: -1, signY: 1 },
  { isSteep: false, signX: -1, signY: 1 },
  { isSteep: false, signX: 1, signY: 1 },
  { isSteep: true, signX: 1, signY: 1 },
];

/** For each dot along an axis, how far out the circle is, as far as the diagonal. It is traced in half dots. */
function traceOctant(radius: number): number[] {
  const reaches: number[] = [];
  for (let along = 0, out = 2 * radius, excess = 0; ; along++) {
    if (along % 2 === 0) {
      reaches.push((out + 1) >> 1);
      if (along >= out) return reaches;
    }
    excess += 2 * along + 1;
    if (excess >= 0) excess -= 2 * out-- - 1;
  }
}

/** In 256ths. Only the low byte was used, which is what makes a negative aspect work. */
function squashOf(aspect: number): number {
  const squash = Math.round(UNSQUASHED * (aspect > 1 ? 1 / aspect : aspect));
  return squash === 0 ? 0 : squash & 255 || UNSQUASHED;
}

export function drawEllipse(pen: Pen, { centre, radius, aspect, start, end }: Ellipse): void {
  const dotsInOctant = Math.round(radius * Math.SQRT1_2);
  const countOf = (octant: number, along: number): number =>
    octant * dotsInOctant + (octant % 2 === 0 ? along : dotsInOctant - along);
  const countAt = (angle: number): number => {
    const octant = Math.min(Math.floor((Math.abs(angle) / FULL_TURN) * OCTANTS.length), OCTANTS.length - 1);
    return countOf(octant, Math.round(radius * Math.abs(OCTANTS[octant].isSteep ? sin(angle) : cos(angle))));
  };
  const first = countAt(start ?? 0);
  const last = end === undefined ? Infinity : countAt(end);
  const spokes = [start, end].flatMap((angle) => (angle !== undefined && angle < 0 ? [countAt(angle)] : []));
  const [scaleX, scaleY] = aspect > 1 ? [squashOf(aspect), UNSQUASHED] : [UNSQUASHED, squashOf(aspect)];
  const reaches = traceOctant(radius);

  OCTANTS.forEach(({ isSteep, signX, signY }, octant) => {
    reaches.forEach((out, along) => {
      const count = countOf(octant, along);
      const x = centre.x + signX * Math.round(((isSteep ? out : along) * scaleX) / UNSQUASHED);
      const y = centre.y + signY * Math.round(((isSteep ? along : out) * scaleY) / UNSQUASHED);
      const isOnArc = first <= last ? count >= first && count <= last : count >= first || count <= last;
      if (spokes.includes(count)) pen.line({ x, y }, centre);
      else if (isOnArc) pen.canvas.plot(x, y, pen.colour);
    });
  });
  pen.canvas.spend(OCTANTS.length * reaches.length * DOT_COST);
}
