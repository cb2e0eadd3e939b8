/**
 * Real letters over the mosaic. Where a machine's character is several cells wide, a block of
 * words is closed up as one piece, so that it reads as text and its columns stay in line.
 */
import type { Picture, TextLayer } from '#base/machine.ts';
import { range } from './cells.ts';

/** Letters on one row belong together across this many columns, which takes in two spaces. */
const REACH = 3;
/** A block is centred if its margins differ by less than this, and by less than the left one. */
const CENTRE_TOLERANCE = 4;
const WALL_LENGTH = 4;
const WORDY = /[\p{L}\p{N}]/u;
const PUNCTUATION = /[:.,!?'%=-]/;

export function cursorCellOf({ cursor, columns }: TextLayer): number | undefined {
  return cursor.isShown ? cursor.row * columns + cursor.column : undefined;
}

/** A copy with bare paper wherever a real letter will stand. */
export function withoutLetters(picture: Picture, text: TextLayer): Picture {
  const pixels = picture.pixels.slice();
  const [width, height] = [picture.width / text.columns, picture.height / text.rows];
  const cursorCell = cursorCellOf(text);
  text.letters.forEach((letter, cell) => {
    const column = cell % text.columns;
    const row = Math.floor(cell / text.columns);
    // A cursor that follows letters moves up with them, so it must leave no block of its own behind.
    const isTrailingCursor = cell === cursorCell && column > 0 && text.letters[cell - 1] !== '';
    if (letter.trim() === '' && !isTrailingCursor) return;
    const paper = text.paper[isTrailingCursor ? cell - 1 : cell];
    for (let y = Math.floor(row * height); y < Math.floor((row + 1) * height); y++) {
      pixels.fill(paper, y * picture.width + column * width, y * picture.width + (column + 1) * width);
    }
  });
  return { ...picture, pixels };
}

/** Groups the cells that hold letters with those beside, above and below them. */
function blocksOf(text: TextLayer, written: readonly number[]): number[][] {
  const { columns } = text;
  const unvisited = new Set(written);
  const blocks: number[][] = [];
  for (const first of unvisited) {
    const block = [first];
    unvisited.delete(first);
    for (const cell of block) {
      const column = cell % columns;
      for (let across = -Math.min(REACH, column); across <= Math.min(REACH, columns - 1 - column); across++) {
        for (const down of [-columns, 0, columns])
          if (unvisited.delete(cell + down + across)) block.push(cell + down + across);
      }
    }
    blocks.push(block);
  }
  return blocks;
}

/** Walls of `#` and rows of `O` are part of a game's scene, and must stay where they are. */
function isWords(letters: readonly string[]): boolean {
  const wordy = letters.filter((letter) => WORDY.test(letter));
  return wordy.length * 3 >= letters.length && (new Set(wordy).size > 1 || /\d/.test(wordy[0]));
}

/** One of a line of the same character. A column of them must stand alone, since a table's words make such columns too. */
function isWall({ letters, columns }: TextLayer, cell: number): boolean {
  const isInLine = (step: number): boolean =>
    range(WALL_LENGTH).some((back) =>
      range(WALL_LENGTH).every((index) => letters[cell + (index - back) * step] === letters[cell]),
    );
  const isAlone = !WORDY.test(letters.slice(Math.max(cell - 1, 0), cell).join() + (letters[cell + 1] ?? ''));
  return !/\d/.test(letters[cell]) && (isInLine(1) || (isAlone && isInLine(columns)));
}

/** The blocks of words, even those in a block that is mostly scenery, such as a score beside a wall. */
function wordsAmong(text: TextLayer, written: readonly number[]): number[][] {
  const letterAt = (cell: number): string => (isWall(text, cell) ? '#' : text.letters[cell]);
  const holdsWords = (block: readonly number[]): boolean => isWords(block.map(letterAt));
  const isWriting = (cell: number): boolean => WORDY.test(letterAt(cell)) || PUNCTUATION.test(letterAt(cell));
  return blocksOf(text, written).flatMap((block) =>
    holdsWords(block) ? [block] : blocksOf(text, block.filter(isWriting)).filter(holdsWords),
  );
}

/** The terminal column for each cell that holds a letter or the cursor, at `scale` cells to a character. */
export function placeLetters(text: TextLayer, scale: number): Map<number, number> {
  const { columns, letters } = text;
  const cursorCell = cursorCellOf(text);
  const written = range(letters.length).filter((cell) => letters[cell].trim() !== '' || cell === cursorCell);
  const places = new Map(written.map((cell) => [cell, Math.floor((cell % columns) * scale + (scale - 1) / 2)]));
  if (scale === 1) return places;

  for (const block of wordsAmong(text, written)) {
    const used = block.map((cell) => cell % columns);
    const [left, right] = [Math.min(...used), Math.max(...used) + 1];
    const isBeingTyped = cursorCell !== undefined && block.includes(cursorCell);
    const isCentred = !isBeingTyped && Math.abs(left + right - columns) < Math.min(left, CENTRE_TOLERANCE);
    const start = Math.floor(left * scale + (isCentred ? ((right - left) * (scale - 1)) / 2 : 0));
    for (const cell of block) places.set(cell, start + (cell % columns) - left);
  }
  return places;
}
