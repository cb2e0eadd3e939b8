/**
 * The text functions of the video BIOS (10h). Rows and columns count from 0. Left out: a cursor for each page, and the
 * attribute bit that XORs a letter onto a graphics screen.
 */
import type { Area } from '../basic/graphics/canvas.ts';
import { readBytes } from '../hardware/bus.ts';
import { shapeCursor } from '../hardware/crtc.ts';
import { GLYPH_WIDTH } from '../hardware/font.ts';
import { valuesOf } from '../hardware/modes.ts';
import { SPACE, type Page } from '../hardware/page.ts';
import type { Pc } from '../hardware/pc.ts';
import { CONTROLS, COSTS, type BiosCursor } from '../hardware/text-screen.ts';
import { give, type Functions, type Named, type Parts, type Service } from './service.ts';

const BACKSPACE = 8;
/** The lines of the usual underline, and the bit that hides a cursor. */
const [UNDERLINE, HIDDEN] = [{ first: 6, last: 7 }, 0x20];

export const pageNumbered = ({ video }: Pc, number: number): Page => video.page(number % video.pagesIn(video.mode));

/** With no attribute, a text cell keeps its own. A cell that is off the page is lost. */
function put(page: Page, { row, column }: BiosCursor, code: number, attribute: number | undefined): void {
  const { mode, cells } = page;
  if (row >= mode.rows || column >= mode.columns) return;
  const colour = attribute ?? cells[page.cellAt(row, column) + 1];
  page.put(row, column, code, page.isText ? colour : colour % valuesOf(mode));
}

/** Moves a rectangle's rows up by so many, or down if that is negative, and fills those that are left empty. */
function scroll({ clock, video }: Pc, window: Area, by: number, attribute: number): void {
  const page = video.visible;
  const { width, cells, dots, isText } = page;
  const { glyphHeight, rows, columns } = page.mode;
  const [bottom, end] = [Math.min(window.bottom, rows - 1), Math.min(window.right + 1, columns)];
  const { top, left } = window;
  for (let count = 0; count <= bottom - top && left < end; count++) {
    const row = by > 0 ? top + count : bottom - count;
    const isFilled = by === 0 || row + by < top || row + by > bottom;
    if (isFilled) for (let column = left; column < end; column++) page.put(row, column, isText ? SPACE : 0, attribute);
    else cells.copyWithin(page.cellAt(row, left), page.cellAt(row + by, left), page.cellAt(row + by, end));
    for (let line = row * glyphHeight; !isText && line < (row + 1) * glyphHeight; line++) {
      const [first, last] = [line * width + left * GLYPH_WIDTH, line * width + end * GLYPH_WIDTH];
      const shift = by * glyphHeight * width;
      if (isFilled) dots.fill(attribute % valuesOf(page.mode), first, last);
      else dots.copyWithin(first, first + shift, last + shift);
    }
    clock.cycles += isText ? COSTS.textRow : COSTS.graphicsRow;
  }
}

function scrolling(direction: number): Service {
  return ({ al, bh, ch, cl, dh, dl }, { machine }) =>
    scroll(machine, { top: ch, left: cl, bottom: dh, right: dl }, direction * al, bh);
}

/** Writes at the BIOS's cursor and moves it on. It obeys only the bell, backspace, line feed and carriage return. */
export function teletype(pc: Pc, code: number, attribute?: number): void {
  const page = pc.video.visible;
  const { rows, columns, foreground } = page.mode;
  let { row, column } = pc.text.biosCursor;
  if (code === CONTROLS.bell) pc.text.onBell?.();
  else if (code === BACKSPACE) column = Math.max(0, column - 1);
  else if (code === CONTROLS.lineFeed) row++;
  else if (code === CONTROLS.carriageReturn) column = 0;
  else put(page, { row, column: column++ }, code, attribute ?? (page.isText ? undefined : foreground));
  if (column >= columns) [row, column] = [row + 1, 0];
  if (row >= rows) {
    const blank = page.isText ? page.cells[page.cellAt(rows - 1, column) + 1] : 0;
    scroll(pc, { top: 0, left: 0, bottom: rows, right: columns }, 1, blank);
  }
  pc.text.biosCursor = { row: Math.min(row, rows - 1), column };
  pc.clock.cycles += COSTS.textCharacter;
}

function repeat({ al, bh, bl, cx }: Named, { machine }: Parts, setsAttribute: boolean): void {
  const page = pageNumbered(machine, bh);
  const { columns, rows } = page.mode;
  const { row, column } = machine.text.biosCursor;
  const first = row * columns + column;
  const attribute = setsAttribute || !page.isText ? bl : undefined;
  for (let cell = first; cell < Math.min(first + cx, rows * columns); cell++) {
    put(page, { row: Math.floor(cell / columns), column: cell % columns }, al, attribute);
    machine.clock.cycles += page.isText ? COSTS.textRow / columns : COSTS.graphicsCharacter;
  }
}

/** AL's first bit leaves the cursor at the end, and its second says that each letter has an attribute after it. */
const writeString: Service = ({ al, bl, cx, dh, dl, es, bp }, { machine }) => {
  const before = machine.text.biosCursor;
  const step = al & 2 ? 2 : 1;
  const bytes = readBytes(machine.bus, es, bp, cx * step);
  machine.text.biosCursor = { row: dh, column: dl };
  for (let at = 0; at < bytes.length; at += step) teletype(machine, bytes[at], step === 2 ? bytes[at + 1] : bl);
  if ((al & 1) === 0) machine.text.biosCursor = before;
};

export const TEXT: Functions = {
  0x01: ({ ch, cl }, { machine }) => shapeCursor(machine.text, ch, cl),
  0x02: ({ dh, dl }, { machine }) => void (machine.text.biosCursor = { row: dh, column: dl }),
  0x03(registers, { machine }) {
    const { row, column } = machine.text.biosCursor;
    const { isCursorOn, cursorShape } = machine.text;
    const { first, last } = cursorShape ?? UNDERLINE;
    give(registers, { dh: row, dl: column, ch: first | (isCursorOn ? 0 : HIDDEN), cl: last });
  },
  0x06: scrolling(1),
  0x07: scrolling(-1),
  0x08(registers, { machine }) {
    const page = pageNumbered(machine, registers.bh);
    const { row, column } = machine.text.biosCursor;
    const cell = page.cellAt(row, column);
    if (page.isText) give(registers, { al: page.cells[cell], ah: page.cells[cell + 1] });
    else registers.ax = page.recogniseAt(row, column);
  },
  0x09: (registers, parts) => repeat(registers, parts, true),
  0x0a: (registers, parts) => repeat(registers, parts, false),
  0x0e({ al, bl }, { machine, console }) {
    teletype(machine, al, machine.video.visible.isText ? undefined : bl);
    console.noteShown(String.fromCharCode(al));
  },
  0x13: writeString,
};
