/** How PRINT lays its items out, whatever it prints on. */
import type { Bytes } from '#engine/program/line-store.ts';

export interface OutputDevice {
  /** Infinity if lines never wrap. */
  readonly width: number;
  /** How far a file counts its columns before it starts again. */
  readonly columns?: number;
  /** Of the next character, counting from 1. */
  readonly column: number;
  /** In QBasic: the screen's last character filled its row, which counts as reaching the next zone. */
  readonly isRowFull?: boolean;
  write(text: Bytes): void;
  newLine(): void;
  /** How WRITE and PRINT USING end a line on the screen: with no empty row after a full one. */
  endLine?(): void;
  /** Before WRITE ends its line: a record is filled out with spaces. */
  fillLine?(): void;
}

const ZONE_WIDTH = 14;
/** TAB and SPC go round at this width where lines never wrap. */
const WIDEST = 255;

/** The column was one byte. */
const columnOf = ({ column }: OutputDevice): number => ((column - 1) & 0xff) + 1;

/** An item that would not fit on the rest of the line starts a new one. */
export function printItem(device: OutputDevice, text: Bytes): void {
  if (device.isRowFull && text !== '') device.write('\r');
  else if (device.column > 1 && device.column - 1 + text.length > device.width) device.newLine();
  device.write(text);
}

export function endLine(device: OutputDevice): void {
  if (device.endLine) device.endLine();
  else device.newLine();
}

/** What a comma does. Only whole zones count. */
export function nextZone(device: OutputDevice, sparesEmptyLine: boolean = false): void {
  if (device.isRowFull) return device.write('\r');
  const spaces = ZONE_WIDTH - ((columnOf(device) - 1) % ZONE_WIDTH);
  const fits = device.column - 1 + spaces + ZONE_WIDTH <= device.width;
  if (fits || (device.width < ZONE_WIDTH && !sparesEmptyLine)) device.write(' '.repeat(spaces));
  else if (device.column > 1 || !sparesEmptyLine) device.newLine();
}

const periodOf = ({ width, columns = Infinity }: OutputDevice): number =>
  Math.min(width || Infinity, columns === Infinity ? WIDEST : columns);

export function tab(device: OutputDevice, wanted: number): void {
  const column = (Math.max(0, wanted - 1) % periodOf(device)) + 1;
  if (column < columnOf(device)) device.newLine();
  device.write(' '.repeat(Math.max(0, column - columnOf(device))));
}

export function space(device: OutputDevice, count: number): void {
  device.write(' '.repeat(Math.max(0, count) % periodOf(device)));
}
