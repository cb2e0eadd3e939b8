/** The dots of the active page, as the drawing statements reach them: clipped, and at a cost. */
import type { Dot } from '#base/controls.ts';
import type { Page } from '#dialects/pc/hardware/page.ts';
import type { Pc } from '#dialects/pc/hardware/pc.ts';
import { fillDots } from './four-dots.ts';

/** All four edges are inside it. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** In an XT's microseconds, for QBasic. Runs of dots were written a byte at a time, and so far faster. */
export const CANVAS_COSTS = { dot: 60, run: 120, dotInRun: 2 };

export class Canvas {
  readonly whole: Area;
  /** Nothing outside it is drawn or read. */
  view: Area;

  constructor(
    private readonly pc: Pc,
    private readonly slowness: number,
  ) {
    const { width, height } = this.page;
    this.view = this.whole = { left: 0, top: 0, right: width - 1, bottom: height - 1 };
  }

  get page(): Page {
    return this.pc.video.active;
  }

  contains(x: number, y: number): boolean {
    const { view } = this;
    return x >= view.left && x <= view.right && y >= view.top && y <= view.bottom;
  }

  /** -1 outside the view. */
  colourAt(x: number, y: number): number {
    const { dots, width } = this.page;
    return this.contains(x, y) ? dots[y * width + x] : -1;
  }

  plot(x: number, y: number, colour: number): void {
    const { dots, width } = this.page;
    if (this.contains(x, y)) dots[y * width + x] = colour;
    this.spend(CANVAS_COSTS.dot);
  }

  /** A coordinate below 0 counted as 0, so an area above the screen or to its left leaves a line at the edge. */
  fill(area: Area, colour: number): void {
    const { width } = this.page;
    const { view } = this;
    const left = Math.max(area.left, view.left);
    const end = Math.min(Math.max(area.right, 0), view.right) + 1;
    if (left >= end) return;
    for (let y = Math.max(area.top, view.top); y <= Math.min(Math.max(area.bottom, 0), view.bottom); y++) {
      fillDots(this.page, y * width + left, y * width + end, colour);
      this.spend(CANVAS_COSTS.run + (end - left) * CANVAS_COSTS.dotInRun);
    }
  }

  clearView(): void {
    const { left, top, right, bottom } = this.view;
    this.fill(this.view, 0);
    this.page.forgetLetters(left, top, right, bottom);
  }

  spend(microseconds: number): void {
    this.pc.clock.cycles += microseconds * this.slowness;
  }
}

export function areaBetween(from: Dot, to: Dot): Area {
  return {
    left: Math.min(from.x, to.x),
    top: Math.min(from.y, to.y),
    right: Math.max(from.x, to.x),
    bottom: Math.max(from.y, to.y),
  };
}
