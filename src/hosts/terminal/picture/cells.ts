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

/** A machine's picture as terminal cells, row by row. */
export interface CellGrid {
  readonly cells: readonly (readonly Cell[])[];
  readonly cursor?: Position;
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
