/** The printer's paper: its last lines under the picture, and all of it in a dialog that saves or prints it. */
import type { Charset } from '#base/charset.ts';
import { PrinterText } from '#media/printer-text.ts';
import { button, download, element, openDialog } from '../dom.ts';
import { frameCaution } from './note.ts';

/** About a thousand pages, which a browser can still lay out. */
const MOST_CHARACTERS = 4_000_000;
const TAIL_CHARACTERS = 1000;
const FORM_FEED = '\f';

const pagesOf = (text: string): HTMLElement[] =>
  text.split(FORM_FEED).flatMap((page) => (page === '' ? [] : element('pre', {}, page)));

export class PrinterPane {
  private readonly tail = element('pre', { role: 'region', 'aria-label': "The printer's last lines" });
  readonly element = element(
    'div',
    { class: 'printer', hidden: '' },
    this.tail,
    button('printer', 'Printer', () => this.showPaper()),
  );
  private readonly filter = new PrinterText();
  private charset: Charset | undefined;
  private text = '';
  private end = '';

  constructor(private readonly notice: (message: string) => void) {}

  /** A new run prints on the same paper, but does not finish the last one's control code. */
  reset(): void {
    if (this.charset) this.write(this.filter.finish(), this.charset);
  }

  /** Gives the number of characters that it has put on the paper. */
  add(bytes: string, charset: Charset): number {
    const { length } = this.text;
    this.charset = charset;
    this.write(this.filter.add(bytes), charset);
    return this.text.length - length;
  }

  takeBack(characters: number): void {
    this.text = this.text.slice(0, Math.max(this.text.length - characters, 0));
    this.end = this.text.slice(-TAIL_CHARACTERS);
    this.element.hidden = this.text === '';
  }

  private write(bytes: string, charset: Charset): void {
    if (this.text.length >= MOST_CHARACTERS) return;
    const text = bytes.replace(/[^\t\n\f]+/g, (run) => charset.toUnicode(run));
    this.text += text;
    this.end = (this.end + text).slice(-TAIL_CHARACTERS);
    if (this.text.length >= MOST_CHARACTERS) this.notice('the printer is out of paper: save its text, then clear it');
  }

  /** To be called once a frame. */
  show(): void {
    const tail = this.end.replaceAll(FORM_FEED, '\n').trimEnd();
    this.element.hidden &&= tail === '';
    if (tail !== this.tail.textContent) this.tail.textContent = tail;
  }

  private showPaper(): void {
    this.reset();
    const save = (): void => download({ name: 'printer.txt', bytes: new TextEncoder().encode(this.text) });
    const clear = (): void => {
      this.takeBack(Infinity);
      dialog.close();
    };
    const buttons = [
      button('bin', 'Clear', clear),
      button('save', 'Save', save),
      button('printer', 'Print', () => this.print()),
    ];
    const dialog = openDialog(
      'Printer',
      element('div', { class: 'paper', tabindex: '0' }, ...pagesOf(this.text)),
      element('footer', {}, element('p', {}, frameCaution()), ...buttons),
    );
  }

  /** While there is a printout, the style sheet prints nothing else. */
  private print(): void {
    document.querySelector('.printout')?.remove();
    const printout = document.body.appendChild(element('div', { class: 'printout' }, ...pagesOf(this.text)));
    const { classList } = document.documentElement;
    const finish = (): void => {
      printout.remove();
      classList.remove('printing');
    };
    classList.add('printing');
    addEventListener('afterprint', finish, { once: true });
    print();
  }
}
