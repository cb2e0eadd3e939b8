/** A session's picture, and the status bar on the terminal's last row, unless the machine's text needs that too. */
import type { Dot } from '#base/controls.ts';
import type { Picture } from '#base/machine.ts';
import type { Session } from '#session/session.ts';
import { COLOUR_DEPTH } from './colours.ts';
import { atOnce, HIDE_CURSOR, moveTo, SHOW_CURSOR } from './escapes.ts';
import type { CellGrid, Position, Size } from './picture/cells.ts';
import { isSamePicture } from './picture/dots.ts';
import { monochrome } from './picture/monochrome.ts';
import { EMPTY_GRID, linesOf, originOf, Painter } from './picture/painter.ts';
import { TruePixels } from './picture/true-pixels.ts';
import { View } from './picture/view.ts';
import type { Terminal } from './terminal.ts';

/** Left free under the last picture, for a word from typein and the shell's prompt. */
const EXIT_ROWS = 3;

/** Takes some columns at the right from the picture, and draws in them itself. */
export interface SidePanel {
  readonly width: number;
  draw(): void;
  forget(): void;
}

const inOwnColours = (frame: CellGrid): CellGrid => (COLOUR_DEPTH === 'none' ? monochrome(frame) : frame);

export class Renderer {
  side: SidePanel | undefined;
  /** The dot of the picture that a cell of the window shows. */
  dotAt: (cell: Position) => Dot = () => ({ x: 0, y: 0 });
  /** What was last drawn in characters. */
  frame: CellGrid = EMPTY_GRID;
  private readonly view = new View();
  private readonly painter = new Painter();
  private readonly truePixels: TruePixels;
  private shown: { picture: Picture; isAtPrompt: boolean; hasSpareRow: boolean } | undefined;
  private resizes = 0;
  private statusBar = '';
  private cursor = '';
  private isAtPrompt = false;
  private isCovered = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly session: Session,
  ) {
    this.truePixels = new TruePixels(terminal);
  }

  /** A menu has drawn over the picture. */
  forget(): void {
    this.painter.forget();
    this.side?.forget();
    this.shown = undefined;
    this.statusBar = '';
  }

  /** Text cannot stand on real pixels, so the picture is a mosaic for as long as a menu covers it. */
  cover(isCovered: boolean): void {
    this.isCovered = isCovered;
    this.terminal.write(this.terminal.replaceImage(undefined) ?? '');
    this.forget();
  }

  scroll(way: 'up' | 'down'): void {
    this.view.scroll(way === 'up' ? -this.window.rows : this.window.rows);
    this.shown = undefined;
  }

  /**
   * Writes only what has changed.
   * @param isBarNeeded The bar says something that the user must see.
   */
  draw(statusBar: string, showsCursor: boolean, isBarNeeded: boolean): void {
    if (this.resizes !== this.terminal.resizes) this.forget();
    this.resizes = this.terminal.resizes;
    let changes = this.pictureChanges(!isBarNeeded && !this.side);
    const bar = this.coversBar ? '' : statusBar;
    if (bar !== '' && bar !== this.statusBar) changes += moveTo(0, this.terminal.size.rows - 1) + bar;
    const position = showsCursor ? this.painter.cursor : undefined;
    const cursor = position ? moveTo(position.column, position.row) + SHOW_CURSOR : '';
    if (changes !== '' || cursor !== this.cursor) this.terminal.write(atOnce(HIDE_CURSOR + changes + cursor));
    this.side?.draw();
    this.statusBar = bar;
    this.cursor = cursor;
  }

  /** The picture as ordinary lines, to leave behind. */
  lastPicture(): string {
    const { columns, rows } = this.terminal.size;
    const window = { columns, rows: Math.max(rows - EXIT_ROWS, 1) };
    return linesOf(inOwnColours(this.view.lastFrame(this.session.picture(), window, this.isAtPrompt)));
  }

  private get window(): Size {
    const { columns, rows } = this.terminal.size;
    return { columns: columns - (this.side?.width ?? 0), rows: rows - 1 };
  }

  private get coversBar(): boolean {
    return this.frame.cells.length > this.window.rows;
  }

  private pictureChanges(hasSpareRow: boolean): string {
    const { session, shown, window } = this;
    // A program's last picture is laid out as its others were.
    if (!session.isOver) this.isAtPrompt = session.isInDirectMode;
    const live = session.picture();
    const isLaidOutAlike = shown?.isAtPrompt === this.isAtPrompt && shown.hasSpareRow === hasSpareRow;
    if (isLaidOutAlike && isSamePicture(live, shown.picture)) return '';
    const picture = { ...live, pixels: live.pixels.slice(), palette: [...live.palette] };
    const image = this.isCovered ? undefined : this.truePixels.imageOf(picture, window);
    const erasure = this.terminal.replaceImage(image);
    const { coversBar } = this;
    const frame = (this.frame = image
      ? EMPTY_GRID
      : this.view.frame(picture, { ...window, hasSpareRow }, this.isAtPrompt));
    if (erasure !== undefined || coversBar !== this.coversBar) this.forget();
    this.shown = { picture, isAtPrompt: this.isAtPrompt, hasSpareRow };
    const area = { ...window, rows: window.rows + Number(this.coversBar) };
    const [origin, { dotAt }] = [originOf(frame, area), frame];
    if (image) this.dotAt = image.dotAt;
    else if (dotAt) this.dotAt = ({ column, row }) => dotAt({ column: column - origin.column, row: row - origin.row });
    return (erasure ?? '') + this.painter.changesFor(image ? frame : inOwnColours(frame), area) + (image?.output ?? '');
  }
}
