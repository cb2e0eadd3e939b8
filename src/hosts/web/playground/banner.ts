/** A message across the page, which stays until it is closed or the next action. */
import { upperFirst } from 'es-toolkit';
import { DiskError } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import { button, element } from '../dom.ts';
import { forPage } from './wording.ts';

export class Banner {
  private readonly message = element('p', { role: 'alert' });
  readonly element = element(
    'div',
    { class: 'banner' },
    this.message,
    button('close', 'Close', () => this.say()),
  );

  say(...parts: (Node | string)[]): void {
    this.element.classList.remove('fault');
    this.message.replaceChildren(...parts);
  }

  /** Closes any panel, which would hide the message. */
  complain(message: string, ...more: Node[]): void {
    for (const panel of document.querySelectorAll('dialog')) panel.close();
    this.say(/^\S*\./.test(message) ? forPage(message) : upperFirst(forPage(message)), ...more);
    this.element.classList.add('fault');
  }

  /** Carries out what the user asked for, or says why it cannot be done. */
  attempt(act: () => void | Promise<void>): void {
    this.say();
    new Promise((resolve) => resolve(act())).catch((problem: unknown) => {
      if (!(problem instanceof InputError || problem instanceof DiskError)) throw problem;
      this.complain(problem.message);
    });
  }
}
