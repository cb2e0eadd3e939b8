/**
 * Decides how a picture fills a window. Text is a page, one cell to a character. A screen with
 * graphics is a scene, as large as will fit.
 */
import type { Dot } from '#base/controls.ts';
import type { Picture, TextLayer } from '#base/machine.ts';
import { dotInBands, evenBands, middleOf, range, type Band, type CellGrid, type Position, type Size } from './cells.ts';
import { cursorCellOf, placeLetters, withoutLetters } from './letters.ts';
import { Mosaic } from './mosaic.ts';
import { follow, RowLayout, type Room, type ShownRows } from './row-layout.ts';

/** A terminal's cell is about twice as tall as it is wide. */
const CELL_ASPECT = 0.5;
/** How far a picture may be stretched, for the sake of more cells to draw it with. */
const MOST_STRETCH = 1.5;
/** A scene may be stretched a little more: as much as an Oric's is at 80x24. */
const MOST_SCENE_STRETCH = 1.65;
/** At the prompt, a screen with this share of graphics is a bitmap, and one with this share of letters a listing. */
const BITMAP_SHARE = 0.3;
const LISTING_SHARE = 0.08;

/** For a machine with dots alone: each dot is a whole number of quadrants, if the window allows. */
function sizeForDots({ width, height, aspect }: Picture, window: Size): Size {
  const [across, down] = [Math.floor((window.columns * 2) / width), Math.floor((window.rows * 2) / height)];
  const sizes = range(across).flatMap((x) =>
    range(down).map((y) => ({ columns: (width * (x + 1)) / 2, rows: (height * (y + 1)) / 2 })),
  );
  const stretch = ({ columns, rows }: Size): number => Math.abs(Math.log((columns * CELL_ASPECT) / rows / aspect));
  const shapely = sizes.filter((size) => stretch(size) <= Math.log(MOST_STRETCH) + Number.EPSILON);
  return shapely.at(-1) ?? sizes.at(-1) ?? window;
}

function sizeForScene({ aspect }: Picture, text: TextLayer, window: Size): Size {
  const widest = (Math.max(window.rows, text.rows) * aspect * MOST_SCENE_STRETCH) / CELL_ASPECT;
  const columns = Math.max(Math.min(window.columns, Math.floor(widest)), text.columns);
  const tallest = Math.max(Math.round((columns * CELL_ASPECT) / aspect), text.rows);
  return { columns, rows: Math.min(window.rows, tallest) };
}

/** A game stays a scene between its screens, and at the prompt until a listing covers it. */
function showsScene({ letters }: TextLayer, wasScene: boolean, isAtPrompt: boolean): boolean {
  const graphics = letters.filter((letter) => letter === '').length / letters.length;
  if (!isAtPrompt) return wasScene || graphics > 0;
  const writing = letters.filter((letter) => letter.trim() !== '').length / letters.length;
  return graphics > BITMAP_SHARE || (wasScene && graphics > 0 && writing < LISTING_SHARE);
}

export class View {
  private readonly mosaic = new Mosaic();
  private readonly layout = new RowLayout();
  private isScene = false;
  private firstColumn = 0;

  /** Moves down by so many rows, where some are hidden. */
  scroll(rows: number): void {
    this.layout.scroll(rows);
  }

  /** @param isAtPrompt The user is typing commands, and no program is running. */
  frame(picture: Picture, window: Size & Room, isAtPrompt: boolean): CellGrid {
    const { text } = picture;
    if (!text) {
      const { columns, rows } = sizeForDots(picture, window);
      const bands = evenBands(0, picture.height, rows);
      const dotAt = (cell: Position): Dot => dotInBands(picture.width, columns, bands, cell);
      return {
        cells: this.mosaic.draw(picture, columns, bands),
        dotAt,
        isTooFine: picture.width > 2 * columns || picture.height > 2 * rows,
      };
    }
    this.isScene = showsScene(text, this.isScene, isAtPrompt);
    const size = this.isScene
      ? sizeForScene(picture, text, window)
      : { columns: text.columns, rows: Math.min(text.rows, window.rows) };
    const { bands, hidden } = this.shownRows(picture, text, { ...window, rows: size.rows }, isAtPrompt);
    const isTooFine = this.isScene && (picture.width > 2 * size.columns || picture.height > 2 * size.rows);
    return { ...this.cropped(this.lettered(picture, text, size.columns, bands), window.columns), hidden, isTooFine };
  }

  /** For the ordinary screen, which can scroll: a page keeps all its text, and loses its empty end. */
  lastFrame(picture: Picture, window: Size, isAtPrompt: boolean): CellGrid {
    const frame = this.frame(picture, window, isAtPrompt);
    if (!picture.text || this.isScene) return frame;
    const { cells } = this.frame(picture, { ...window, rows: picture.text.rows }, isAtPrompt);
    return { cells: cells.slice(0, cells.findLastIndex((row) => row.some(({ character }) => character !== ' ')) + 1) };
  }

  private shownRows(picture: Picture, text: TextLayer, room: Room, isAtPrompt: boolean): ShownRows {
    const { layout } = this;
    if (room.rows >= text.rows) return { bands: evenBands(0, picture.height, room.rows) };
    return this.isScene ? layout.ofScene(picture, text, room.rows) : layout.ofPage(picture, text, room, isAtPrompt);
  }

  private lettered(picture: Picture, text: TextLayer, columns: number, bands: readonly Band[]): CellGrid {
    const { palette } = picture;
    const cells = this.mosaic.draw(withoutLetters(picture, text), columns, bands);
    const rows = evenBands(0, picture.height, text.rows).map((line) => {
      const middle = (line.top + line.bottom) / 2;
      return bands.findIndex(({ top, bottom }) => top < middle && middle <= bottom);
    });
    let cursor: Position | undefined;
    const places = placeLetters(text, columns / text.columns);
    for (const [cell, column] of places) {
      const row = rows[Math.floor(cell / text.columns)];
      if (row < 0) continue;
      if (cell === cursorCellOf(text)) cursor = { column, row };
      const character = text.letters[cell];
      if (character !== '')
        cells[row][column] = { character, ink: palette[text.ink[cell]], paper: palette[text.paper[cell]] };
    }
    // Words are closed up, so a click on a letter goes to where the machine has that letter.
    const dotAt = (at: Position): Dot => {
      const [cell] =
        [...places].find(
          ([each, column]) => column === at.column && rows[Math.floor(each / text.columns)] === at.row,
        ) ?? [];
      const dot = dotInBands(picture.width, columns, bands, at);
      return cell === undefined ? dot : { ...dot, x: middleOf(cell % text.columns, text.columns, picture.width) };
    };
    return { cells, cursor, dotAt };
  }

  private cropped({ cells, cursor, dotAt }: CellGrid, width: number): CellGrid {
    const first = (this.firstColumn = follow(this.firstColumn, cursor?.column ?? 0, width, cells[0].length));
    return {
      cells: cells.map((row) => row.slice(first, first + width)),
      cursor: cursor && { ...cursor, column: cursor.column - first },
      dotAt: dotAt && (({ column, row }) => dotAt({ column: column + first, row })),
    };
  }
}
