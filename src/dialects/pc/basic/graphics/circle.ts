/**
 * Circles, ellipses and arcs. The originals traced an eighth of a true circle, mirrored it, and
 * squashed each dot by the aspect. An arc's ends are found by counting those dots from the right.
 */
import type { Dot } from '#base/controls.ts';
import { cos, sin } from '#numbers/elementary.ts';
import { CANVAS_COSTS } from './canvas.ts';
import type { Pen } from './line.ts';

export interface Ellipse {
  readonly centre: Dot;
  /** The longer of the two. */
  readonly radius: number;
  /** Height over width, in dots. */
  readonly aspect: number;
  /** In radians, anticlockwise from the right. A negative one is also joined to the centre. */
  readonly start: number | undefined;
  readonly end: number | undefined;
}

export const FULL_TURN = 2 * Math.PI;

/** In an XT's microseconds, for each dot, whether or not it is drawn. */
const DOT_COST = 190;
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

/** Which of a circle's dots an arc has, counting anticlockwise from the right, and which are joined to the centre. */
interface Arc {
  readonly first: number;
  readonly last: number;
  readonly spokes: readonly number[];
}

function countOf(radius: number, octant: number, along: number): number {
  const dotsInOctant = Math.round(radius * Math.SQRT1_2);
  return octant * dotsInOctant + (octant % 2 === 0 ? along : dotsInOctant - along);
}

function arcOf({ radius, start, end }: Ellipse): Arc {
  const countAt = (angle: number): number => {
    const octant = Math.min(Math.floor((Math.abs(angle) / FULL_TURN) * OCTANTS.length), OCTANTS.length - 1);
    return countOf(radius, octant, Math.round(radius * Math.abs(OCTANTS[octant].isSteep ? sin(angle) : cos(angle))));
  };
  return {
    first: countAt(start ?? 0),
    last: end === undefined ? Infinity : countAt(end),
    spokes: [start ?? 0, end ?? 0].filter((angle) => angle < 0).map(countAt),
  };
}

const isOnArc = ({ first, last }: Arc, count: number): boolean =>
  first <= last ? count >= first && count <= last : count >= first || count <= last;

const squashed = (length: number, scale: number): number => (length * scale + UNSQUASHED / 2) >> 8;

export function drawEllipse(pen: Pen, ellipse: Ellipse): void {
  const { centre, radius, aspect, start, end } = ellipse;
  const { canvas, colour } = pen;
  const arc = start === undefined && end === undefined ? undefined : arcOf(ellipse);
  const scaleX = aspect > 1 ? squashOf(aspect) : UNSQUASHED;
  const scaleY = aspect > 1 ? UNSQUASHED : squashOf(aspect);
  const reaches = traceOctant(radius);
  const { page, view } = canvas;
  const { dots, width } = page;
  const { left, top, right, bottom } = view;
  let plotted = 0;

  for (let octant = 0; octant < OCTANTS.length; octant++) {
    const { isSteep, signX, signY } = OCTANTS[octant];
    for (let along = 0; along < reaches.length; along++) {
      const x = centre.x + Math.imul(signX, squashed(isSteep ? reaches[along] : along, scaleX));
      const y = centre.y + Math.imul(signY, squashed(isSteep ? along : reaches[along], scaleY));
      if (arc?.spokes.length && arc.spokes.includes(countOf(radius, octant, along))) pen.line({ x, y }, centre);
      else if (!arc || isOnArc(arc, countOf(radius, octant, along))) {
        if (x >= left && x <= right && y >= top && y <= bottom) dots[y * width + x] = colour;
        plotted++;
      }
    }
  }
  canvas.spend(plotted * CANVAS_COSTS.dot + OCTANTS.length * reaches.length * DOT_COST);
}
