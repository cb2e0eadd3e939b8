/** The rows around the cursor that make one line. The editor keeps no text: it reads and writes the screen. */
import { SPACE } from '#dialects/pc/hardware/page.ts';
import type { Row, TextScreen } from '#dialects/pc/hardware/text-screen.ts';
import type { Bytes } from '#engine/program/line-store.ts';

/** The part of the screen that is INPUT's reply. What lies to either side of it is left alone. */
export interface ReplyArea {
  readonly row: Row;
  column: number;
  length: number;
}

interface Cell {
  readonly row: number;
  readonly column: number;
}

export class LogicalLine {
  /** It reaches at least as far as the cursor, and has a line feed wherever one was typed. */
  text: Bytes = '';
  /** Where in the text the cursor was. */
  index = 0;
  private first: number;
  private last: number;
  private readonly field: ReplyArea | undefined;

  constructor(
    private readonly screen: TextScreen,
    field?: ReplyArea,
  ) {
    const goesOn = (row: number): boolean =>
      row >= screen.top && row < screen.bottom && screen.rowAt(row).ending !== 'end';
    this.first = this.last = screen.row;
    while (goesOn(this.first - 1)) this.first--;
    while (goesOn(this.last)) this.last++;
    this.field = screen.rowAt(this.first) === field?.row ? field : undefined;
    if (this.field && screen.row === this.first) this.widen(this.field);
    this.read();
  }

  moveTo(index: number): void {
    const { row, column } = this.cellsOf(this.text)[index];
    // A row that PRINT filled exactly has no next row of its own.
    if (row > this.last) this.screen.locate(this.last, this.screen.width + 1);
    else this.screen.locate(row, column);
  }

  /** A text that just fills its last row does not end on the next, though the cursor has gone there. */
  moveToEnd(): void {
    const { screen, text } = this;
    this.moveTo(text.length);
    if (screen.isPastEdge || screen.column > 1 || text === '' || text.endsWith('\n')) return;
    screen.locate(screen.row - 1, screen.width + 1);
  }

  /** Replaces some of the text, and leaves the cursor after what is new. If the screen has no room, nothing changes. */
  splice(start: number, count: number, added: Bytes = ''): void {
    const text = this.text.slice(0, start) + added + this.text.slice(start + count);
    const rows = this.cellsOf(text)[text.length].row - this.first + 1;
    if (rows > this.roomInRows) return;
    this.erase(start);
    this.resize(rows);
    this.draw(text, start);
    this.moveTo(start + added.length);
  }

  private get roomInRows(): number {
    const { top, bottom } = this.screen;
    return this.first < top || this.first > bottom ? 1 : bottom - top + 1;
  }

  /** A cursor that strays into the prompt takes that into the reply, as it did in the original. */
  private widen(field: ReplyArea): void {
    const gained = Math.max(0, field.column - this.screen.column);
    field.column -= gained;
    field.length += gained;
  }

  private read(): void {
    const { screen, field } = this;
    for (let row = this.first; row <= this.last; row++) {
      const left = (row === this.first ? field?.column : undefined) ?? 1;
      const ending = row === this.last ? 'end' : screen.rowAt(row).ending;
      const toCursor = row === screen.row ? screen.column - left : 0;
      if (row === screen.row) this.index = this.text.length + toCursor;
      let shown = '';
      for (let column = left; column <= screen.width; column++)
        shown += String.fromCharCode(screen.codeAt(row, column));
      const used = field && ending === 'end' ? field.length - this.text.length : shown.replace(/ +$/, '').length;
      if (ending === 'wrap') this.text += shown;
      else if (ending === 'end') this.text += shown.slice(0, Math.max(used, toCursor));
      else this.text += `${shown.slice(0, Math.max(used, toCursor))}\n`;
    }
    if (field) field.length = this.text.length;
  }

  /** Where each character of a text would be, and then where one more would go. */
  private cellsOf(text: Bytes): Cell[] {
    const cells = [{ row: this.first, column: this.field?.column ?? 1 }];
    for (let index = 0; index < text.length; index++) {
      const { row, column } = cells[index];
      const endsRow = text[index] === '\n' || column === this.screen.width;
      cells.push(endsRow ? { row: row + 1, column: 1 } : { row, column: column + 1 });
    }
    return cells;
  }

  private erase(start: number): void {
    for (const { row, column } of this.cellsOf(this.text).slice(start, -1)) {
      if (row <= this.last) this.screen.putAt(row, column, SPACE);
    }
  }

  /** A line that grows pushes the rest of the screen down, or scrolls if it is at the bottom. */
  private resize(rows: number): void {
    const { screen } = this;
    while (this.last - this.first + 1 < rows) {
      if (this.last < screen.bottom) screen.insertRow(++this.last);
      else {
        screen.removeRow(screen.top);
        this.first--;
      }
    }
    // A reply's last row may hold other text too, so it stays.
    if (this.field && this.last >= this.first + rows) this.last--;
    while (this.last >= this.first + rows) screen.removeRow(this.last--);
  }

  private draw(text: Bytes, start: number): void {
    const { screen } = this;
    this.cellsOf(text).forEach(({ row, column }, index) => {
      const isLineFeed = text[index] === '\n';
      screen.rowAt(row).ending = index === text.length ? 'end' : isLineFeed ? 'lineFeed' : 'wrap';
      if (index >= start && index < text.length && !isLineFeed) screen.putAt(row, column, text.charCodeAt(index));
    });
    this.text = text;
    if (this.field) this.field.length = text.length;
  }
}
