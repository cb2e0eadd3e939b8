/** What the monitor shows of the visible page, and which of its cells a terminal may show as real letters. */
import type { Picture, TextLayer } from '#base/machine.ts';
import { isLineDrawing } from './charset.ts';
import { GLYPH_WIDTH } from './font.ts';
import { MONITOR_ASPECT, type VideoMode } from './modes.ts';
import { cellsWithPointer, drawPointer } from './mouse-pointer.ts';
import type { Mouse } from './mouse.ts';
import { SPACE, UNPRINTED, type Page } from './page.ts';
import type { TextScreen } from './text-screen.ts';
import type { Video } from './video.ts';

interface Layer extends TextLayer {
  readonly letters: string[];
}

const BLINK_SECONDS = 16 / 60;
const CURSOR_BLINK_SECONDS = 8 / 60;
const BLINKING = 0x80;
const WIDE_COLUMNS = 80;
/** Programs count a cursor's lines in the CGA's cell, and the later adapters stretched such a cursor to theirs. */
const CGA_LINES = 8;
const UNDERLINE_LINES = 2;

/** Text is drawn four dots at a time. Four bits of a glyph index a word that has 255 in each lit dot's byte. */
const MASKS = new Uint32Array(
  Uint8Array.from({ length: 64 }, (_, index) => ((index >> 2) & (8 >> (index & 3)) ? 255 : 0)).buffer,
);
const FOUR_TIMES = 0x01010101;

const isSecondPhase = (seconds: number, phaseSeconds: number): boolean => Math.floor(seconds / phaseSeconds) % 2 === 1;

/** At 40 columns a terminal spaces its letters out, and boxes made of them would fall apart. */
function letterOf({ mode, codePage }: Page, code: number): string {
  return mode.columns < WIDE_COLUMNS && isLineDrawing(code) ? '' : codePage.letters[code];
}

function cornerOf({ mode, width }: Page, cell: number): number {
  return Math.floor(cell / mode.columns) * mode.glyphHeight * width + (cell % mode.columns) * GLYPH_WIDTH;
}

/** Whether a program has given a code a glyph of its own, which no real letter can stand for. */
function isRedefined({ font, visible: { codePage, mode } }: Video, code: number): boolean {
  const first = code * mode.glyphHeight;
  const usual = codePage.fontOf(mode.glyphHeight);
  return font?.subarray(first, first + mode.glyphHeight).some((bits, line) => bits !== usual[first + line]) ?? false;
}

function drawText(video: Video, cells: Uint8Array, layer: Layer, seconds: number): Uint8Array {
  const { visible: page, isBlinking } = video;
  const { width, mode } = page;
  const { glyphHeight } = mode;
  const font = video.font ?? page.codePage.fontOf(glyphHeight);
  const words = new Uint32Array((width * page.height) / 4);
  const hidden = isBlinking && isSecondPhase(seconds, BLINK_SECONDS) ? BLINKING : 0;
  for (let cell = 0; cell < layer.letters.length; cell++) {
    const attribute = cells[cell * 2 + 1];
    const code = attribute & hidden ? SPACE : cells[cell * 2];
    const ink = (layer.ink[cell] = attribute & 15) * FOUR_TIMES;
    const paper = (layer.paper[cell] = (attribute >> 4) & (isBlinking ? 7 : 15)) * FOUR_TIMES;
    layer.letters[cell] = video.font && isRedefined(video, code) ? '' : letterOf(page, code);
    for (let line = 0, word = cornerOf(page, cell) >> 2; line < glyphHeight; line++, word += width >> 2) {
      const bits = font[code * glyphHeight + line];
      words[word] = paper ^ ((ink ^ paper) & MASKS[bits >> 4]);
      words[word + 1] = paper ^ ((ink ^ paper) & MASKS[bits & 15]);
    }
  }
  return new Uint8Array(words.buffer);
}

/** Marks a cell whose dots still make its glyph, in one colour on another. */
function recogniseLetter(page: Page, layer: Layer, cell: number): void {
  const { dots, width, mode } = page;
  const font = page.codePage.fontOf(mode.glyphHeight);
  const code = page.cells[cell * 2];
  let ink = -1;
  let paper = -1;
  for (let line = 0, left = cornerOf(page, cell); line < mode.glyphHeight; line++, left += width) {
    const bits = font[code * mode.glyphHeight + line];
    for (let dot = 0; dot < GLYPH_WIDTH; dot++) {
      const colour = dots[left + dot];
      const isLit = (bits & (0x80 >> dot)) !== 0;
      if (isLit && ink < 0) ink = colour;
      if (!isLit && paper < 0) paper = colour;
      if (colour !== (isLit ? ink : paper)) return;
    }
  }
  if (ink === paper) return;
  layer.letters[cell] = letterOf(page, code);
  layer.ink[cell] = ink < 0 ? page.cells[cell * 2 + 1] : ink;
  layer.paper[cell] = Math.max(paper, 0);
}

function drawGraphics(page: Page, layer: Layer): Uint8Array {
  for (let cell = 0; cell < layer.letters.length; cell++) {
    if (page.cells[cell * 2] !== UNPRINTED) recogniseLetter(page, layer, cell);
  }
  return page.dots.slice();
}

/** Whether the cursor covers a line of its cell. A graphics mode has none of its own, and gets a block. */
function coversLine(text: TextScreen, { glyphHeight, family }: VideoMode, line: number): boolean {
  if (text.isEditing && text.isInserting) return line >= glyphHeight / 2;
  if (family !== 'text') return true;
  if (!text.cursorShape) return line >= glyphHeight - UNDERLINE_LINES;
  const { first, last } = text.cursorShape;
  const counted = Math.max(first, last) < CGA_LINES ? Math.floor((line * CGA_LINES) / glyphHeight) : line;
  // One that starts below its end is in two parts.
  return first <= last ? counted >= first && counted <= last : counted >= first || counted <= last;
}

/** The cursor blinks in text, and is steady in graphics. */
function drawCursor(page: Page, screen: TextScreen, layer: Layer, pixels: Uint8Array, seconds: number): void {
  const { mode, isText } = page;
  const cell = layer.cursor.row * mode.columns + layer.cursor.column;
  if (isText && isSecondPhase(seconds, CURSOR_BLINK_SECONDS)) return;
  for (let line = 0; line < mode.glyphHeight; line++) {
    if (!coversLine(screen, mode, line)) continue;
    const left = cornerOf(page, cell) + line * page.width;
    for (let at = left; at < left + GLYPH_WIDTH; at++)
      pixels[at] = isText ? layer.ink[cell] : pixels[at] ^ mode.foreground;
  }
}

export function drawPicture(video: Video, screen: TextScreen, mouse: Mouse, seconds: number): Picture {
  const page = video.visible;
  const palette = video.palette.colours;
  const { columns, rows } = page.mode;
  const isWanted = screen.isEditing || (screen.isCursorOn && page.isText);
  const { row, column } = screen.biosCursor;
  const isShown = isWanted && page === video.active && row < rows && column < columns;
  const cursor = { column: Math.min(column, columns - 1), row: Math.min(row, rows - 1), isShown };
  const count = columns * rows;
  const letters = new Array<string>(count).fill('');
  const text = { columns, rows, letters, ink: new Uint8Array(count), paper: new Uint8Array(count), cursor };
  const pointer = mouse.hidings === 0 ? mouse.dot : undefined;
  const cells = pointer && page.isText ? cellsWithPointer(page, pointer, mouse.textShape) : page.cells;
  const pixels = page.isText ? drawText(video, cells, text, seconds) : drawGraphics(page, text);
  if (pointer && !page.isText) drawPointer(pixels, page, pointer, mouse.graphicsShape);
  if (cursor.isShown) drawCursor(page, screen, text, pixels, seconds);
  return { width: page.width, height: page.height, pixels, palette, aspect: MONITOR_ASPECT, text };
}
