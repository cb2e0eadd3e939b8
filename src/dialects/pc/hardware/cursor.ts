/** The cursor, as the monitor shows it. */
import type { VideoMode } from './modes.ts';
import type { TextScreen } from './text-screen.ts';

/** Programs count a cursor's lines in the CGA's cell, and the later adapters stretched such a cursor to theirs. */
const CGA_LINES = 8;
const UNDERLINE_LINES = 2;

/** Whether the cursor covers a line of its cell. A graphics mode has none of its own, and gets a block. */
export function coversLine(text: TextScreen, { glyphHeight, family }: VideoMode, line: number): boolean {
  if (text.isEditing && text.isInserting) return line >= glyphHeight / 2;
  if (family !== 'text') return true;
  if (!text.cursorShape) return line >= glyphHeight - UNDERLINE_LINES;
  const { first, last } = text.cursorShape;
  const counted = Math.max(first, last) < CGA_LINES ? Math.floor((line * CGA_LINES) / glyphHeight) : line;
  // One that starts below its end is in two parts.
  return first <= last ? counted >= first && counted <= last : counted >= first || counted <= last;
}
