/**
 * The mouse's pointer. The driver wrote it into video memory, and so left traces when a program drew over it. Here it
 * is only laid over the picture.
 */
import type { Dot } from '#base/controls.ts';
import { GLYPH_WIDTH } from './font.ts';
import type { Page } from './page.ts';

/** What is under the pointer is ANDed with the screen mask, and then XORed with the cursor mask. */
export interface TextShape {
  readonly screenMask: number;
  readonly cursorMask: number;
}

/** The masks have a word for each of sixteen lines. The hot spot is the dot that does the pointing. */
export interface GraphicsShape {
  readonly screenMask: readonly number[];
  readonly cursorMask: readonly number[];
  readonly hotSpot: Dot;
}

export const SHAPE_DOTS = 16;

export const INVERTED_CELL: TextShape = { screenMask: 0x77ff, cursorMask: 0x7700 };

/** `#` is black, and `o` is white. */
const ARROW_LINES = [
  '##',
  '#o#',
  '#oo#',
  '#ooo#',
  '#oooo#',
  '#ooooo#',
  '#oooooo#',
  '#ooooooo#',
  '#oooooooo#',
  '#ooooo####',
  '#oo#oo#',
  '#o# #oo#',
  '##  #oo#',
  '     #oo#',
  '     #oo#',
  '      ##',
];

const maskOf = (mark: string): number[] =>
  ARROW_LINES.map((line) => [...line.padEnd(SHAPE_DOTS)].reduce((bits, dot) => (bits << 1) | +(dot === mark), 0));

export const ARROW: GraphicsShape = { screenMask: maskOf(' '), cursorMask: maskOf('o'), hotSpot: { x: 0, y: 0 } };

/** A copy of a text page's cells, with the pointer on the one that has this dot. */
export function cellsWithPointer(page: Page, { x, y }: Dot, { screenMask, cursorMask }: TextShape): Uint8Array {
  const cells = page.cells.slice();
  if (x < 0 || x >= page.width) return cells;
  const cell = page.cellAt(Math.floor(y / page.mode.glyphHeight), Math.floor(x / GLYPH_WIDTH));
  cells[cell] = (cells[cell] & screenMask) ^ cursorMask;
  cells[cell + 1] = (cells[cell + 1] & (screenMask >> 8)) ^ (cursorMask >> 8);
  return cells;
}

export function drawPointer(pixels: Uint8Array, { width, mode }: Page, { x, y }: Dot, shape: GraphicsShape): void {
  const [left, top] = [x - shape.hotSpot.x, y - shape.hotSpot.y];
  for (let line = 0; line < SHAPE_DOTS; line++) {
    for (let dot = Math.max(0, -left); dot < Math.min(SHAPE_DOTS, width - left); dot++) {
      const [at, bit] = [(top + line) * width + left + dot, 0x8000 >> dot];
      const kept = shape.screenMask[line] & bit ? pixels[at] : 0;
      pixels[at] = shape.cursorMask[line] & bit ? kept ^ mode.foreground : kept;
    }
  }
}
