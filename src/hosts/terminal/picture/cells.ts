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
export interface Frame {
  readonly cells: readonly (readonly Cell[])[];
  readonly cursor?: Position;
}

/** The lines of dots that one row of the terminal shows. The edges need not be whole numbers. */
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

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function evenBands(top: number, bottom: number, count: number): Band[] {
  const edge = (index: number): number => top + ((bottom - top) * index) / count;
  return range(count).map((index) => ({ top: edge(index), bottom: edge(index + 1) }));
}
