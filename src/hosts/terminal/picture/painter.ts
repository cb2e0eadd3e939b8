/** Frames as control sequences. Ink would rewrite every line, at a hundred times the cost. */
import { COLOUR_DEPTH, colouring } from '../colours.ts';
import { moveTo, PLAIN } from '../escapes.ts';
import { blankCell, isSameCell, range, type Cell, type CellGrid, type Position, type Size } from './cells.ts';

const selectColours = colouring(COLOUR_DEPTH);
const SURROUND = blankCell(0x000000);
export const EMPTY_GRID: CellGrid = { cells: [[SURROUND]] };

/** A frame stands in the middle of its window. */
export function originOf({ cells }: CellGrid, window: Size): Position {
  return { column: (window.columns - cells[0].length) >> 1, row: (window.rows - cells.length) >> 1 };
}

function spell(cells: readonly Cell[]): string {
  return cells
    .map(({ character, ink, paper }, index) => {
      const isAsBefore = ink === cells[index - 1]?.ink && paper === cells[index - 1].paper;
      return isAsBefore ? character : selectColours(ink, paper) + character;
    })
    .join('');
}

/** A frame as ordinary lines of output. */
export function linesOf({ cells }: CellGrid): string {
  return cells.map((row) => `${spell(row)}${PLAIN}\r\n`).join('');
}

export class Painter {
  /** Where the last frame's cursor is in the window. */
  cursor: Position | undefined;
  private shown: Cell[][] = [];

  /** Something else has drawn in the window. */
  forget(): void {
    this.shown = [];
  }

  /** Gives what must be written for the window to show the frame in its middle. */
  changesFor(frame: CellGrid, window: Size): string {
    const origin = originOf(frame, window);
    const changes = range(window.rows)
      .map((row) => this.changesInRow(row, frame.cells[row - origin.row] ?? [], origin.column, window.columns))
      .join('');
    this.cursor = frame.cursor && { column: origin.column + frame.cursor.column, row: origin.row + frame.cursor.row };
    return changes && changes + PLAIN;
  }

  private changesInRow(row: number, cells: readonly Cell[], left: number, width: number): string {
    const shown = (this.shown[row] ??= []);
    const wantedAt = (column: number): Cell => (column >= left && cells.at(column - left)) || SURROUND;
    let changes = '';
    for (let end = 0; end < width; end++) {
      const start = end;
      for (; end < width && !isSameCell(wantedAt(end), shown[end]); end++) shown[end] = wantedAt(end);
      if (end > start) changes += moveTo(start, row) + spell(shown.slice(start, end));
    }
    return changes;
  }
}
