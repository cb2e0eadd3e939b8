/** Puts the panel at the right of the window. Ink is asked only for the lines that have changed. */
import { KEEP_CURSOR, moveTo, RESTORE_CURSOR } from '../escapes.ts';
import { render } from '../ui/render.ts';
import { Lines, type PanelLine } from './panel.tsx';

export class PanelPainter {
  private shown: string[] = [];

  forget(): void {
    this.shown = [];
  }

  changesFor(lines: readonly PanelLine[], left: number, columns: number): string {
    const contents = lines.map((line) => JSON.stringify(line));
    const changed = [...contents.keys()].filter((row) => contents[row] !== this.shown[row]);
    this.shown = contents;
    if (changed.length === 0) return '';
    const rendered = render(<Lines lines={changed.map((row) => lines[row])} columns={columns} />, columns);
    return KEEP_CURSOR + changed.map((row, index) => moveTo(left, row) + rendered[index]).join('') + RESTORE_CURSOR;
  }
}
