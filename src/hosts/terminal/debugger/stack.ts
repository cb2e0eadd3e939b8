import type { Inspector } from '../../../core/inspector.ts';
import type { Key } from '../../../machines/keyboard.ts';
import type { Size } from '../picture/cells.ts';
import { fitted, Scroll, type Pane, type Row } from './pane.ts';

/** The open loops and calls, the innermost first. */
export class StackPane implements Pane {
  readonly key = 'K';
  readonly title = 'Stack';
  private readonly scroll = new Scroll();

  constructor(private readonly inspector: Inspector) {}

  press(key: Key): void {
    this.scroll.press(key);
  }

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
