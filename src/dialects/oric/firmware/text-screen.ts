/** The firmware's screen driver. All its state is in the system variables, where programs poke it. */
import { stringToBytes } from '#base/charset.ts';
import type { Clock } from '#base/clock.ts';
import { wordIn } from '#base/words.ts';
import { COLUMNS, FLAGS, ROWS } from '../hardware/addresses.ts';
import * as at from '../hardware/addresses.ts';
import type { OricBus } from '../hardware/bus.ts';
import { CODES } from './codes.ts';
import { hasCapitals } from './keys.ts';
import type { OricModel } from './model.ts';
import type { SoundCommands } from './sound.ts';

/** Columns 0 and 1 hold each row's paper and ink. */
export const TEXT_MARGIN = 2;
export const PAPER_BASE = 16;

/** The text window. The Oric-1 keeps the address of the row above it, and the Atmos that of its first row. */
const WINDOW = {
  oric1: { above: 0x26d, rows: 0x26f },
  atmos: { second: 0x278, first: 0x27a, bytesScrolled: 0x27c, rows: 0x27e },
};
const ROW_START = 0x253;
const WHITE = 7;
const CAPS_LABEL_COLUMN = 35;

const NEVER_MUTED = [CODES.switchClick, CODES.switchOutput, CODES.switchCapitals];
const FLAG_TOGGLED_BY: Partial<Record<number, number>> = {
  4: FLAGS.doubleLine,
  6: FLAGS.quiet,
  16: FLAGS.printer,
  17: FLAGS.cursor,
  19: FLAGS.output,
  26: FLAGS.escape,
  27: FLAGS.escape,
  29: FLAGS.allColumns,
};

export class TextScreen {
  /** Hears of the address of a row that is about to scroll off. */
  onScroll: ((address: number) => void) | undefined = undefined;
  /** What the cursor's cell held when the cursor was last put there. */
  underCursor = CODES.space;
  private readonly memory: Uint8Array;

  constructor(
    private readonly bus: OricBus,
    private readonly clock: Clock,
    private readonly sound: SoundCommands,
    private readonly model: OricModel,
  ) {
    this.memory = bus.memory;
  }

  get column(): number {
    return this.memory[at.CURSOR_COLUMN];
  }

  private set column(column: number) {
    this.memory[at.CURSOR_COLUMN] = column;
  }

  get row(): number {
    return this.memory[at.CURSOR_ROW];
  }

  private set row(row: number) {
    this.memory[at.CURSOR_ROW] = row;
    this.bus.setWord(at.CURSOR_ROW_ADDRESS, this.addressOfRow(row));
  }

  get cursorAddress(): number {
    return this.rowAddress + this.column;
  }

  /** Where the last carriage return went, which is where the Atmos counts commas from. */
  get rowStart(): number {
    return this.memory[ROW_START];
  }

  /** Whether the next character will be stored as an attribute. */
  get followsEscape(): boolean {
    return this.has(FLAGS.escape);
  }

  resetColours(): void {
    const { memory } = this;
    memory[at.SCREEN_FLAGS] = FLAGS.cursor | FLAGS.output;
    memory[at.PAPER_ATTRIBUTE] = PAPER_BASE + WHITE;
    memory[at.INK_ATTRIBUTE] = 0;
  }

  reset(): void {
    const { memory } = this;
    this.resetColours();
    memory[at.CAPITALS] = 0xff;
    memory.fill(CODES.space, at.TEXT_SCREEN, at.cellAddress(0, 1));
    memory[at.cellAddress(CAPS_LABEL_COLUMN, 0)] = WHITE;
    if (this.model.showsCapsAtBoot) this.showCapitals();
    this.setWindow(1, ROWS - 1);
    this.clear();
  }

  /** Says which rows of the screen hold text. The cursor's row is counted from the first of them. */
  setWindow(firstRow: number, rows: number): void {
    const { bus, memory, model } = this;
    if (model.stepsRowAddress) {
      bus.setWord(WINDOW.atmos.first, at.cellAddress(0, firstRow));
      bus.setWord(WINDOW.atmos.second, at.cellAddress(0, firstRow + 1));
      bus.setWord(WINDOW.atmos.bytesScrolled, (rows - 1) * COLUMNS);
      memory[WINDOW.atmos.rows] = rows;
    } else {
      bus.setWord(WINDOW.oric1.above, at.cellAddress(0, firstRow - 1));
      memory[WINDOW.oric1.rows] = rows;
    }
  }

  /** PRINT @ counts rows from the top of the screen, wherever the window is. */
  moveTo(column: number, row: number): void {
    this.column = column;
    this.memory[at.CURSOR_ROW] = row;
    this.bus.setWord(at.CURSOR_ROW_ADDRESS, at.cellAddress(0, row));
  }

  /** Gives whether the text was written. */
  showStatus(column: number, text: string): boolean {
    if (this.memory[at.HIRES_FLAG] && this.model.sparesPicture) return false;
    stringToBytes(text).forEach((byte, index) => this.bus.write(at.TEXT_SCREEN + ((column + index) & 255), byte));
    return true;
  }

  clearStatusLine(): void {
    this.memory.fill(CODES.space, at.TEXT_SCREEN, at.cellAddress(0, 1));
    this.showCapitals();
  }

  showCapitals(): void {
    if (!this.memory[at.HIRES_FLAG])
      this.showStatus(CAPS_LABEL_COLUMN, hasCapitals(this.memory) ? '\x07CAPS' : '\x07    ');
  }

  /** Leaves the status line alone. */
  clear(): void {
    for (let row = 1; row <= this.rows; row++) this.clearRow(this.addressOfRow(row));
    this.home();
    this.underCursor = this.memory[this.cursorAddress];
    this.clock.cycles += this.shareOfScreen(this.model.cycles.clearScreen);
  }

  /** PAPER and INK rewrite their column on every row but the status line. */
  setAttributeColumn(column: 0 | 1, attribute: number): void {
    this.memory[at.PAPER_ATTRIBUTE + column] = attribute;
    for (let row = 1; row < ROWS; row++) this.memory[at.cellAddress(column, row)] = attribute;
  }

  put(code: number): void {
    this.act(code);
    this.underCursor = this.memory[this.cursorAddress];
  }

  private act(code: number): void {
    const { clock, model } = this;
    clock.cycles += model.cycles.character;
    const canBeMuted = code >= CODES.space || (model.mutesControlCodes && !NEVER_MUTED.includes(code));
    if (canBeMuted && !this.has(FLAGS.output)) return;
    if (code < CODES.space) return this.control(code);
    if (this.followsEscape) {
      this.memory[at.SCREEN_FLAGS] ^= FLAGS.escape;
      return this.store(code >= 64 ? code & 31 : CODES.space);
    }
    if (code === CODES.delete) {
      this.left(this.margin);
      return this.writeCell(CODES.space);
    }
    if (model.firstColumn === 0) this.column = Math.max(this.column, this.margin);
    this.store(code);
  }

  private control(code: number): void {
    this.memory[at.SCREEN_FLAGS] ^= FLAG_TOGGLED_BY[code] ?? 0;
    switch (code) {
      case CODES.bell:
        return this.sound.play('ping');
      case CODES.left:
        return this.left(this.firstColumn);
      case CODES.right:
        return this.right();
      case CODES.down:
        return this.down();
      case CODES.up:
        return this.up();
      case CODES.clearScreen:
        return this.clear();
      case CODES.enter:
        return this.carriageReturn();
      case CODES.clearRow:
        return this.clearRow(this.rowAddress);
      case CODES.switchCapitals:
        this.memory[at.CAPITALS] ^= 0x80;
        return this.showCapitals();
      case CODES.home:
        return this.home();
    }
  }

  private get margin(): number {
    return this.has(FLAGS.allColumns) ? 0 : TEXT_MARGIN;
  }

  /** How far left a control code takes the cursor. */
  get firstColumn(): number {
    return Math.min(this.margin, this.model.firstColumn);
  }

  private get rowAddress(): number {
    return wordIn(this.memory, at.CURSOR_ROW_ADDRESS);
  }

  private get rows(): number {
    return this.memory[this.model.stepsRowAddress ? WINDOW.atmos.rows : WINDOW.oric1.rows];
  }

  private addressOfRow(row: number): number {
    const { memory, model } = this;
    const above = model.stepsRowAddress
      ? wordIn(memory, WINDOW.atmos.first) - COLUMNS
      : wordIn(memory, WINDOW.oric1.above);
    return (above + row * COLUMNS) & 0xffff;
  }

  private shareOfScreen(cycles: number): number {
    return Math.round((cycles * this.rows) / (ROWS - 1));
  }

  private has(flag: number): boolean {
    return (this.memory[at.SCREEN_FLAGS] & flag) !== 0;
  }

  private store(byte: number): void {
    this.writeCell(byte);
    this.right();
  }

  /** Bit 7, for inverse, is dropped. It survives only in the copy that double-height mode writes on the next row. */
  private writeCell(byte: number): void {
    this.bus.write(this.cursorAddress, byte & 0x7f);
    if (this.has(FLAGS.doubleLine)) this.bus.write(this.cursorAddress + COLUMNS, byte);
  }

  private right(): void {
    if (++this.column < COLUMNS) return;
    this.carriageReturn();
    this.down();
  }

  private left(limit: number): void {
    if (this.column > limit) this.column--;
    else {
      this.column = COLUMNS - 1;
      this.up();
    }
  }

  /** Above the first row, the Oric-1 scrolls the window down. */
  private up(): void {
    if (this.row !== 1) return this.moveRows(-1);
    if (this.model.stepsRowAddress) return;
    this.copy(this.addressOfRow(2), this.addressOfRow(1), (this.rows - 1) * COLUMNS);
    this.openRow(1);
  }

  private down(): void {
    const { memory, model, rows } = this;
    if (this.row !== rows) return this.moveRows(1);
    this.onScroll?.(this.addressOfRow(1));
    if (model.stepsRowAddress) {
      this.copy(this.addressOfRow(1), wordIn(memory, WINDOW.atmos.second), wordIn(memory, WINDOW.atmos.bytesScrolled));
      this.clearRow(this.rowAddress);
    } else {
      this.copy(this.addressOfRow(1), this.addressOfRow(2), (rows - 1) * COLUMNS);
      this.openRow(rows);
    }
  }

  private moveRows(count: number): void {
    const { bus, model, rowAddress } = this;
    this.row = (this.row + count) & 255;
    if (model.stepsRowAddress) bus.setWord(at.CURSOR_ROW_ADDRESS, (rowAddress + count * COLUMNS) & 0xffff);
  }

  private carriageReturn(): void {
    this.column = this.memory[ROW_START] = this.firstColumn;
  }

  private home(): void {
    this.row = 1;
    this.carriageReturn();
  }

  private copy(to: number, from: number, length: number): void {
    this.memory.copyWithin(to, from, from + Math.max(0, Math.min(length, at.ROM_START - to)));
    this.clock.cycles += this.shareOfScreen(this.model.cycles.scroll);
  }

  private openRow(row: number): void {
    this.row = row;
    this.clearRow(this.rowAddress);
  }

  private clearRow(start: number): void {
    if (start + COLUMNS > at.ROM_START) return;
    this.memory.fill(CODES.space, start, start + COLUMNS);
    this.memory.copyWithin(start, at.PAPER_ATTRIBUTE, at.INK_ATTRIBUTE + 1);
  }
}
