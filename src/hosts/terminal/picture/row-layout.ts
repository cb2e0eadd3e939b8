/**
 * Decides which of a machine's rows a short window shows. It counts those that it has to hide, so that the
 * user can be told, and can move the view to see them.
 */
import type { Picture, TextLayer } from '#base/machine.ts';
import { clamp, type Band, type HiddenRows } from './cells.ts';
import { rowsOf, SceneSqueezer, squeezePage, type Row } from './squeeze.ts';

export interface Room {
  readonly rows: number;
  /** The status bar's row may be taken too, for text that would otherwise be hidden. */
  readonly hasSpareRow?: boolean;
}

export interface ShownRows {
  readonly bands: readonly Band[];
  readonly hidden?: HiddenRows;
}

/** Moves a window of `length` over `total` places by as little as keeps `place` in it. */
export function follow(start: number, place: number, length: number, total: number): number {
  return clamp(clamp(start, place - length + 1, place), 0, total - length);
}

const missing = (rows: readonly Row[], shown: readonly Row[]): Row[] =>
  rows.filter((row) => !row.isBlank && !shown.includes(row));

const placeOf = ({ cursor }: TextLayer): string => `${cursor.row} ${cursor.column}`;

export class RowLayout {
  private readonly squeezer = new SceneSqueezer();
  private firstRow = 0;
  private hasTakenSpareRow = false;
  private cursorPlace = '';
  /** The user has moved the view, so it no longer follows the cursor. */
  private isScrolled = false;

  scroll(rows: number): void {
    this.firstRow += rows;
    this.isScrolled = true;
  }

  ofScene(picture: Picture, text: TextLayer, height: number): ShownRows {
    const rows = rowsOf(picture, text);
    const bands = this.squeezer.squeeze(rows, height);
    return bands ? { bands } : this.settle(rows, text, this.aroundCursor(rows, text, height));
  }

  ofPage(picture: Picture, text: TextLayer, room: Room, isAtPrompt: boolean): ShownRows {
    const rows = rowsOf(picture, text);
    // A window as tall as the screen keeps every row in its place. The status bar then has the last, while that is empty.
    if (room.hasSpareRow && room.rows + 1 === rows.length)
      return { bands: rows[room.rows].isBlank ? rows.slice(0, -1) : rows };
    const fitted = (height: number): readonly Row[] =>
      squeezePage(rows, text, height, isAtPrompt) ?? this.aroundCursor(rows, text, height);
    const fits = (height: number): boolean => missing(rows, fitted(height)).length === 0;
    // The bar comes back only when there is room to spare, or it would flicker as text scrolls.
    const isCramped = !fits(room.rows) || (this.hasTakenSpareRow && !fits(room.rows - 1));
    // At the prompt it stays, since it is worth more there than the oldest line.
    this.hasTakenSpareRow = room.hasSpareRow === true && !isAtPrompt && isCramped && fits(room.rows + 1);
    return this.settle(rows, text, fitted(room.rows + Number(this.hasTakenSpareRow)));
  }

  private aroundCursor(rows: readonly Row[], { cursor }: TextLayer, height: number): readonly Row[] {
    const end = rows.findLastIndex(({ isBlank }) => !isBlank) + 1;
    // The row above the cursor is kept in view too: it holds what was last printed.
    const nearly = follow(Math.min(this.firstRow, end - height), cursor.row - 1, height, rows.length);
    const first = follow(nearly, cursor.row, height, rows.length);
    return rows.slice(first, first + height);
  }

  /** The user's view takes the place of the usual one, until nothing is hidden or they type out of sight. */
  private settle(rows: readonly Row[], text: TextLayer, usual: readonly Row[]): ShownRows {
    const first = clamp(this.firstRow, 0, rows.length - usual.length);
    const scrolled = rows.slice(first, first + usual.length);
    const isTyping = text.cursor.isShown && placeOf(text) !== this.cursorPlace;
    if (missing(rows, usual).length === 0 || (isTyping && !scrolled.includes(rows[text.cursor.row])))
      this.isScrolled = false;
    const bands = this.isScrolled ? scrolled : usual;
    this.cursorPlace = placeOf(text);
    this.firstRow = bands[0].index;
    const count = missing(rows, bands).length;
    const isAnyAbove = rows.slice(0, this.firstRow).some(({ isBlank }) => !isBlank);
    return { bands, hidden: count > 0 ? { count, isAnyAbove } : undefined };
  }
}
