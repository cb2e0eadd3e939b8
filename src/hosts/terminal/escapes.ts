/** The control sequences that typein sends. */

export const CSI = '\x1b[';
export const END_OF_STRING = '\x1b\\';

export const PLAIN = `${CSI}0m`;
export const CLEAR = `${CSI}2J`;
export const SHOW_CURSOR = `${CSI}?25h`;
export const HIDE_CURSOR = `${CSI}?25l`;
export const KEEP_CURSOR = '\x1b7';
export const RESTORE_CURSOR = '\x1b8';

/** The alternate screen, with pastes marked and no wrapping at the right edge. */
export const TAKE_OVER = `${CSI}?1049h${CSI}?2004h${CSI}?7l${HIDE_CURSOR}`;
export const HAND_BACK = `${PLAIN}${CSI}?7h${CSI}?2004l${CSI}?1049l${SHOW_CURSOR}`;

/** Counts from 0. */
export function moveTo(column: number, row: number): string {
  return `${CSI}${row + 1};${column + 1}H`;
}

export function channelsOf(colour: number): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

/** A terminal that knows how shows all of it at once. */
export function atOnce(output: string): string {
  return `${CSI}?2026h${output}${CSI}?2026l`;
}
