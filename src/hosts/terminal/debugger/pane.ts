/** A part of the debugger's panel. Panes make plain rows, and Ink colours them. */
import type { Key } from '../../../machines/keyboard.ts';
import type { Size } from '../picture/cells.ts';

export type Tone = 'plain' | 'quiet' | 'name' | 'current' | 'failed' | 'breakpoint' | 'selected' | 'dots';
export type Span = readonly [text: string, tone: Tone];
export type Row = readonly Span[];

export interface Pane {
  /** Chooses it. The title has this letter. */
  readonly key: Key;
  readonly title: string;
  rows(size: Size, isActive: boolean): Row[];
  press(key: Key): void;
  /** For a pane in which a place can be typed. */
  readonly jump?: { readonly question: string; to(answer: string): void };
}

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(value, highest));

export const hex = (value: number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, '0');

/** Cuts a text to a width, or pads it. */
export const fitted = (text: string, width: number): string =>
  text.length > width ? `${text.slice(0, Math.max(width - 1, 0))}…` : text.padEnd(width);

export function chunks<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
}

/** How many rows a key moves by. */
export function distanceOf(key: Key, page: number): number {
  return { Up: -1, Down: 1, PgUp: -page, PgDn: page, Home: -Infinity, End: Infinity }[key] ?? 0;
}

/** A view of rows that are simply scrolled. */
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
    return Array.from({ length: Math.min(count, height) }, (_, row) => this.top + row);
  }
}
