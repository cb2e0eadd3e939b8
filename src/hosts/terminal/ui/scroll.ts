/** Moving through more rows than there is room for. */
import type { Key } from '#base/keyboard.ts';
import { clamp, range } from '../picture/cells.ts';

/** How many rows a key moves by. */
export function distanceOf(key: Key, page: number): number {
  return { Up: -1, Down: 1, PgUp: -page, PgDn: page, Home: -Infinity, End: Infinity }[key] ?? 0;
}

export class Scroll {
  top = 0;
  private page = 1;

  press(key: Key): void {
    this.top = clamp(this.top + distanceOf(key, this.page), 0, Number.MAX_SAFE_INTEGER);
  }

  /** Gives the indexes of the rows in view. */
  visible(count: number, height: number): number[] {
    this.page = height;
    this.top = clamp(this.top, 0, count - height);
    return range(Math.min(count, height)).map((row) => this.top + row);
  }
}
