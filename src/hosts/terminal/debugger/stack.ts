import type { Size } from '../picture/cells.ts';
import { fitted, ScrollingPane, type Pane, type Row } from './pane.ts';

/** The open loops and calls, the innermost first. */
export class StackPane extends ScrollingPane implements Pane {
  readonly key = 'K';
  readonly title = 'Stack';

  rows({ columns, rows }: Size): Row[] {
    const entries = this.inspector.stack();
    if (entries.length === 0) return [[[' No loop or call is open.', 'quiet']]];
    return this.scroll.visible(entries.length, rows).map((index, row): Row => {
      const below = entries.length - index - 1;
      const more = row === rows - 1 && below > 0 ? ` +${below} more` : '';
      return [
        [fitted(` ${entries[index]}`, columns - more.length), 'plain'],
        [more, 'quiet'],
      ];
    });
  }
}
