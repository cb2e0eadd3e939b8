/**
 * BASIC's side of the screen, printer and keyboard. It counts columns by itself, and the screen's
 * cursor can be elsewhere: 1.0 counts only for the printer, and 1.1 catches up at each control code.
 */
import type { Environment } from '../../core/dialect.ts';
import { Break, fail } from '../../core/errors.ts';
import type { Bytes } from '../../core/line-store.ts';
import { waitForKey, type Task } from '../../core/task.ts';
import { COLUMNS } from '../../machines/oric/addresses.ts';
import { letterOf } from '../../machines/oric/charset.ts';
import { CODES } from '../../machines/oric/keys.ts';
import type { Oric } from '../../machines/oric/oric.ts';
import { formatMagnitude } from '../../numbers/oric-text.ts';
import { costOfFormatting } from './costs.ts';
import * as at from './pointers.ts';
import type { Version } from './version.ts';

const LONGEST_TYPED_LINE = 78;
const ZONE_WIDTH = 8;
const PRINTER_COLUMNS = 80;
const LAST_COMMA_COLUMN = 71;
const CURSOR_RIGHT = 9;
const LINE_FEED = 10;
const SPACE = 32;
const CANCEL_MARK = 92;
const CHEQUER = 126;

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
      // A bug: a new line leaves the count at the code of the carriage return, not at 0.
      memory[at.PRINT_COLUMN] = CODES.enter;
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
      if (code === LINE_FEED) readable += '\n';
      else if (code > CODES.delete || (code >= SPACE && this.oric.screen.followsEscape)) readable += ' ';
      else if (code >= SPACE) readable += code === CHEQUER ? '▒' : letterOf(code);
      this.put(code);
    }
    this.transcribe(readable);
  }

  newLine(): void {
    this.endTypedLine();
    this.transcribe('\n');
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
        line += String.fromCharCode(Math.max(memory[screen.cursorAddress] & 0x7f, SPACE));
        code = CURSOR_RIGHT;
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
      if (code >= SPACE) line += String.fromCharCode(code);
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
    if (this.version.knowsColumns) this.memory[this.columnAddress] = 0;
    this.put(LINE_FEED);
  }

  private get columnAddress(): number {
    return this.version.knowsColumns && this.isOnPrinter ? at.PRINTER_COLUMN : at.PRINT_COLUMN;
  }

  private get column(): number {
    return this.memory[this.columnAddress];
  }

  private get width(): number {
    return this.memory[this.version.knowsColumns && this.isOnPrinter ? at.PRINTER_WIDTH : at.PRINT_WIDTH];
  }

  private put(code: number): void {
    const { memory, isOnPrinter } = this;
    const { screen } = this.oric;
    const { knowsColumns } = this.version;
    if (code >= SPACE && (knowsColumns || isOnPrinter)) {
      if (this.column === this.width) this.endTypedLine();
      memory[this.columnAddress]++;
    }
    if (code === CODES.enter && !knowsColumns) memory[at.PRINT_COLUMN] = code;
    if (isOnPrinter) {
      this.oric.clock.cycles += this.version.printerByteCost;
      return this.environment.printer(String.fromCharCode(code));
    }
    screen.put(code);
    if (knowsColumns && (code < SPACE || code === CODES.delete)) memory[at.PRINT_COLUMN] = screen.column;
  }

  private transcribe(text: string): void {
    if (text === '' || this.isOnPrinter) return;
    this.isMidLine = !text.endsWith('\n');
    this.environment.print(text);
  }
}
