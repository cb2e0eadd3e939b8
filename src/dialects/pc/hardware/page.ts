/** One screenful of video memory. Rows and columns count from 0 here. */
import type { CodePage } from './charset.ts';
import { GLYPH_WIDTH } from './font.ts';
import { TEXT_MODE, widthOf, type VideoMode } from './modes.ts';

export const SPACE = 32;

/** The code in a graphics cell where nothing has been printed. */
export const UNPRINTED = 0;

export class Page {
  readonly width: number;
  readonly height: number;
  readonly isText: boolean;
  /** A character and its attribute for each cell. A graphics page only notes here what was printed, and in which colour. */
  readonly cells: Uint8Array;
  /** A byte a dot. A text page has none. */
  readonly dots: Uint8Array;
  /** The same memory, for reading or writing several dots at once. */
  readonly wideDots: DataView;
  private readonly cellBytesInRow: number;
  private readonly dotsInRow: number;

  constructor(
    readonly mode: VideoMode,
    readonly codePage: CodePage,
  ) {
    this.width = widthOf(mode);
    this.height = mode.height;
    this.isText = mode.number === TEXT_MODE;
    this.cellBytesInRow = mode.columns * 2;
    this.dotsInRow = this.width * mode.glyphHeight;
    this.cells = new Uint8Array(this.cellBytesInRow * mode.rows);
    this.dots = new Uint8Array(this.isText ? 0 : this.width * this.height);
    this.wideDots = new DataView(this.dots.buffer);
    this.clearRows(0, mode.rows, mode.foreground);
  }

  /** Where a cell's code is in `cells`. Its attribute follows. */
  cellAt(row: number, column: number): number {
    return row * this.cellBytesInRow + column * 2;
  }

  /** In graphics, the attribute is the colour of the glyph's dots, and the rest of the cell becomes 0. */
  put(row: number, column: number, code: number, attribute: number, glyph?: readonly number[]): void {
    const { glyphHeight } = this.mode;
    const cell = this.cellAt(row, column);
    this.cells[cell] = code;
    this.cells[cell + 1] = attribute;
    if (this.isText) return;
    const font = this.codePage.fontOf(glyphHeight);
    for (let line = 0; line < glyphHeight; line++) {
      const bits = glyph?.[line] ?? font[code * glyphHeight + line];
      const left = (row * glyphHeight + line) * this.width + column * GLYPH_WIDTH;
      for (let dot = 0; dot < GLYPH_WIDTH; dot++) this.dots[left + dot] = bits & (0x80 >> dot) ? attribute : 0;
    }
  }

  /** A row in Unicode, trimmed on the right. */
  rowText(row: number): string {
    const { cells, codePage, mode } = this;
    const letters = Array.from({ length: mode.columns }, (_, at) => codePage.letters[cells[this.cellAt(row, at)]]);
    return letters.join('').trimEnd();
  }

  /** As the BIOS read a graphics cell: the letter that its lit dots make, in whatever colours, or else a space. */
  recogniseAt(row: number, column: number): number {
    const { glyphHeight } = this.mode;
    const font = this.codePage.fontOf(glyphHeight);
    const lines = Array.from({ length: glyphHeight }, (_, line) => {
      const left = (row * glyphHeight + line) * this.width + column * GLYPH_WIDTH;
      return this.dots.subarray(left, left + GLYPH_WIDTH).reduce((bits, dot) => (bits << 1) | Math.sign(dot), 0);
    });
    const matches = (code: number): boolean => lines.every((bits, line) => bits === font[code * glyphHeight + line]);
    const printed = this.cells[this.cellAt(row, column)];
    const code = matches(printed) ? printed : this.codePage.letters.findIndex((_, each) => matches(each));
    return code > 0 ? code : SPACE;
  }

  /** From `first` up to but not including `end`. */
  clearRows(first: number, end: number, attribute: number): void {
    const { cells, cellBytesInRow, dotsInRow } = this;
    const blank = this.isText ? SPACE : UNPRINTED;
    for (let cell = first * cellBytesInRow; cell < end * cellBytesInRow; cell += 2) {
      cells[cell] = blank;
      cells[cell + 1] = attribute;
    }
    // With 43 rows, a few lines are left over below the last.
    this.dots.fill(0, first * dotsInRow, end === this.mode.rows ? undefined : end * dotsInRow);
  }

  /** Moves the rows from `first` up to `end` down by so many, or up if that is negative. */
  moveRows(first: number, end: number, by: number): void {
    const { cellBytesInRow, dotsInRow } = this;
    this.cells.copyWithin((first + by) * cellBytesInRow, first * cellBytesInRow, end * cellBytesInRow);
    this.dots.copyWithin((first + by) * dotsInRow, first * dotsInRow, end * dotsInRow);
  }

  copyFrom({ cells, dots }: Page): void {
    this.cells.set(cells);
    this.dots.set(dots);
  }

  /** On a graphics page, forgets what was printed in the cells that lie wholly inside this rectangle of dots. */
  forgetLetters(left: number, top: number, right: number, bottom: number): void {
    const { glyphHeight } = this.mode;
    const [first, end] = [Math.ceil(left / GLYPH_WIDTH), Math.floor((right + 1) / GLYPH_WIDTH)];
    for (let row = Math.ceil(top / glyphHeight); (row + 1) * glyphHeight <= bottom + 1; row++) {
      this.cells.fill(UNPRINTED, this.cellAt(row, first), this.cellAt(row, end));
    }
  }
}
