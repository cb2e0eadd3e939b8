/** A session's picture, in all of the terminal but its last row. */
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
  private readonly view = new View();
  private readonly painter: Painter;
  private readonly truePixels: TruePixels;
  private shown: { picture: Picture; isAtPrompt: boolean } | undefined;
  private resizes = 0;
  private statusBar = '';
  private cursor = '';
  private isAtPrompt = false;
  private isCovered = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly session: Session,
  ) {
    this.painter = new Painter(terminal.colouring);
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

  /** Writes only what has changed. */
  draw(statusBar: string, showsCursor: boolean): void {
    if (this.resizes !== this.terminal.resizes) this.forget();
    this.resizes = this.terminal.resizes;
    let changes = this.pictureChanges();
    if (statusBar !== this.statusBar) changes += moveTo(0, this.terminal.size.rows - 1) + statusBar;
    const position = showsCursor ? this.painter.cursor : undefined;
    const cursor = position ? moveTo(position.column, position.row) + SHOW_CURSOR : '';
    if (changes !== '' || cursor !== this.cursor) this.terminal.write(atOnce(HIDE_CURSOR + changes + cursor));
    this.side?.draw();
    this.statusBar = statusBar;
    this.cursor = cursor;
  }

  /** The picture as ordinary lines, to leave behind. */
  lastPicture(): string {
    const { columns, rows } = this.terminal.size;
    const window = { columns, rows: Math.max(rows - EXIT_ROWS, 1) };
    return linesOf(
      inOwnColours(this.view.lastFrame(this.session.picture(), window, this.isAtPrompt)),
      this.terminal.colouring,
    );
  }

  private get window(): Size {
    const { columns, rows } = this.terminal.size;
    return { columns: columns - (this.side?.width ?? 0), rows: rows - 1 };
  }

  private pictureChanges(): string {
    const { session, shown, window } = this;
    // A program's last picture is laid out as its others were.
    if (!session.isOver) this.isAtPrompt = session.isInDirectMode;
    const live = session.picture();
    if (shown?.isAtPrompt === this.isAtPrompt && isSamePicture(live, shown.picture)) return '';
    const picture = { ...live, pixels: live.pixels.slice(), palette: [...live.palette] };
    const image = this.isCovered ? undefined : this.truePixels.imageOf(picture, window);
    const erasure = this.terminal.replaceImage(image);
    if (erasure !== undefined) this.forget();
    this.shown = { picture, isAtPrompt: this.isAtPrompt };
    const frame = image ? EMPTY_GRID : this.view.frame(picture, window, this.isAtPrompt);
    const [origin, { dotAt }] = [originOf(frame, window), frame];
    if (image) this.dotAt = image.dotAt;
    else if (dotAt) this.dotAt = ({ column, row }) => dotAt({ column: column - origin.column, row: row - origin.row });
    return (
      (erasure ?? '') + this.painter.changesFor(image ? frame : inOwnColours(frame), window) + (image?.output ?? '')
    );
  }
}
