/** The bottom row of the window, and the notice that it shows for a while. */
import { printable } from '#base/charset.ts';
import { render } from './ui/render.ts';
import { StatusBar, type Status } from './ui/status-bar.tsx';

const NOTICE_MILLISECONDS = 4000;

export class StatusLine {
  private mentioned = { text: '', until: -Infinity };
  private last = { content: '', line: '' };

  get notice(): string | undefined {
    return performance.now() < this.mentioned.until ? this.mentioned.text : undefined;
  }

  mention(text: string): void {
    this.mentioned = { text: printable(text), until: performance.now() + NOTICE_MILLISECONDS };
  }

  /** Ink takes milliseconds over the bar, so it is asked only when the bar changes. */
  render(status: Status, columns: number): string {
    const content = JSON.stringify([status, columns]);
    if (content !== this.last.content) {
      this.last = { content, line: render(<StatusBar {...status} columns={columns} />, columns)[0] };
    }
    return this.last.line;
  }
}
