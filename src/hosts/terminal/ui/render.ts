/**
 * Ink lays out and colours the menus, and the host places them. Left to write for itself, Ink would
 * erase the picture around them, and would draw nothing at all when CI is set.
 */
import { renderToString } from 'ink';
import type { ReactNode } from 'react';
import { COLOUR_DEPTH, recolour } from '../colours.ts';
import { HIDE_CURSOR, moveTo } from '../escapes.ts';
import type { Size } from '../picture/cells.ts';
import type { Terminal } from '../terminal.ts';

export function render(element: ReactNode, columns: number): string[] {
  return recolour(renderToString(element, { columns }), COLOUR_DEPTH).split('\n');
}

/** Gives what draws an element of this width in the middle of the window. */
export function centred(element: ReactNode, width: number, window: Size): string {
  const columns = Math.min(width, window.columns);
  const lines = render(element, columns).slice(0, window.rows);
  const [left, top] = [(window.columns - columns) >> 1, (window.rows - lines.length) >> 1];
  return lines.map((line, row) => moveTo(left, top + row) + line).join('');
}

/** Draws an element that fills the window, in place of any picture. */
export function showPage(terminal: Terminal, page: ReactNode): void {
  const erasure = terminal.replaceImage(undefined) ?? '';
  terminal.write(erasure + HIDE_CURSOR + centred(page, terminal.size.columns, terminal.size));
}
