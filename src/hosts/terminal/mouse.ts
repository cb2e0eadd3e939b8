/** A terminal's mouse reports, in xterm's SGR form. They name a cell, and never a pixel. The wheel is left out. */
import type { MouseButton } from '#base/controls.ts';
import type { KeyAction } from '../key-queue.ts';
import { CSI } from './escapes.ts';
import type { Position } from './picture/cells.ts';

/** Clicks, drags and all motion, of which a terminal takes the last that it knows; and the SGR form. */
const MODES = [1000, 1002, 1003, 1006];
export const MOUSE_ON = MODES.map((mode) => `${CSI}?${mode}h`).join('');
export const MOUSE_OFF = MODES.map((mode) => `${CSI}?${mode}l`).join('');

/** A terminal that lacks the SGR form sends `CSI M` and three bytes, which are passed over. */
export const MOUSE_REPORT = /^\x1b\[(?:<(\d+);(\d+);(\d+)([Mm])|M.{3})/s;

export interface MouseMove extends Position {
  readonly kind: 'mouse';
}

const BUTTONS: Partial<Record<number, MouseButton>> = { 0: 'MouseLeft', 1: 'MouseMiddle', 2: 'MouseRight' };
/** The bits of a report's code that say which of Shift, Alt and Ctrl were down. */
const MODIFIER_BITS = 0b11100;

export function eventsOfReport([, code, column, row, final]: RegExpExecArray): (MouseMove | KeyAction)[] {
  if (code === undefined) return [];
  const move: MouseMove = { kind: 'mouse', column: Number(column) - 1, row: Number(row) - 1 };
  const key = BUTTONS[Number(code) & ~MODIFIER_BITS];
  return key ? [move, { kind: final === 'M' ? 'press' : 'release', key }] : [move];
}
