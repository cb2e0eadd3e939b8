/** One session in the terminal, from its first frame until it ends or the user leaves it. */
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../core/errors.ts';
import { BREAK_KEY } from '../../machines/keyboard.ts';
import { printable } from '../../session/printable.ts';
import type { Session } from '../../session/session.ts';
import { Feed } from '../feed.ts';
import { Pacer } from '../pacer.ts';
import { ask, askForKey } from './choose.ts';
import { Workbench } from './debugger/workbench.ts';
import { Display } from './display.ts';
import { page } from './pager.tsx';
import { pauseMenu, speedName } from './pause-menu.tsx';
import type { Exit, Film, Playable, Preferences } from './playable.ts';
import { Scrollback } from './scrollback.ts';
import { Speaker } from './sound/speaker.ts';
import type { Terminal, TerminalEvent } from './terminal.ts';
import { Typist } from './typist.ts';
import { render } from './ui/render.ts';
import { StatusBar, type Status } from './ui/status-bar.tsx';
import { MENU_KEY, type Hint } from './ui/theme.ts';
import { waitingStatus } from './watching.tsx';

const NOTICE_MILLISECONDS = 4000;
/** Keys that were meant for a game must not answer the question that follows it. */
const LAST_KEYS_MILLISECONDS = 600;
/** A program may end on an explosion or a tune, which the real machine played on. */
const RINGING_SECONDS = 1.5;
const CONTROLS: Hint[] = [[MENU_KEY, 'menu/quit']];
const PROMPT_HINTS: Hint[] = [
  ['LIST', 'show'],
  ['RUN', 'start'],
  ['NEW', 'erase'],
];
const PROGRAM_HINTS: Hint[] = [[BREAK_KEY, 'stop']];

export class Player {
  readonly session: Session;
  readonly display: Display;
  readonly typist: Typist;
  readonly scrollback: Scrollback;
  /** A recording that was started from the menu. */
  film: Film | undefined;
  private readonly feed: Feed;
  private readonly speaker: Speaker;
  private readonly pacer: Pacer;
  private workbench: Workbench | undefined;
  private notice = { text: '', until: -Infinity };
  /** Ink takes milliseconds over the bar, so it is asked only when the bar changes. */
  private bar = { content: '', line: '' };

  constructor(
    readonly terminal: Terminal,
    readonly playable: Playable,
    readonly preferences: Preferences,
  ) {
    this.session = playable.open((text) => this.tell(text), preferences.dialect);
    // At any other speed, sound could not keep step with the picture.
    this.speaker = new Speaker(() => !preferences.isMuted && preferences.speed === 1);
    this.feed = new Feed(this.session, [...playable.recordersFor(this.session), this.speaker], ({ message }) =>
      this.tell(message),
    );
    this.scrollback = new Scrollback(this.session);
    this.display = new Display(terminal, this.session);
    this.pacer = new Pacer(this.session, playable.hasTimeLimit, this.feed);
    this.typist = new Typist(this.session);
    if (preferences.isDebugging) this.toggleDebugger();
  }

  async play(): Promise<Exit> {
    const { terminal, session, pacer, typist } = this;
    while (!terminal.isClosed) {
      for (let event = terminal.take(); event; event = terminal.take()) {
        const exit = await this.handle(event);
        if (exit) return exit;
      }
      typist.deliver();
      if (this.workbench?.isPaused) pacer.resume();
      else pacer.catchUp(this.preferences.speed, () => typist.isPasting);
      if (session.isOver) this.speaker.add(this.feed.soundAfter(RINGING_SECONDS));
      if (session.isOver || !terminal.isBehind) this.draw(this.status(), session.outcome.kind === 'waiting');
      if (this.playable.watched?.saved.aborted) return 'restart';
      if (session.isOver && !this.workbench && !this.playable.watched) return 'ended';
      if (session.isOver) session.close();
      await terminal.wait(pacer.millisecondsToNextFrame);
    }
    return 'quit';
  }

  close(): void {
    this.session.close();
    this.feed.finish();
  }

  /** Shows a notice in the status bar for a while. */
  tell(text: string): void {
    this.notice = { text: printable(text), until: performance.now() + NOTICE_MILLISECONDS };
  }

  /** Draws the picture for a menu to stand on. */
  drawBehind(controls: readonly Hint[]): void {
    this.draw({ label: this.label, controls }, false);
  }

  pageBack(): Promise<void> {
    return page(this.terminal, 'Scrolled off', this.scrollback.lines, 1 - this.terminal.size.rows);
  }

  saveScreenshot(): void {
    this.withFile(() => this.tell(`saved ${this.playable.saveScreenshot(this.session)}`));
  }

  toggleDebugger(): void {
    const { terminal, session, preferences, display } = this;
    this.workbench?.close();
    const inspector = this.workbench ? undefined : session.computer.inspect?.();
    this.workbench =
      inspector && new Workbench(terminal, session, inspector, preferences.breakpoints, () => this.toggleDebugger());
    preferences.isDebugging = inspector !== undefined;
    display.side = this.workbench;
    display.forget();
  }

  toggleFilm(): void {
    const { film } = this;
    this.film = undefined;
    this.withFile(() => {
      if (film) this.tell(`saved ${film.name}`);
      if (film) return this.feed.stop(film.recorder);
      this.film = this.playable.startFilm(this.session);
      this.feed.start(this.film.recorder);
    });
  }

  /** Asks first if that would lose a program. Ctrl+C is no answer, since it may have been held down. */
  async mayLeave(): Promise<boolean> {
    const { terminal } = this;
    if (!this.session.computer.hasUnsavedProgram) return true;
    const controls: Hint[] = [
      ['Y', 'lose it'],
      ['N', 'go back'],
    ];
    this.display.forget();
    for (;;) {
      const key = await askForKey(terminal, () =>
        this.draw({ label: this.label, notice: 'The program is not saved', controls }, false),
      );
      if (key === 'Y' || terminal.isClosed) return true;
      if (key === 'N' || key === 'Esc') return false;
    }
  }

  /** Asks in the status bar, so that the last picture stays whole. */
  async askWhatNext(): Promise<Exit> {
    const { terminal, session } = this;
    await setTimeout(LAST_KEYS_MILLISECONDS);
    while (terminal.take());
    const notice = session.outcome.kind === 'failed' ? printable(session.outcome.failure.message) : 'Game over';
    const controls: Hint[] = [
      ['Enter', 'play again'],
      ['Esc', 'back'],
      ['Q', 'quit'],
    ];
    return ask<Exit>(terminal, { Enter: 'restart', Esc: 'back', Q: 'quit', [BREAK_KEY]: 'quit' }, () =>
      this.draw({ label: this.label, notice, controls }, false),
    );
  }

  private async handle(event: TerminalEvent): Promise<Exit | undefined> {
    if (event.kind === 'resize') return undefined;
    if (event.kind === 'paste') this.typist.paste(event.text);
    else if (event.kind === 'release') this.typist.release(event.key);
    else if (event.key === MENU_KEY) return this.paused(() => pauseMenu(this));
    else if (this.workbench?.takes(event.key)) return undefined;
    else if (event.key === 'PgUp' && this.canPageBack) await this.paused(() => this.pageBack());
    else if (event.key !== BREAK_KEY && event.isHeld) this.typist.hold(event.key);
    else if (event.key !== BREAK_KEY) this.typist.press(event.key);
    else if (!this.session.dialect.language || this.session.isOver) return 'ended';
    else if (this.typist.isAboutToQuit) return (await this.paused(() => this.mayLeave())) ? 'quit' : undefined;
    else this.typist.pressBreak();
    return undefined;
  }

  /** The machine stands still while something else has the window. */
  private async paused<Result>(act: () => Promise<Result>): Promise<Result> {
    this.typist.releaseAll();
    this.display.cover(true);
    const result = await act();
    this.display.cover(false);
    this.pacer.resume();
    return result;
  }

  private withFile(act: () => void): void {
    try {
      act();
    } catch (problem) {
      if (!(problem instanceof InputError)) throw problem;
      this.tell(problem.message);
    }
  }

  private get canPageBack(): boolean {
    return this.session.computer.isAtPrompt && !this.scrollback.isEmpty;
  }

  private get label(): string {
    const { speed, isMuted } = this.preferences;
    const parts = [this.session.dialect.title, speedName(speed), isMuted && 'muted', this.film && 'recording'];
    return parts.filter(Boolean).join(' · ');
  }

  private status(): Status {
    const { label, notice } = this;
    if (this.typist.isAboutToQuit) return { label, notice: `${BREAK_KEY} again quits`, controls: CONTROLS };
    if (performance.now() < notice.until) return { label, notice: notice.text, controls: CONTROLS };
    if (this.workbench) return { label, ...this.workbench.status };
    if (this.playable.watched && this.session.isOver) return { label, ...waitingStatus(this.session) };
    const hints = this.session.computer.isAtPrompt ? PROMPT_HINTS : (this.playable.game?.keys ?? PROGRAM_HINTS);
    return { label, hints, controls: CONTROLS };
  }

  private draw(status: Status, showsCursor: boolean): void {
    const { columns } = this.terminal.size;
    const content = JSON.stringify([status, columns]);
    if (content !== this.bar.content) {
      this.bar = { content, line: render(<StatusBar {...status} columns={columns} />, columns)[0] };
    }
    this.display.draw(this.bar.line, showsCursor);
  }
}
