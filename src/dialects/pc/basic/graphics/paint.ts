/** Flood fill, a run of dots at a time. */
import { stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import type { Packing, VideoMode } from '#dialects/pc/hardware/modes.ts';
import { dotsInByte, unpackRows } from '#dialects/pc/hardware/packing.ts';
import type { Page } from '#dialects/pc/hardware/page.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Area } from './canvas.ts';
import { fillDots, findColour, skipColour } from './four-dots.ts';
import type { Graphics } from './graphics.ts';

/** In an XT's microseconds, for finding the ends of a run and filling it. */
const PAINT_COSTS = { run: 1600, dot: 18 };
const MOST_ROWS_LIKE_BACKGROUND = 2;

/** Tiles are laid from the screen's corner, so neighbouring areas match. */
export interface Tile {
  /** Each is as wide as the next, and that is a power of two. */
  readonly rows: readonly Uint8Array[];
  /** For each row, whether finding it on the screen says nothing about having been there. */
  readonly isLikeBackground: readonly boolean[];
}

export const solidTile = (colour: number): Tile => ({ rows: [Uint8Array.of(colour)], isLikeBackground: [false] });

function rowsOf(packing: Packing, text: Bytes): Uint8Array[] {
  if (text === '') fail('illegalQuantity');
  const width = dotsInByte(packing);
  const height = Math.ceil(text.length / packing.planes);
  const bytes = stringToBytes(text);
  const dots = unpackRows(packing, bytes, width, height);
  return Array.from({ length: height }, (_, row) => dots.subarray(row * width, (row + 1) * width));
}

/** Each row is a byte for each plane. Only the first row of the background counts, and it is blank unless given. */
export function tileOf(mode: VideoMode, pattern: Bytes, background: Bytes | undefined): Tile {
  const rows = rowsOf(mode, pattern);
  const [behind] = rowsOf(mode, background || '\0');
  const isLikeBackground = rows.map((row) => row.every((dot, index) => dot === behind[index]));
  const tooMany = Math.min(rows.length, MOST_ROWS_LIKE_BACKGROUND + 1);
  const marks = isLikeBackground.map(Number).join('');
  if (background && marks.includes('1'.repeat(tooMany))) fail('illegalQuantity');
  return { rows, isLikeBackground };
}

/** Fills from `first` up to `end`, and says whether that changed a dot. */
function fillRun(page: Page, lineStart: number, first: number, end: number, row: Uint8Array): boolean {
  const { dots, wideDots } = page;
  const mask = row.length - 1;
  let at = mask === 0 ? skipColour(wideDots, first, end, row[0]) : first;
  while (at < end && dots[at] === row[(at - lineStart) & mask]) at++;
  if (at === end) return false;
  if (mask === 0) fillDots(page, at, end, row[0]);
  else for (; at < end; at++) dots[at] = row[(at - lineStart) & mask];
  return true;
}

/** QBasic looked left a byte at a time, and masked the border's byte as if it were the one at the view's edge. */
function shortOfBorder(mode: VideoMode, view: Area, from: number, left: number): number {
  const inByte = dotsInByte(mode) - 1;
  const borderByte = (left - 1) & ~inByte;
  return left > view.left && borderByte < (from & ~inByte) ? Math.max(left, borderByte + (view.left & inByte)) : left;
}

/**
 * Spreads up, down and sideways to the border colour. As in the originals, it does not spread on
 * from a run that looked painted already, unless that is where it starts.
 */
export function paint(graphics: Graphics, { rows, isLikeBackground }: Tile, border: number): void {
  const { canvas, cursor: start, rules } = graphics;
  if (!canvas.contains(start.x, start.y)) return;
  const { page, view } = canvas;
  const { dots, wideDots, width, mode } = page;
  const stopsShort = rules.paintsShort && mode.planes === 1;
  /** Runs that are like the background cannot show that they are done. */
  const doneRuns = new Set<number>();
  /** The next line comes back for what was stopped short of, but a single dot is taken for the border, and stays. */
  const missedDots = new Map<number, number>();
  /** Stretches to look along, three numbers each: the line, the first x and the last. */
  const pending = [start.y, start.x, start.x];

  for (let isFirst = true; pending.length > 0; isFirst = false) {
    const last = pending.pop() as number;
    const first = pending.pop() as number;
    const y = pending.pop() as number;
    if (y < view.top || y > view.bottom) continue;
    const line = y * width;
    for (let x = first; x <= last; x++) {
      if (dots[line + x] === border) continue;
      let left = x;
      while (left > view.left && dots[line + left - 1] !== border) left--;
      if (stopsShort) {
        const reached = shortOfBorder(mode, view, x, left);
        if (reached === left + 1) missedDots.set(line + left, dots[line + left]);
        left = reached;
      }
      x = findColour(wideDots, line + x, line + view.right + 1, border) - line - 1;
      const row = y % rows.length;
      let isNew = fillRun(page, line, line + left, line + x + 1, rows[row]) || isFirst;
      if (isLikeBackground[row]) {
        isNew ||= !doneRuns.has(line + left);
        doneRuns.add(line + left);
      }
      if (!isNew) continue;
      canvas.spend(PAINT_COSTS.run + (x - left + 1) * PAINT_COSTS.dot);
      pending.push(y - 1, left, x, y + 1, left, x);
    }
  }
  for (const [at, colour] of missedDots) dots[at] = colour;
}
