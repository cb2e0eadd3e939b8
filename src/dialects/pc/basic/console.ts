/** BASIC's side of the screen and keyboard, and the text that a pipe gets in place of the screen. */
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { CodePage } from '../hardware/charset.ts';
import type { Pc } from '../hardware/pc.ts';
import type { Traits } from './basic.ts';
import { Editor } from './editor/editor.ts';
import type { OutputDevice } from './output.ts';
import { SoftKeys } from './soft-keys.ts';

/** A blank that follows Ok and error messages, by which the editor knew them from typed lines. */
export const MESSAGE_MARK = '\xff';

const UNUSUAL = /[^ -~]/;
/** The codes that the screen obeys, and does not show. */
const CONTROLS = /[\x07\x09-\x0d\x1c-\x1f]/g;
const CONTROLS_IN_PIPE: Readonly<Partial<Record<string, string>>> = { '\t': ' ', '\n': '\n', '\r': '\n' };

function readable(text: Bytes, codePage: CodePage): string {
  if (!UNUSUAL.test(text)) return text;
  const lines = text.replace(CONTROLS, (code) => CONTROLS_IN_PIPE[code] ?? '').split('\n');
  return lines.map((line) => codePage.toUnicode(line)).join('\n');
}

export class Console implements OutputDevice {
  readonly keys: SoftKeys;
  /** Whether the pipe's last line is unfinished, and if so where printing left the cursor. */
  private isInLine = false;
  private lastRow = 0;
  private lastColumn = 0;

  constructor(
    private readonly pc: Pc,
    private readonly toPipe: (text: string) => void,
    private readonly traits: Pick<Traits, 'hasFullScreenInput' | 'costs'>,
  ) {
    this.keys = new SoftKeys(pc);
  }

  get width(): number {
    return this.pc.text.width;
  }

  get column(): number {
    return this.pc.text.column;
  }

  get isRowFull(): boolean {
    return this.pc.text.isPastEdge && !this.pc.text.skipsAfterFullRow;
  }

  write(text: Bytes): void {
    if (text === '') return;
    this.followCursor();
    this.pc.clock.cycles += text.length * this.traits.costs.character;
    this.pc.text.write(text);
    this.transcribe(text);
  }

  /** Shows a control code's picture. */
  show(code: Bytes): void {
    this.pc.text.put(code.charCodeAt(0));
  }

  newLine(): void {
    this.pc.text.newLine();
    this.endPipeLine();
  }

  writeLine(text: Bytes): void {
    this.write(text);
    this.newLine();
  }

  /** Machine code has put this on the screen by itself. Its lines end in CR LF. */
  noteShown(text: Bytes): void {
    this.transcribe(text.replaceAll('\r', ''));
  }

  /** Prints a line of BASIC's own from the left edge, over whatever its row held. */
  list(text: Bytes): void {
    this.startLine();
    this.write(text);
    this.pc.text.clearRestOfRow();
    this.endLine();
  }

  /** Prints Ok or a message. */
  announce(text: Bytes): void {
    this.startLine();
    this.write(text);
    this.pc.text.write(MESSAGE_MARK);
    this.endLine();
  }

  /**
   * Reads a reply up to Enter, and leaves the cursor after it.
   * @throws Break on Ctrl+C.
   */
  *readLine(): Task<Bytes> {
    const reply = yield* new Editor(this.pc, this.keys, 'reply', !this.traits.hasFullScreenInput).readLine();
    this.transcribe(reply);
    return reply;
  }

  /** What Enter does. Unlike PRINT, it leaves no empty row after a full one. */
  endLine(): void {
    this.pc.text.write('\r');
    this.endPipeLine();
  }

  private startLine(): void {
    if (this.column > 1 || this.pc.text.isPastEdge) this.endLine();
    else if (this.isInLine) this.endPipeLine();
  }

  private endPipeLine(): void {
    this.toPipe('\n');
    this.isInLine = false;
  }

  /** Adds to the pipe's text what is already on the screen. */
  private transcribe(text: Bytes): void {
    const shown = readable(text, this.pc.codePage);
    this.toPipe(shown);
    if (shown !== '') this.isInLine = !shown.endsWith('\n');
    this.lastRow = this.pc.text.row;
    this.lastColumn = this.pc.text.column;
  }

  /** A pipe has no cursor: a move along the row becomes spaces there, and any other move a new line. */
  private followCursor(): void {
    if (!this.isInLine) return;
    const { row, column } = this.pc.text;
    if (row !== this.lastRow || column < this.lastColumn) this.endPipeLine();
    else if (column > this.lastColumn) this.toPipe(' '.repeat(column - this.lastColumn));
  }
}
