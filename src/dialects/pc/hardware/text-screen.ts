/** The screen as a teletype, in text and graphics modes alike. Rows and columns count from 1. */
import type { Clock } from '#base/clock.ts';
import { SPACE, UNPRINTED } from './page.ts';
import type { Video } from './video.ts';

const BLINKING = 16;

export const TAB_WIDTH = 8;

export const CONTROLS = {
  bell: 7,
  tab: 9,
  lineFeed: 10,
  home: 11,
  formFeed: 12,
  carriageReturn: 13,
  right: 28,
  left: 29,
  up: 30,
  down: 31,
};

/** What the screen takes, in an XT's microseconds. A character of text is QBasic's; the rest are estimates. */
export const COSTS = {
  textCharacter: 550,
  graphicsCharacter: 2000,
  /** For each row that is scrolled or cleared. */
  textRow: 600,
  graphicsRow: 2500,
  modeChange: 50_000,
};

/** Says whether a row's logical line goes on in the next. It moves with its text when the screen scrolls. */
export interface Row {
  ending: 'end' | 'wrap' | 'lineFeed';
}

/** The lines of its cell that a cursor covers, counted from the top. */
export interface CursorShape {
  readonly first: number;
  readonly last: number;
}

/** Unlike BASIC's, it counts from 0. */
export interface BiosCursor {
  readonly row: number;
  readonly column: number;
}

export class TextScreen {
  onBell: (() => void) | undefined = undefined;
  /** Gives the shape that a program has made for a code, if it has. */
  ownGlyphOf: ((code: number) => readonly number[] | undefined) | undefined = undefined;
  /** Hears of a row, counted from 0, that is about to scroll off. */
  onScroll: ((row: number) => void) | undefined = undefined;
  /** In text mode 16 to 31 are 0 to 15, blinking. */
  foreground = 0;
  /** Only text mode gives each cell a background. */
  background = 0;
  /** Whether the cursor shows while a program runs. */
  isCursorOn = false;
  /** Undefined for the usual underline. */
  cursorShape: CursorShape | undefined = undefined;
  /** Set while a line is being typed, when the cursor always shows. */
  isEditing = false;
  /** In the editor's insert mode, the cursor is half a block. */
  isInserting = false;
  /** Whether `newLine` leaves an empty row after a row that was filled to its last column. */
  skipsAfterFullRow = true;
  /** The first and last rows that scroll. */
  top = 1;
  bottom = 1;
  /** Whether a program chose those rows, with VIEW PRINT. */
  hasWindow = false;

  private readonly rows: Row[] = [];
  private cursorRow = 1;
  /** One more than the width once the last column is filled: nothing scrolls until more is written. */
  private cursorColumn = 1;
  private movedCursor: BiosCursor | undefined = undefined;

  constructor(
    private readonly video: Video,
    private readonly clock: Clock,
  ) {
    this.reset();
  }

  get width(): number {
    return this.video.mode.columns;
  }

  get height(): number {
    return this.video.mode.rows;
  }

  /** The row of the next character. */
  get row(): number {
    return this.isPastEdge && this.cursorRow < this.bottom ? this.cursorRow + 1 : this.cursorRow;
  }

  /** The column of the next character. */
  get column(): number {
    return this.isPastEdge ? 1 : this.cursorColumn;
  }

  /** Machine code can move the BIOS's cursor. BASIC keeps its own, and puts the BIOS's back when it next prints. */
  get biosCursor(): BiosCursor {
    return this.movedCursor ?? { row: this.row - 1, column: this.column - 1 };
  }

  set biosCursor(cursor: BiosCursor) {
    this.movedCursor = cursor;
  }

  /** Whether the last character filled its row, and the next will start another. */
  get isPastEdge(): boolean {
    return this.cursorColumn > this.width;
  }

  get attribute(): number {
    const { foreground, background } = this;
    if (!this.video.active.isText) return foreground;
    return (foreground & BLINKING ? 0x80 : 0) | ((background & 7) << 4) | (foreground & 15);
  }

  /** For a new mode. */
  reset(): void {
    this.foreground = this.video.mode.foreground;
    this.background = 0;
    this.cursorShape = undefined;
    this.forgetRows(1, this.height);
    this.removeWindow();
    this.home();
  }

  setWindow(top: number, bottom: number): void {
    this.top = top;
    this.bottom = bottom;
    this.hasWindow = true;
    this.home();
  }

  /** The last row is kept for the key bar, and does not scroll. */
  removeWindow(): void {
    this.top = 1;
    this.bottom = this.height - 1;
    this.hasWindow = false;
  }

  rowAt(number: number): Row {
    return this.rows[number - 1];
  }

  /** A graphics cell where nothing was printed counts as a space. */
  codeAt(row: number, column: number): number {
    const page = this.video.active;
    const code = page.cells[page.cellAt(row - 1, column - 1)];
    return !page.isText && code === UNPRINTED ? SPACE : code;
  }

  attributeAt(row: number, column: number): number {
    return this.video.active.cells[this.video.active.cellAt(row - 1, column - 1) + 1];
  }

  locate(row: number, column: number): void {
    this.cursorRow = row;
    this.cursorColumn = column;
    this.movedCursor = undefined;
  }

  recallBiosCursor(): void {
    this.movedCursor = undefined;
  }

  /** Clears the whole page. */
  clear(): void {
    this.clearRows(1, this.height);
    this.home();
  }

  clearScrollArea(): void {
    this.clearRows(this.top, this.bottom);
    this.home();
  }

  clearRows(first: number, last: number): void {
    this.video.active.clearRows(first - 1, last, this.attribute);
    this.forgetRows(first, last);
    this.chargeRows(last - first + 1);
  }

  /** Leaves the cursor where it is. */
  clearRestOfRow(): void {
    for (let column = this.cursorColumn; column <= this.width; column++) this.putAt(this.cursorRow, column, SPACE);
  }

  /** Makes a row empty by pushing it and those below it down. The lowest is lost. */
  insertRow(number: number): void {
    const { rows, bottom } = this;
    this.video.active.moveRows(number - 1, bottom - 1, 1);
    this.video.active.clearRows(number - 1, number, this.attribute);
    rows.copyWithin(number, number - 1, bottom - 1);
    this.forgetRows(number, number);
    this.rowAt(bottom).ending = 'end';
    this.chargeRows(bottom - number + 1);
  }

  /** The rows below it move up. */
  removeRow(number: number): void {
    const { rows, bottom } = this;
    this.video.active.moveRows(number, bottom, -1);
    this.video.active.clearRows(bottom - 1, bottom, this.attribute);
    for (let index = number; index < bottom; index++) rows[index - 1] = rows[index];
    this.forgetRows(bottom, bottom);
    this.chargeRows(bottom - number + 1);
  }

  write(bytes: string): void {
    for (let index = 0; index < bytes.length; index++) {
      const code = bytes.charCodeAt(index);
      if (code < SPACE) this.control(code);
      else if (this.video.active.isText && !this.isPastEdge) index += this.putRun(bytes, index) - 1;
      else this.put(code);
    }
  }

  /** In text mode, shows the glyphs up to a control code or the row's end at one go, and gives how many there were. */
  private putRun(bytes: string, start: number): number {
    const { attribute } = this;
    const page = this.video.active;
    const most = Math.min(bytes.length - start, this.width - this.cursorColumn + 1);
    let count = 0;
    for (; count < most && bytes.charCodeAt(start + count) >= SPACE; count++) {
      page.put(this.cursorRow - 1, this.cursorColumn + count - 1, bytes.charCodeAt(start + count), attribute);
    }
    this.locate(this.cursorRow, this.cursorColumn + count);
    this.clock.cycles += count * COSTS.textCharacter;
    return count;
  }

  /** Shows a code's glyph, even a control code's. */
  put(code: number): void {
    const page = this.video.active;
    if (this.isPastEdge) this.leaveRow('wrap');
    this.putAt(this.cursorRow, this.cursorColumn++, code);
    this.movedCursor = undefined;
    this.clock.cycles += page.isText ? COSTS.textCharacter : COSTS.graphicsCharacter;
  }

  /** Neither moves the cursor nor takes time. */
  putAt(row: number, column: number, code: number): void {
    this.video.active.put(row - 1, column - 1, code, this.attribute, this.ownGlyphOf?.(code));
  }

  newLine(): void {
    if (this.isPastEdge && this.skipsAfterFullRow) this.leaveRow('wrap');
    this.leaveRow('end');
  }

  private control(code: number): void {
    switch (code) {
      case CONTROLS.bell:
        return this.onBell?.();
      case CONTROLS.tab:
        return this.write(' '.repeat(TAB_WIDTH - ((this.column - 1) % TAB_WIDTH)));
      case CONTROLS.lineFeed:
        return this.leaveRow('lineFeed');
      case CONTROLS.carriageReturn:
        return this.leaveRow('end');
      case CONTROLS.home:
        return this.home();
      case CONTROLS.formFeed:
        return this.clearScrollArea();
      case CONTROLS.right:
        return this.right();
      case CONTROLS.left:
        return this.left();
      case CONTROLS.up:
        return this.up();
      case CONTROLS.down:
        return this.locate(this.row < this.bottom ? this.row + 1 : this.row, this.column);
      default:
        return this.put(code);
    }
  }

  home(): void {
    this.locate(this.top, 1);
  }

  /** No move leaves the bottom row when that is below those that scroll. */
  private up(): void {
    const row = this.isPastEdge ? this.cursorRow : this.cursorRow - 1;
    this.locate(row >= this.top && this.cursorRow <= this.bottom ? row : this.cursorRow, this.column);
  }

  private right(): void {
    if (this.isPastEdge) this.locate(this.row, 1);
    else if (this.column < this.width) this.locate(this.row, this.column + 1);
    else if (this.row < this.bottom) this.locate(this.row + 1, 1);
  }

  private left(): void {
    if (this.cursorColumn > 1) this.cursorColumn--;
    else if (this.cursorRow > this.top && this.cursorRow <= this.bottom) this.locate(this.cursorRow - 1, this.width);
  }

  private leaveRow(ending: Row['ending']): void {
    if (this.cursorRow <= this.bottom) this.rowAt(this.cursorRow).ending = ending;
    if (this.cursorRow >= this.bottom) {
      this.onScroll?.(this.top - 1);
      this.removeRow(this.top);
    }
    this.locate(Math.min(this.cursorRow + 1, this.bottom), 1);
  }

  private forgetRows(first: number, last: number): void {
    for (let number = first; number <= last; number++) this.rows[number - 1] = { ending: 'end' };
  }

  private chargeRows(count: number): void {
    this.clock.cycles += count * (this.video.active.isText ? COSTS.textRow : COSTS.graphicsRow);
  }
}
