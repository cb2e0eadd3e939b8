import type { Dot } from '#base/controls.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Position {
  readonly column: number;
  readonly row: number;
}

/** One cell of the terminal. Colours are 0xRRGGBB. */
export interface Cell {
  readonly character: string;
  readonly ink: number;
  readonly paper: number;
}

/** The rows of a machine's screen that have something on them, and that a window does not show. */
export interface HiddenRows {
  readonly count: number;
  readonly isAnyAbove: boolean;
}

/** A machine's picture as terminal cells, row by row. */
export interface CellGrid {
  readonly cells: readonly (readonly Cell[])[];
  readonly cursor?: Position;
  readonly hidden?: HiddenRows;
  /** It has graphics whose dots are smaller than a quadrant. */
  readonly isTooFine?: boolean;
  /** The dot of the picture that a cell shows, for the mouse. */
  readonly dotAt?: (cell: Position) => Dot;
}

/** Some lines of dots, such as those that one row of the terminal shows. The edges need not be whole numbers. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
}

export function blankCell(paper: number): Cell {
  return { character: ' ', ink: paper, paper };
}

export function isSameCell(one: Cell, other: Cell | undefined): boolean {
  return one.character === other?.character && one.ink === other.ink && one.paper === other.paper;
}

/** A loop, because `Array.from` took a twentieth of each frame. */
export function range(length: number): number[] {
  const indexes: number[] = [];
  while (indexes.length < length) indexes.push(indexes.length);
  return indexes;
}

/** Where the two limits cross, the lowest holds. */
export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}

/** The middle of the part that a cell stands for, when so many cells share a length. A cell outside is at its edge. */
export function middleOf(cell: number, cells: number, length: number): number {
  return clamp(Math.floor(((cell + 0.5) * length) / cells), 0, length - 1);
}

/** The dot in the middle of a cell, where a picture is so many cells wide, with a band to each row. */
export function dotInBands(width: number, columns: number, bands: readonly Band[], { column, row }: Position): Dot {
  const { top, bottom } = bands[clamp(row, 0, bands.length - 1)];
  const y = row < 0 ? top : row < bands.length ? (top + bottom) / 2 : bottom - 1;
  return { x: middleOf(column, columns, width), y: Math.floor(y) };
}

export function evenBands(top: number, bottom: number, count: number): Band[] {
  const edge = (index: number): number => top + ((bottom - top) * index) / count;
  return range(count).map((index) => ({ top: edge(index), bottom: edge(index + 1) }));
}

/** So many lines each, but for the last. */
export function bandsOf(height: number, lines: number): Band[] {
  return range(Math.ceil(height / lines)).map((at) => ({
    top: at * lines,
    bottom: Math.min((at + 1) * lines, height),
  }));
}
