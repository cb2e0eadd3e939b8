/** The line under the picture: the keys to use, or something that typein has to say. */
import type { Hint } from '#hosts/status.ts';
import { element } from '../dom.ts';

const NOTICE_MILLISECONDS = 6000;

export class StatusLine {
  private readonly hints = element('ul', { 'aria-label': 'Keys' });
  private readonly message = element('p', { role: 'status' });
  readonly element = element('footer', { class: 'status' }, this.message, this.hints);
  private shown: readonly Hint[] | undefined;
  private timer: number | undefined;

  showHints(hints: readonly Hint[]): void {
    if (hints === this.shown) return;
    this.shown = hints;
    this.hints.replaceChildren(...hints.map(([keys, action]) => element('li', {}, element('kbd', {}, keys), action)));
  }

  /** Stays until something else is said. */
  say(...parts: (Node | string)[]): void {
    clearTimeout(this.timer);
    this.message.replaceChildren(...parts);
  }

  mention(notice: string): void {
    this.say(notice);
    this.timer = window.setTimeout(() => this.say(), NOTICE_MILLISECONDS);
  }
}
