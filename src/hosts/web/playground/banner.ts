/** A message under the editor, which stays until it is closed or the next action. */
import { DiskError } from '../../../core/disk.ts';
import { InputError } from '../../../core/errors.ts';
import { button, element } from '../dom.ts';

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

  complain(message: string): void {
    this.say(message);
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
