/** One screenful of video memory. Rows and columns count from 0 here. */
import type { CodePage } from './charset.ts';
import { GLYPH_WIDTH } from './font.ts';
import { TEXT_MODE, widthOf, type VideoMode } from './modes.ts';

export const SPACE = 32;

/** The code in a graphics cell where nothing has been printed. */
export const UNPRINTED = 0;

/** For each pattern of four bits, a byte of 0 or 1 for each. The highest bit is the lowest byte. */
const SPREAD = Int32Array.from({ length: 16 }, (_, bits) => (Math.imul(bits, 0x08040201) >> 3) & 0x01010101);

const fourDotsOf = (bits: number, colour: number): number => Math.imul(SPREAD[bits], colour & 0xff);

export class Page {
  readonly width: number;
  readonly height: number;
  readonly isText: boolean;
  /** A character and its attribute for each cell. A graphics page only notes what was printed, in which colour. */
  readonly cells: Uint8Array;
  /** A byte a dot. A text page has none. */
  readonly dots: Uint8Array;
  /** The same memory, for reading or writing several dots at once. */
  readonly wideDots: DataView;
  /** The same as `cells`, with each code and its attribute in one word. */
  private readonly wholeCells: Uint16Array;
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
    this.wholeCells = new Uint16Array(this.cells.buffer);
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
    const cell = this.cellAt(row, column);
    this.cells[cell] = code;
    this.cells[cell + 1] = attribute;
    if (!this.isText) this.drawGlyph(row, column, code, attribute, glyph);
  }

  private drawGlyph(row: number, column: number, code: number, colour: number, glyph?: readonly number[]): void {
    const { wideDots, width } = this;
    const { glyphHeight } = this.mode;
    const font = this.codePage.fontOf(glyphHeight);
    for (let line = 0, left = row * this.dotsInRow + column * GLYPH_WIDTH; line < glyphHeight; line++, left += width) {
      const bits = glyph?.[line] ?? font[code * glyphHeight + line];
      wideDots.setInt32(left, fourDotsOf(bits >> 4, colour), true);
      wideDots.setInt32(left + 4, fourDotsOf(bits & 15, colour), true);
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
    const { wholeCells, mode, dotsInRow } = this;
    const blank = this.isText ? SPACE : UNPRINTED;
    wholeCells.fill(blank | (attribute << 8), first * mode.columns, end * mode.columns);
    if (this.isText) return;
    // With 43 rows, a few lines are left over below the last.
    this.dots.fill(0, first * dotsInRow, end === mode.rows ? undefined : end * dotsInRow);
  }

  /** Moves the rows from `first` up to `end` down by so many, or up if that is negative. */
  moveRows(first: number, end: number, by: number): void {
    const { cellBytesInRow, dotsInRow } = this;
    this.cells.copyWithin((first + by) * cellBytesInRow, first * cellBytesInRow, end * cellBytesInRow);
    if (!this.isText) this.dots.copyWithin((first + by) * dotsInRow, first * dotsInRow, end * dotsInRow);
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
