import { printable } from '#base/charset.ts';
import type { Session } from '#session/session.ts';
import { tallyOutput } from '../rewind/tally.ts';

const KEPT_ROWS = 5000;

/** The rows of text that have gone off the top of a machine's screen. */
export class Scrollback {
  private readonly rows: string[] = [];
  /** The rows above this one, such as the Oric's status line, do not scroll. */
  private firstRow = 0;

  constructor(private readonly session: Session) {
    const tally = tallyOutput(session, (count) => this.rows.splice(-count));
    session.watchScrolling((row, text) => {
      tally(1);
      this.firstRow = row;
      if (this.rows.push(text) === 2 * KEPT_ROWS) this.rows.splice(0, KEPT_ROWS);
    });
  }

  get isEmpty(): boolean {
    return this.rows.length === 0;
  }

  /** They, and then what is still on the screen. */
  get lines(): string[] {
    const lines = [...this.rows, ...this.session.screenText().slice(this.firstRow)].map(printable);
    return lines.slice(0, lines.findLastIndex((line) => line !== '') + 1);
  }
}
