/** The user's terminal, borrowed for a while: its size, its keys, and the promise to give it back. */
import { BREAK_KEY } from '#base/keyboard.ts';
import type { KeyAction } from '../key-queue.ts';
import { Capabilities, LAST_QUESTION, SIZE_QUESTIONS } from './capabilities.ts';
import { CLEAR, HAND_BACK, TAKE_OVER } from './escapes.ts';
import { KeyDecoder, type Reply } from './key-decoder.ts';
import { KITTY_KEYS_OFF, KITTY_KEYS_ON } from './kitty-keys.ts';
import { MOUSE_OFF, MOUSE_ON, type MouseMove } from './mouse.ts';
import { NonBlockingOutput } from './non-blocking-output.ts';
import type { Size } from './picture/cells.ts';
import { KITTY_ERASE } from './picture/kitty.ts';
import type { DisplayKind, Image } from './picture/true-pixels.ts';
import { BREAK_SIGNAL, STOP_SIGNALS, stoppingWith } from './signals.ts';

export type TerminalEvent = KeyAction | MouseMove | { readonly kind: 'resize' };

/** The rest of an escape sequence comes sooner than this, even over a network. */
const SILENCE_MILLISECONDS = 50;
/** How long the first picture waits for the terminal's replies. Later ones are still used. */
const ASKING_MILLISECONDS = 300;
/** For so long after a question, leaving waits for its reply, so that the shell does not get that as typing. */
const REPLY_MILLISECONDS = 1000;

export class Terminal {
  readonly capabilities = new Capabilities();
  readonly output = new NonBlockingOutput(() => this.close());
  /** typein was told to stop, or the window has gone. */
  isClosed = false;
  /** How often the window has been resized or measured, which spoils what it shows. */
  resizes = 0;
  /** Written on the ordinary screen once the terminal has been given back. */
  exitText = '';
  private readonly decoder = new KeyDecoder();
  private readonly events: TerminalEvent[] = [];
  /** The real pixels that are on the screen. */
  private image: Image | undefined;
  private unansweredQuestions = 0;
  private askedAt = -Infinity;
  private isLeaving = false;
  /** Undefined until the mouse is first taken. */
  private hasMouse: boolean | undefined;
  private silence: NodeJS.Timeout | undefined;
  private wake = (): void => {};

  private constructor(readonly displayKind: DisplayKind) {}

  /** Lends the whole terminal to `use`, and restores it however that ends. */
  static async borrow<Result>(displayKind: DisplayKind, use: (terminal: Terminal) => Promise<Result>): Promise<Result> {
    const { stdin, stdout } = process;
    const terminal = new Terminal(displayKind);
    const close = (): void => terminal.close();
    const restore = (): void => {
      for (const [emitter, event, listener] of listeners) emitter.off(event, listener);
      clearTimeout(terminal.silence);
      stdout.write(terminal.undoing() + HAND_BACK + terminal.exitText);
      stdin.setRawMode(false).pause();
    };
    const listeners: (readonly [NodeJS.EventEmitter, string, (text: string) => void])[] = [
      [stdin, 'data', (text) => terminal.receive(text)],
      [stdin, 'end', close],
      [stdout, 'resize', () => terminal.resize()],
      [process, 'uncaughtExceptionMonitor', restore],
      [process, 'exit', restore],
      [process, BREAK_SIGNAL, () => terminal.add([{ kind: 'tap', key: BREAK_KEY }])],
      ...STOP_SIGNALS.map((signal) => [process, signal, stoppingWith(close)] as const),
    ];
    // These stay: after a hang-up, restoring fails too.
    for (const stream of [stdin, stdout, process.stderr]) stream.on('error', close);
    for (const [emitter, event, listener] of listeners) emitter.on(event, listener);
    try {
      stdin.setEncoding('utf8').setRawMode(true);
      // A terminal that prints a question instead of answering has it wiped off.
      terminal.write(TAKE_OVER + terminal.asking(terminal.capabilities.questions) + CLEAR);
      await terminal.answers(ASKING_MILLISECONDS);
      return await use(terminal);
    } finally {
      await terminal.leave();
      restore();
    }
  }

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: Math.max(process.stdout.rows || 24, 2) };
  }

  write(text: string): void {
    this.output.write(text);
  }

  /** While typein has the mouse, the user cannot select text with it. */
  takeMouse(isWanted: boolean): void {
    if (isWanted === (this.hasMouse ?? false)) return;
    this.hasMouse = isWanted;
    this.write(isWanted ? MOUSE_ON : MOUSE_OFF);
  }

  /** Gives what must be written first, for this image or none to take the place of the last. */
  replaceImage(image: Image | undefined): string | undefined {
    const last = this.image;
    this.image = image;
    if (!last || last.place === image?.place) return undefined;
    return last.isKitty ? KITTY_ERASE : CLEAR;
  }

  /** Lends the terminal, as it was found, to another program. */
  async lend<Result>(run: () => Result): Promise<Result> {
    await this.leave();
    this.write(HAND_BACK);
    await this.output.drained();
    process.stdin.setRawMode(false);
    try {
      return run();
    } finally {
      process.stdin.setRawMode(true);
      this.isLeaving = false;
      this.write(TAKE_OVER + this.asking(this.capabilities.questions) + CLEAR);
      this.redraw();
    }
  }

  /** The next event that has already happened. */
  take(): TerminalEvent | undefined {
    return this.events.shift();
  }

  /** Waits until there is an event to take, the terminal closes, or the time is up. */
  async wait(milliseconds?: number): Promise<void> {
    if (this.events.length === 0 && !this.isClosed) await this.sleep(milliseconds);
  }

  private async sleep(milliseconds?: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (milliseconds !== undefined) timer = setTimeout(resolve, Math.max(milliseconds, 0));
    });
    clearTimeout(timer);
  }

  private asking(questions: string): string {
    this.unansweredQuestions++;
    this.askedAt = performance.now();
    return questions + LAST_QUESTION;
  }

  /** How much longer a reply is expected for. */
  private get millisecondsToReply(): number {
    return this.unansweredQuestions > 0 ? this.askedAt + REPLY_MILLISECONDS - performance.now() : 0;
  }

  private async answers(milliseconds: number): Promise<void> {
    const until = performance.now() + milliseconds;
    while (this.unansweredQuestions > 0 && performance.now() < until) await this.sleep(until - performance.now());
  }

  private learn({ text }: Reply): void {
    if (!this.capabilities.learn(text)) return;
    this.unansweredQuestions--;
    if (this.capabilities.hasKittyKeys && !this.decoder.expectsReleases && !this.isLeaving) {
      this.decoder.expectsReleases = true;
      this.write(KITTY_KEYS_ON);
    }
    this.redraw();
  }

  /** Takes back what leaving the alternate screen does not. */
  private undoing(): string {
    const keys = this.decoder.expectsReleases ? KITTY_KEYS_OFF : '';
    const mouse = this.hasMouse ? MOUSE_OFF : '';
    this.decoder.expectsReleases = this.hasMouse = false;
    return keys + mouse + (this.replaceImage(undefined) ?? '');
  }

  /** The release of the key or button that quit may be on its way, and comes before the reply to one more question. */
  private async leave(): Promise<void> {
    this.isLeaving = true;
    const mayHaveMore = this.decoder.expectsReleases || this.hasMouse !== undefined;
    this.write(mayHaveMore ? this.asking(this.undoing()) : this.undoing());
    await this.output.drained();
    // Even an overdue reply may have come, and be waiting to be read.
    await this.answers(Math.max(this.millisecondsToReply, SILENCE_MILLISECONDS));
  }

  private receive(text: string): void {
    this.add(this.decoder.feed(text));
    clearTimeout(this.silence);
    const patience = this.millisecondsToReply > 0 ? ASKING_MILLISECONDS : SILENCE_MILLISECONDS;
    this.silence = setTimeout(() => this.add(this.decoder.silence()), patience);
  }

  private resize(): void {
    if (!this.isLeaving && (this.capabilities.hasSixel || this.capabilities.hasKittyImages))
      this.write(this.asking(SIZE_QUESTIONS));
    this.redraw();
  }

  private redraw(): void {
    this.resizes++;
    this.add([{ kind: 'resize' }]);
  }

  private add(events: readonly (TerminalEvent | Reply)[]): void {
    for (const event of events) {
      if (event.kind === 'reply') this.learn(event);
      else this.events.push(event);
    }
    if (events.length > 0) this.wake();
  }

  private close(): void {
    this.isClosed = true;
    this.wake();
  }
}
