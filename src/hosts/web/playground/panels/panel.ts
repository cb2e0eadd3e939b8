/** What the Programs and Disk panels share. */
import { button, element } from '#hosts/web/dom.ts';

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export abstract class Panel {
  readonly element: HTMLDialogElement;
  private readonly body = element('div', { class: 'body' });

  constructor(title: string) {
    const close = button('close', 'Close', () => this.element.close());
    const header = element('header', {}, element('h2', {}, title), close);
    this.element = element('dialog', { class: 'panel', 'aria-label': title }, header, this.body);
    this.element.addEventListener('click', ({ target }) => target === this.element && this.element.close());
    this.element.addEventListener('keydown', (event) => this.moveFocus(event));
  }

  protected abstract contents(): Node[];

  show(): void {
    this.element.showModal();
    this.body.replaceChildren(...this.contents());
    (this.body.querySelector<HTMLElement>('[aria-current], .choice') ?? this.buttons.at(0))?.focus();
  }

  /** Leaves the focus where it was, and does not disturb a name that is being typed. */
  update(): void {
    if (!this.element.open || this.body.querySelector('input')) return;
    const contents = element('div', {}, ...this.contents());
    if (contents.innerHTML === this.body.innerHTML) return;
    const focused = this.buttons.findIndex((each) => each === document.activeElement);
    this.body.replaceChildren(...contents.childNodes);
    if (!document.querySelector('dialog :focus'))
      (this.buttons.at(Math.max(0, focused)) ?? this.buttons.at(0))?.focus();
  }

  private get buttons(): HTMLButtonElement[] {
    return [...this.body.querySelectorAll('button')];
  }

  /** Arrow keys only move among the choices. Enter takes one. */
  private moveFocus(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const { buttons } = this;
    const place = buttons.indexOf(event.target);
    const ahead = step > 0 ? buttons.slice(place + 1) : buttons.slice(0, Math.max(0, place)).reverse();
    const isVertical = /Up|Down/.test(event.key);
    (ahead.find((each) => !isVertical || each.matches('.choice')) ?? ahead.at(0))?.focus();
  }
}

/** A row of a list: what it is, and then what can be done with it. */
export function row(name: string, subject: HTMLElement, ...actions: HTMLButtonElement[]): HTMLElement {
  for (const action of actions) action.ariaLabel = `${action.textContent} ${name}`;
  return element('li', {}, subject, element('div', { class: 'tools' }, ...actions));
}
