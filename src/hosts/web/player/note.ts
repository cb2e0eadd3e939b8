/** A message under the picture, which stays until it is closed. */
import { button, element } from '../dom.ts';

export class Note {
  private readonly text = element('p', { role: 'alert' });
  private readonly close = button('close', 'Dismiss', () => this.say());
  readonly element = element('div', { class: 'note', hidden: '' });

  /** With no text, it goes away. */
  say(text: string = '', ...buttons: HTMLElement[]): void {
    this.element.hidden = text === '';
    this.element.replaceChildren(this.text, ...buttons, this.close);
    this.text.textContent = text;
  }
}

/** A page cannot ask whether its sandbox allows these, and is not told when one is refused. */
export function frameCaution(): string {
  const isSandboxed = origin === 'null' && top !== window;
  return isSandboxed ? ' If the site around this page forbids downloads or printing, open the page by itself.' : '';
}
