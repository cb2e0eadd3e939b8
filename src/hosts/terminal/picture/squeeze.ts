/**
 * Fits a machine's 28 or 25 rows into a shorter window. Scaling would merge lines of text and smear
 * sprites, so rows that say nothing are given up first, and a row with letters is never shared.
 */
import type { Picture, TextLayer } from '#base/machine.ts';
import { evenBands, range, type Band } from './cells.ts';
import { backgroundOf, dotsOfLines, isOneColour, isSameBytes, sharesOf } from './dots.ts';

const BLACK = 0x000000;
/** A cursor this near the bottom belongs to text that is scrolling. */
const SCROLLING_ROWS = 2;

export interface Row extends Band {
  readonly index: number;
  readonly dots: Uint8Array;
  readonly letters: string;
  readonly isBlank: boolean;
}

type RowTest = (row: Row, position: number, rows: readonly Row[]) => boolean;

const isBlank: RowTest = (row) => row.isBlank;
const isSecondBlank: RowTest = (row, position, rows) => row.isBlank && (rows[position - 1]?.isBlank ?? true);
const hasWords = ({ letters }: Row): boolean => /[\p{L}\p{N}]/u.test(letters);
const isBackdrop: RowTest = (row) => !row.isBlank && !hasWords(row);
const isRepeat: RowTest = (row, position, rows) =>
  position > 0 && !hasWords(row) && isSameBytes(row.dots, rows[position - 1].dots);

export function rowsOf(picture: Picture, text: TextLayer): Row[] {
  const background = backgroundOf(sharesOf(picture));
  return evenBands(0, picture.height, text.rows).map((band, index) => {
    const dots = dotsOfLines(picture, band.top, band.bottom);
    const letters = text.letters
      .slice(index * text.columns, (index + 1) * text.columns)
      .join('')
      .trim();
    const hasCursor = text.cursor.isShown && text.cursor.row === index;
    const isPlain = isOneColour(dots) && (dots[0] === background || picture.palette[dots[0]] === BLACK);
    return { ...band, index, dots, letters, isBlank: isPlain && !hasCursor };
  });
}

/**
 * Gives up one row for each place, the nearest that passes the earliest test. The places are fixed,
 * so a sprite that crosses one moves nothing else.
 */
function giveUp(rows: readonly Row[], places: readonly number[], tests: readonly RowTest[]): readonly Row[] {
  let kept = rows;
  for (const place of places) {
    const spare = tests.map((test) => kept.filter(test)).find((found) => found.length > 0) ?? [];
    const [nearest] = spare.sort((one, other) => Math.abs(one.index - place) - Math.abs(other.index - place));
    kept = kept.filter((row) => row !== nearest);
  }
  return kept;
}

/** Takes the missing rows out of the stretches of graphics, in proportion and by no more than half. */
function compress(rows: readonly Row[], height: number): Band[] | undefined {
  const stretches: Row[][] = [];
  for (const [position, row] of rows.entries()) {
    const above = rows[position - 1];
    if (above?.index === row.index - 1 && above.letters + row.letters === '') stretches[stretches.length - 1].push(row);
    else stretches.push([row]);
  }
  const counts = stretches.map(({ length }) => length);
  for (let excess = rows.length - height; excess > 0; excess--) {
    const scales = counts.map((count, index) => (count - 1) / stretches[index].length);
    if (Math.max(...scales) < 0.5) return undefined;
    counts[scales.indexOf(Math.max(...scales))]--;
  }
  return stretches.flatMap((stretch, at) => evenBands(stretch[0].top, stretch[stretch.length - 1].bottom, counts[at]));
}

function squeezeScene(rows: readonly Row[], height: number): Band[] | undefined {
  const excess = rows.length - height;
  const places = range(excess).map((index) => Math.floor((index * rows.length) / excess));
  return compress(giveUp(rows, places, [isBlank, isRepeat]), height);
}

/** Whether these bands leave out nothing that matters, and give each row of letters a line of its own. */
function suits(bands: readonly Band[], rows: readonly Row[]): boolean {
  return rows.every((row, position) => {
    const band = bands.find(({ top, bottom }) => top < row.bottom && bottom > row.top);
    if (!band) return row.isBlank || isRepeat(row, position, rows);
    return row.letters === '' || (band.top === row.top && band.bottom === row.bottom);
  });
}

/** For a game, whose picture must hold still while its messages come and go. */
export class SceneSqueezer {
  private size = '';
  private bands: readonly Band[] | undefined;
  /** Each row that has had letters, as it last was then. It keeps its line, since they are likely to be back. */
  private readonly written = new Map<number, Row>();

  /** Undefined if there is too much text. */
  squeeze(rows: readonly Row[], height: number): readonly Band[] | undefined {
    const { written } = this;
    const size = [rows.length, rows[0].bottom, height].join();
    if (size !== this.size) this.bands = undefined;
    if (size !== this.size || rows.every(({ letters }) => letters === '')) written.clear();
    this.size = size;
    for (const row of rows) if (row.letters !== '') written.set(row.index, row);
    if (this.bands && suits(this.bands, rows)) return this.bands;
    const remembered = rows.map((row) => written.get(row.index) ?? row);
    this.bands = squeezeScene(remembered, height);
    if (this.bands && suits(this.bands, rows)) return this.bands;
    written.clear();
    return (this.bands = squeezeScene(rows, height));
  }
}

/** For text, which keeps its paragraphs apart at the prompt and while it scrolls. Undefined if there is too much. */
export function squeezePage(
  rows: readonly Row[],
  { cursor }: TextLayer,
  height: number,
  isAtPrompt: boolean,
): readonly Row[] | undefined {
  const isUnused: RowTest = (row) => row.isBlank && row.index > cursor.row;
  const whileRunning =
    cursor.row >= rows.length - SCROLLING_ROWS ? [isSecondBlank] : [isSecondBlank, isBlank, isRepeat];
  // A menu bar and a status line matter more than the pattern between them, unless text is scrolling there.
  const isFramed = hasWords(rows[0]) && hasWords(rows[rows.length - 1]);
  if (isFramed && !cursor.isShown && cursor.row !== rows.length - SCROLLING_ROWS) whileRunning.push(isBackdrop);
  const places = range(rows.length - height).map(() => rows.length);
  const kept = giveUp(rows, places, isAtPrompt ? [isUnused] : whileRunning);
  return kept.length === height ? kept : undefined;
}
