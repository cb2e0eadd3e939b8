/**
 * BASIC's side of the screen, printer and keyboard. It counts columns by itself, and the screen's
 * cursor can be elsewhere: 1.0 counts only for the printer, and 1.1 catches up at each control code.
 */
import { Break, fail } from '#base/errors.ts';
import type { Environment } from '#engine/environment.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { waitForKey, type Task } from '#engine/runtime/task.ts';
import { formatMagnitude } from '#numbers/oric-text.ts';
import { CODES } from '../firmware/codes.ts';
import type { Oric } from '../firmware/oric.ts';
import { COLUMNS } from '../hardware/addresses.ts';
import { letterOf } from '../hardware/charset.ts';
import { costOfFormatting } from './costs.ts';
import * as at from './pointers.ts';
import type { Version } from './version.ts';

/** The next key cancels the line. */
export const LONGEST_TYPED_LINE = 78;
const ZONE_WIDTH = 8;
const PRINTER_COLUMNS = 80;
const LAST_COMMA_COLUMN = 71;
/** A bug of 1.0: a new line leaves the count at the code of the carriage return, not at 0. */
const COUNT_AFTER_NEW_LINE = CODES.enter;
const CANCEL_MARK = '\\'.charCodeAt(0);

export class Console {
  private readonly memory: Uint8Array;
  /** The text that a pipe has received does not end with a new line. */
  private isMidLine = false;

  constructor(
    private readonly oric: Oric,
    private readonly version: Version,
    private readonly environment: Environment,
  ) {
    const memory = (this.memory = oric.memory);
    if (version.knowsColumns) {
      memory[at.PRINT_COLUMN] = oric.screen.column;
      memory[at.PRINT_WIDTH] = memory[at.LAST_COMMA_COLUMN] = memory[at.SCREEN_WIDTH] = COLUMNS;
      memory[at.PRINTER_WIDTH] = PRINTER_COLUMNS;
    } else {
      memory[at.PRINT_COLUMN] = COUNT_AFTER_NEW_LINE;
      memory[at.PRINT_WIDTH] = PRINTER_COLUMNS;
      memory[at.LAST_COMMA_COLUMN] = LAST_COMMA_COLUMN;
    }
  }

  get isOnPrinter(): boolean {
    return this.memory[at.PRINTER_FLAG] >= 0x80;
  }

  usePrinter(isUsed: boolean): void {
    this.memory[at.PRINTER_FLAG] = isUsed ? 0x80 : 0;
  }

  print(text: Bytes): void {
    let readable = '';
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      readable += this.readableForm(code);
      this.put(code);
    }
    this.transcribe(readable);
  }

  /** For machine code that goes straight to the screen's driver, past the printer and BASIC's count of columns. */
  show(code: number): void {
    const readable = this.readableForm(code);
    this.oric.screen.put(code);
    this.transcribe(readable);
  }

  newLine(): void {
    this.endTypedLine();
    this.transcribe('\n');
  }

  printLine(text: Bytes): void {
    this.print(text);
    this.newLine();
  }

  /** As STR$ gives it. */
  format(value: number): Bytes {
    this.oric.clock.cycles += Math.round(this.version.slowness * costOfFormatting(value));
    return (value < 0 ? '-' : this.version.plusSign) + formatMagnitude(value);
  }

  printNumber(value: number): void {
    const text = this.format(value);
    if (this.column + text.length >= this.width) this.endTypedLine();
    this.print(`${text} `);
  }

  /** What a comma in PRINT does. */
  nextZone(): void {
    const { column, version } = this;
    const margin = version.knowsColumns && !this.isOnPrinter ? this.oric.screen.rowStart : 0;
    const spaces = ZONE_WIDTH - ((column - margin + ZONE_WIDTH) % ZONE_WIDTH);
    const isFull = version.knowsColumns ? column + spaces >= this.width : column >= this.memory[at.LAST_COMMA_COLUMN];
    if (isFull) this.newLine();
    else this.print(' '.repeat(spaces));
  }

  tab(column: number): void {
    if (this.version.knowsColumns && column >= this.width) fail('illegalQuantity');
    this.print(' '.repeat(Math.max(0, column - this.column)));
  }

  /** What PRINT @ does. A pipe gets a new line for another row, and otherwise a space. */
  moveTo(column: number, row: number): void {
    const { screen } = this.oric;
    if (this.isMidLine) this.transcribe(row === screen.row ? ' ' : '\n');
    screen.moveTo(column, row);
  }

  /**
   * Reads up to Enter. Control keys act on the screen but stay out of the line.
   * @throws Break on Ctrl+C.
   */
  *readLine(): Task<Bytes> {
    const { keys, keyboard, screen, memory } = this.oric;
    let line = '';
    for (;;) {
      let code = yield* waitForKey(() => keys.takeNext());
      if (code === CODES.copy) {
        line += String.fromCharCode(Math.max(memory[screen.cursorAddress] & 0x7f, CODES.space));
        code = CODES.right;
      }
      if (code === CODES.break) throw new Break();
      if (code === CODES.enter) break;
      if (code === CODES.delete) {
        this.put(code);
        if (line === '') this.endTypedLine();
        line = line.slice(0, -1);
        continue;
      }
      if (code !== CODES.cancel) this.put(code);
      if (code >= CODES.space) line += String.fromCharCode(code);
      if (code === CODES.cancel || (line.length > LONGEST_TYPED_LINE && keyboard.lastSource !== 'text')) {
        this.put(CANCEL_MARK);
        this.endTypedLine();
        line = '';
      }
    }
    this.endTypedLine();
    return line;
  }

  /** 1.0 sees nothing of a line, a reply or a key that starts with '. */
  visiblePart(text: Bytes): Bytes {
    return this.version.hidesRemarks && /^ *'/.test(text) ? '' : text;
  }

  /** A new line that is no part of the text that a pipe receives. */
  endTypedLine(): void {
    const hasWrapped = this.version.knowsColumns && !this.isOnPrinter && this.column === this.width;
    this.put(CODES.enter);
    if (hasWrapped) return;
    this.memory[this.columnAddress] = this.version.knowsColumns ? 0 : COUNT_AFTER_NEW_LINE;
    this.put(CODES.down);
  }

  private get countsPrinterApart(): boolean {
    return this.version.knowsColumns && this.isOnPrinter;
  }

  private get columnAddress(): number {
    return this.countsPrinterApart ? at.PRINTER_COLUMN : at.PRINT_COLUMN;
  }

  private get column(): number {
    return this.memory[this.columnAddress];
  }

  private get width(): number {
    return this.memory[this.countsPrinterApart ? at.PRINTER_WIDTH : at.PRINT_WIDTH];
  }

  private put(code: number): void {
    const { memory, isOnPrinter } = this;
    const { screen } = this.oric;
    const { knowsColumns } = this.version;
    if (code >= CODES.space && (knowsColumns || isOnPrinter)) {
      if (this.column === this.width) this.endTypedLine();
      memory[this.columnAddress]++;
    }
    if (isOnPrinter) {
      this.oric.clock.cycles += this.version.printerByteCost;
      return this.environment.printer(String.fromCharCode(code));
    }
    screen.put(code);
    if (knowsColumns && (code < CODES.space || code === CODES.delete)) memory[at.PRINT_COLUMN] = screen.column;
  }

  /** What a pipe receives for a code that is about to be printed. An attribute shows as a space. */
  private readableForm(code: number): string {
    if (code < CODES.space) return code === CODES.down ? '\n' : '';
    if (code > CODES.delete || this.oric.screen.followsEscape) return ' ';
    return code === CODES.chequer ? '▒' : letterOf(code);
  }

  private transcribe(text: string): void {
    if (text === '' || this.isOnPrinter) return;
    this.isMidLine = !text.endsWith('\n');
    this.environment.print(text);
  }
}
