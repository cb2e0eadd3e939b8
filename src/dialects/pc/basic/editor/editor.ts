/** GW-BASIC's full-screen editor, for the typing of one line. */
import { Break } from '#base/errors.ts';
import { ctrl, CTRL_C, extended } from '#dialects/pc/hardware/key-codes.ts';
import type { Pc } from '#dialects/pc/hardware/pc.ts';
import { CONTROLS, TAB_WIDTH, type TextScreen } from '#dialects/pc/hardware/text-screen.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { waitForKey, type Task } from '#engine/runtime/task.ts';
import type { SoftKeys } from '../soft-keys.ts';
import { LogicalLine, type ReplyArea } from './logical-line.ts';

const WORD_CHARACTER = /[A-Za-z\d]/;

const DELETE = '\x7f';

/** Every editing key has a twin that is typed with Ctrl. */
const TWINS: Readonly<Partial<Record<Bytes, Bytes>>> = {
  [extended('Right')]: ctrl('\\'),
  [extended('Left')]: ctrl(']'),
  [extended('Up')]: ctrl('^'),
  [extended('Down')]: ctrl('_'),
  [extended('Home')]: ctrl('K'),
  [extended('End')]: ctrl('N'),
  [extended('Ins')]: ctrl('R'),
  [extended('Del')]: DELETE,
  [extended('Ctrl+Left')]: ctrl('B'),
  [extended('Ctrl+Right')]: ctrl('F'),
  [extended('Ctrl+Home')]: ctrl('L'),
  [extended('Ctrl+End')]: ctrl('E'),
  [extended('Ctrl+PgDn')]: ctrl('Z'),
  [ctrl('[')]: ctrl('U'),
};

const ENDS_INSERTING = Array.from('BEFGKLNUZ\\]^_', ctrl);
const MOVES = Array.from('KL\\]^_', ctrl);

/** What the editor is reading: a reply to INPUT, a command, or a program line that was put up for changing. */
export type Purpose = 'reply' | 'command' | 'correction';

export class Editor {
  private readonly screen: TextScreen;
  private readonly field: ReplyArea | undefined;
  /** While every key so far was pasted or piped: their text, which need not fit on the screen. */
  private pasted: Bytes | undefined = '';

  constructor(
    private readonly pc: Pc,
    private readonly keys: SoftKeys,
    private readonly purpose: Purpose,
    private readonly staysOnLine: boolean = false,
  ) {
    const screen = (this.screen = pc.text);
    if (purpose === 'correction') return;
    if (screen.isPastEdge) screen.write('\r');
    if (screen.row > 1) screen.rowAt(screen.row - 1).ending = 'end';
    if (purpose === 'command') return;
    this.field = { row: screen.rowAt(screen.row), column: screen.column, length: 0 };
    this.field.row.ending = 'end';
  }

  /**
   * Gives the line that the cursor is on at Enter, and leaves the cursor after it.
   * @param start Typed for the user, as AUTO types a number.
   * @throws Break on Ctrl+C.
   */
  *readLine(start: Bytes = ''): Task<Bytes> {
    const { screen } = this;
    screen.write(start);
    screen.isEditing = true;
    screen.isInserting = false;
    for (;;) {
      const key = yield* waitForKey(() => this.keys.take());
      if (key === '\r' || key === CTRL_C) {
        const line = this.pasted ? start + this.pasted : this.finish();
        if (key !== '\r') throw new Break();
        screen.isEditing = false;
        return line;
      }
      const isPasted = this.pc.keyboard.lastSource === 'text' && ((key >= ' ' && key !== DELETE) || key === '\t');
      if (isPasted && this.pasted !== undefined) this.paste(this.pasted, key);
      else this.press(TWINS[key] ?? key);
    }
  }

  private get line(): LogicalLine {
    return new LogicalLine(this.screen, this.field);
  }

  private finish(): Bytes {
    const { line } = this;
    line.moveToEnd();
    return line.text.replace(/[ \n]+$/, '');
  }

  /** A paste knows nothing of what is on the screen, so it starts on a line of its own. */
  private paste(before: Bytes, key: Bytes): void {
    if (before === '' && this.purpose === 'correction') {
      this.finish();
      this.screen.write('\r');
    }
    if (before === '' && this.purpose !== 'reply') this.truncate(this.line);
    this.screen.write(key === '\t' ? ' ' : key);
    this.pasted = before + key;
  }

  private press(key: Bytes): void {
    const { screen, line } = this;
    const { text, index } = line;
    this.pasted = undefined;
    if (ENDS_INSERTING.includes(key)) screen.isInserting = false;
    if (MOVES.includes(key)) return this.staysOnLine ? this.moveAlong(line, key) : screen.write(key);
    switch (key) {
      case ctrl('B'):
        return this.moveToWord(-1);
      case ctrl('F'):
        return this.moveToWord(1);
      case ctrl('N'):
        return line.moveTo(text.replace(/ +$/, '').length);
      case ctrl('R'):
        screen.isInserting = !screen.isInserting;
        return;
      case '\b':
        return line.splice(Math.max(index - 1, 0), 1);
      case DELETE:
        return line.splice(index, 1);
      case ctrl('W'):
        return line.splice(index, /^[A-Z\d]*[^A-Z\d]*/i.exec(text.slice(index))?.[0].length ?? 0);
      case ctrl('E'):
        return this.truncate(line);
      case ctrl('U'):
        return line.splice(0, text.length);
      case ctrl('Z'):
        this.truncate(line);
        return screen.clearRows(Math.min(screen.row, screen.bottom) + 1, screen.bottom);
      case ctrl('T'):
        return this.keys.showBar(!this.keys.hasBar);
      case ctrl('G'):
        return screen.write(key);
      case '\t':
        return this.tab(line);
      case '\n':
        return this.feedLine(line);
      default:
        if (key.length === 1) line.splice(index, screen.isInserting || text[index] === '\n' ? 0 : 1, key);
    }
  }

  /** QBasic's INPUT edits one line: Home goes to its start, and Up and Down do nothing. */
  private moveAlong(line: LogicalLine, key: Bytes): void {
    const { index, text } = line;
    const wanted = { [ctrl('K')]: 0, [ctrl(']')]: index - 1, [ctrl('\\')]: index + 1 }[key] ?? index;
    line.moveTo(Math.max(0, Math.min(wanted, text.length)));
  }

  private truncate(line: LogicalLine): void {
    line.splice(line.index, line.text.length);
  }

  private tab(line: LogicalLine): void {
    const { screen } = this;
    const count = TAB_WIDTH - ((screen.column - 1) % TAB_WIDTH);
    if (screen.isInserting || line.index === line.text.length) line.splice(line.index, 0, ' '.repeat(count));
    else screen.write(String.fromCharCode(CONTROLS.right).repeat(count));
  }

  /** Goes on to a new row of the same line. Only insert mode takes the rest of the row along. */
  private feedLine(line: LogicalLine): void {
    const end = `${line.text}\n`.indexOf('\n', line.index);
    if (this.screen.isInserting) line.splice(line.index, 0, '\n');
    else line.splice(end, 1, '\n');
  }

  /** Words are runs of letters and digits, anywhere in the rows that scroll. */
  private moveToWord(step: 1 | -1): void {
    const { screen } = this;
    const { width } = screen;
    const rowOf = (cell: number): number => Math.floor(cell / width) + 1;
    const isVisible = (cell: number): boolean => rowOf(cell) >= screen.top && rowOf(cell) <= screen.bottom;
    const isInWord = (cell: number): boolean =>
      isVisible(cell) && WORD_CHARACTER.test(String.fromCharCode(screen.codeAt(rowOf(cell), (cell % width) + 1)));
    for (let cell = (screen.row - 1) * width + screen.column - 1 + step; isVisible(cell); cell += step) {
      if (isInWord(cell) && !isInWord(cell - 1)) return screen.locate(rowOf(cell), (cell % width) + 1);
    }
  }
}
