/**
 * The video chip: 240x224 dots, drawn straight from memory. Each line starts white on black, and
 * a byte with bits 5 and 6 clear is a serial attribute, which acts from its own cell on.
 */
import type { Picture } from '#base/machine.ts';
import { BITMAP_LINES, CELL_HEIGHT, CELL_WIDTH, COLUMNS, ROWS, WIDTH } from './addresses.ts';
import * as at from './addresses.ts';
import type { OricBus } from './bus.ts';
import { letterOf } from './charset.ts';
import { FIRST_GLYPH, STANDARD_GLYPHS } from './font.ts';

const HEIGHT = ROWS * CELL_HEIGHT;
const PALETTE = [0x000000, 0xff0000, 0x00ff00, 0xffff00, 0x0000ff, 0xff00ff, 0x00ffff, 0xffffff];
const FLASH_SECONDS = 16 / 50;
const CURSOR_BLINK_SECONDS = 0.25;

/** Where each group of eight attributes starts, after the inks. */
const [STYLES, PAPERS, MODES] = [8, 16, 24];
const ALTERNATE_FONT = 1;
const DOUBLE_HEIGHT = 2;
const FLASHING = 4;
const BITMAP_MODE = 4;
export const INVERSE = 0x80;
const [BLACK, WHITE] = [0, 7];

function hasItsOwnShape(memory: Uint8Array, glyph: number, code: number): boolean {
  const own = (code - FIRST_GLYPH) * CELL_HEIGHT;
  for (let line = 0; line < CELL_HEIGHT; line++) if (memory[glyph + line] !== STANDARD_GLYPHS[own + line]) return false;
  return true;
}

export const isModeAttribute = (byte: number): boolean => (byte & 0x78) === MODES;

function modeAfterLine(memory: Uint8Array, y: number, startsAsBitmap: boolean): boolean {
  const text = at.cellAddress(0, y >> 3);
  const bitmap = at.BITMAP + y * COLUMNS;
  let isHires = startsAsBitmap;
  for (let column = 0; column < COLUMNS; column++) {
    const byte = memory[(isHires ? bitmap : text) + column];
    if (isModeAttribute(byte)) isHires = (byte & BITMAP_MODE) !== 0;
  }
  return isHires;
}

/** Whether the chip is showing the bitmap when it has drawn one frame. */
export function modeAfterFrame(memory: Uint8Array, startsAsBitmap: boolean): boolean {
  // The lines below the bitmap are text in either mode, so an attribute there has the last word.
  for (let cell = at.cellAddress(0, ROWS) - 1; cell >= at.cellAddress(0, at.FIRST_ROW_BELOW_BITMAP); cell--) {
    if (isModeAttribute(memory[cell])) return (memory[cell] & BITMAP_MODE) !== 0;
  }
  let isHires = startsAsBitmap;
  for (let y = 0; y < BITMAP_LINES; y++) isHires = modeAfterLine(memory, y, isHires);
  return isHires;
}

export const isCursorLit = (memory: Uint8Array, seconds: number): boolean =>
  (memory[at.SCREEN_FLAGS] & at.FLAGS.cursor) !== 0 && Math.floor(seconds / CURSOR_BLINK_SECONDS) % 2 === 0;

/** @param isTicking The tick draws the cursor, so a program that has taken the interrupt over has none. */
export function drawPicture(
  { memory, showsBitmap }: OricBus,
  cursorAddress: number,
  isTicking: boolean,
  seconds: number,
): Picture {
  const pixels = new Uint8Array(WIDTH * HEIGHT);
  const letters = new Array<string>(COLUMNS * ROWS).fill('');
  const inks = new Uint8Array(letters.length);
  const papers = new Uint8Array(letters.length);
  const cursor = {
    column: (cursorAddress - at.TEXT_SCREEN) % COLUMNS,
    row: Math.floor((cursorAddress - at.TEXT_SCREEN) / COLUMNS),
    isShown: isTicking && (memory[at.SCREEN_FLAGS] & at.FLAGS.cursor) !== 0,
  };
  const cursorCell = isTicking && isCursorLit(memory, seconds) ? cursorAddress - at.TEXT_SCREEN : -1;
  const flashIsDark = Math.floor(seconds / FLASH_SECONDS) % 2 === 1;
  let isHires = modeAfterFrame(memory, showsBitmap);

  for (let y = 0; y < HEIGHT; y++) {
    let [ink, paper, style] = [WHITE, BLACK, 0];
    for (let column = 0; column < COLUMNS; column++) {
      const cell = (y >> 3) * COLUMNS + column;
      const isBitmap = isHires && y < BITMAP_LINES;
      const byte = isBitmap
        ? memory[at.BITMAP + y * COLUMNS + column]
        : memory[at.TEXT_SCREEN + cell] ^ (cell === cursorCell ? INVERSE : 0);
      const code = byte & 0x7f;
      const font = (isHires ? at.HIRES_FONT : at.TEXT_FONT) + (style & ALTERNATE_FONT ? at.ALTERNATE_FONT_OFFSET : 0);
      const glyph = at.glyphAddress(font, code);
      const isDark = flashIsDark && (style & FLASHING) !== 0;

      let dots = 0;
      if (code < STYLES) ink = code;
      else if (code < PAPERS) style = code & 7;
      else if (code < MODES) paper = code & 7;
      else if (code < FIRST_GLYPH) isHires = (code & BITMAP_MODE) !== 0;
      else if (!isDark) dots = isBitmap ? code : memory[glyph + ((style & DOUBLE_HEIGHT ? y >> 1 : y) & 7)];

      const flip = byte & INVERSE ? WHITE : 0;
      const left = y * WIDTH + column * CELL_WIDTH;
      for (let dot = 0; dot < CELL_WIDTH; dot++) pixels[left + dot] = (dots & (32 >> dot) ? ink : paper) ^ flip;

      if (isBitmap || (y & 7) !== 0) continue;
      inks[cell] = ink ^ flip;
      papers[cell] = paper ^ flip;
      if (code < FIRST_GLYPH || isDark) letters[cell] = ' ';
      else if (!(style & DOUBLE_HEIGHT) && hasItsOwnShape(memory, glyph, code)) letters[cell] = letterOf(code);
    }
  }
  const text = { columns: COLUMNS, rows: ROWS, letters, ink: inks, paper: papers, cursor };
  return { width: WIDTH, height: HEIGHT, pixels, palette: PALETTE, aspect: WIDTH / HEIGHT, text };
}

export function rowText(memory: Uint8Array, address: number): string {
  const cells = memory.subarray(address, address + COLUMNS);
  return String.fromCharCode(...cells.map((byte) => Math.max(byte & 0x7f, FIRST_GLYPH))).trimEnd();
}
