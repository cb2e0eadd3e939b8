/** One session in the terminal, from its first frame until it ends or the user leaves it. */
import { isSwitch } from '#base/controls.ts';
import { catchInputError } from '#base/errors.ts';
import { BREAK_KEY, type Key } from '#base/keyboard.ts';
import type { Session } from '#session/session.ts';
import { RINGING_SECONDS } from '../feed.ts';
import { REWIND_KEY } from '../key-queue.ts';
import { Pacer } from '../pacer.ts';
import { REWIND_HINT } from '../rewind/rewinder.ts';
import { hintsFor, type Hint } from '../status.ts';
import { BreakKey } from './break-key.ts';
import { DebuggerPanel } from './debugger/debugger-panel.ts';
import { playInBrowser } from './in-browser.tsx';
import { editProgram } from './own-editor.ts';
import { page } from './pager.tsx';
import { describeHidden, pauseMenu, speedName } from './pause-menu.tsx';
import type { Exit, Playable, Preferences, Recording } from './playable.ts';
import { mayLeave } from './questions.ts';
import { Renderer } from './renderer.ts';
import { rewind } from './rewinding.ts';
import { Scrollback } from './scrollback.ts';
import { Speaker } from './sound/speaker.ts';
import { StatusLine } from './status-line.tsx';
import type { Terminal, TerminalEvent } from './terminal.ts';
import type { Status } from './ui/status-bar.tsx';
import { BROWSER_HINT, MENU_CONTROLS, MENU_KEY, SCROLLING_KEYS } from './ui/theme.ts';
import { waitingStatus } from './watching.tsx';

export class Player {
  readonly session: Session;
  readonly renderer: Renderer;
  readonly scrollback: Scrollback;
  readonly pacer: Pacer;
  readonly statusLine = new StatusLine();
  /** A recording that was started from the menu. */
  recording: Recording | undefined;
  private readonly breakKey: BreakKey;
  private readonly speaker: Speaker;
  private debuggerPanel: DebuggerPanel | undefined;
  private wantsEditor = false;
  /** The last key was Ctrl+C. */
  private wasBroken = false;

  constructor(
    readonly terminal: Terminal,
    readonly playable: Playable,
    readonly preferences: Preferences,
  ) {
    const session = (this.session = this.open());
    // At any other speed, sound could not keep step with the picture.
    this.speaker = new Speaker(() => !preferences.isMuted && preferences.speed === 1 && !preferences.tab);
    this.pacer = new Pacer(session, playable.feedFor(session));
    this.pacer.feed.start(this.speaker);
    this.renderer = new Renderer(terminal, session);
    this.scrollback = new Scrollback(session);
    this.breakKey = new BreakKey(session);
    session.onEdit = () => (this.wantsEditor = true);
    if (preferences.isDebugging) this.toggleDebugger();
  }

  async play(): Promise<Exit> {
    const { terminal, session, playable } = this;
    while (!terminal.isClosed) {
      for (let event = terminal.take(); event; event = terminal.take()) {
        const exit = await this.handle(event);
        if (exit) return exit;
      }
      const exit = this.preferences.wantsBrowser ? await this.paused(() => playInBrowser(this)) : undefined;
      if (exit) return exit;
      this.advance();
      if (this.wantsEditor && !session.isOver) await this.paused(() => editProgram(this));
      this.wantsEditor = false;
      if (playable.watched?.saved.aborted) return 'restart';
      if (session.isOver && !this.debuggerPanel && !playable.watched) return 'ended';
      if (session.isOver) session.close();
      await terminal.wait(this.pacer.millisecondsToNextFrame);
    }
    return 'quit';
  }

  /** Whether a game has ended without being asked to, so that its player may well want another go. */
  get hasLost(): boolean {
    return this.playable.game?.canBeLost === true && this.session.outcome.kind === 'ended' && !this.wasBroken;
  }

  close(): void {
    this.terminal.takeMouse(false);
    this.session.close();
    // Whoever quits wants silence, though a recording still gets its closing sound.
    this.pacer.feed.stop(this.speaker);
    this.pacer.feed.finish();
  }

  draw(status: Status, showsCursor: boolean): void {
    const line = this.statusLine.render({ label: this.label, ...status }, this.terminal.size.columns);
    // The bar gives way to the machine's text only while it shows the keys of ordinary play.
    this.renderer.draw(line, showsCursor, status.notice !== undefined || status.controls !== MENU_CONTROLS);
  }

  /** Draws the picture for a menu or a question to stand on. */
  drawStill(controls: readonly Hint[], notice?: string): void {
    this.draw({ notice, controls }, false);
  }

  pageBack(): Promise<void> {
    return page(this.terminal, 'Scrolled off', this.scrollback.lines, 1 - this.terminal.size.rows);
  }

  startRecording(): void {
    this.recording = this.playable.startRecording(this.session);
    if (this.recording) this.pacer.feed.start(this.recording.recorder);
  }

  endRecording({ name, recorder }: Recording): void {
    this.recording = undefined;
    // A failure to finish the file takes this notice's place.
    this.statusLine.mention(`saved ${name}`);
    this.pacer.feed.stop(recorder);
  }

  toggleDebugger(): void {
    const { terminal, session, preferences, renderer } = this;
    this.debuggerPanel?.close();
    this.debuggerPanel = this.debuggerPanel
      ? undefined
      : new DebuggerPanel(terminal, session, preferences.probes, () => this.toggleDebugger());
    preferences.isDebugging = this.debuggerPanel !== undefined;
    renderer.side = this.debuggerPanel;
    renderer.forget();
  }

  /** If the program does not load with the options from the menu, it starts without them. */
  private open(): Session {
    const { playable, preferences } = this;
    const mention = (text: string): void => {
      this.statusLine.mention(text);
      preferences.tab?.mention(text);
    };
    const { dialect, options } = preferences;
    const session = options && catchInputError(() => playable.open(mention, dialect, options), mention);
    if (!session) preferences.options = undefined;
    return session ?? playable.open(mention, dialect);
  }

  /** One frame. A terminal that is still taking the last is not sent it. */
  private advance(): void {
    const { terminal, session, pacer } = this;
    if (this.debuggerPanel?.isPaused) pacer.resume();
    else pacer.catchUp(this.preferences.speed);
    terminal.takeMouse(session.wantsPointer);
    if (session.isOver) pacer.feed.ringOn(RINGING_SECONDS);
    if (session.isOver || !terminal.output.isBehind) this.draw(this.status, session.outcome.kind === 'waiting');
  }

  private async handle(event: TerminalEvent): Promise<Exit | undefined> {
    if (event.kind === 'resize') return undefined;
    if (event.kind === 'paste' && this.debuggerPanel?.takesText(event.text)) return undefined;
    if (event.kind === 'mouse') this.pacer.keys.add({ kind: 'point', dot: this.renderer.dotAt(event) });
    else if (!('key' in event) || event.kind === 'release' || isSwitch(event.key)) this.pacer.keys.add(event);
    else if (event.key === MENU_KEY) return this.paused(() => pauseMenu(this));
    else if (event.key === BREAK_KEY) return this.handleBreak();
    else if (event.key === REWIND_KEY) await rewind(this);
    else if (this.debuggerPanel?.takes(event.key)) return undefined;
    else if (event.key in SCROLLING_KEYS) this.scroll(event.key);
    else if (this.pagesBack(event.key)) await this.paused(() => this.pageBack());
    else {
      this.wasBroken = false;
      this.breakKey.endSeries();
      this.pacer.keys.add(event);
    }
    return undefined;
  }

  private async handleBreak(): Promise<Exit | undefined> {
    const { session, breakKey } = this;
    this.wasBroken = true;
    if (!session.dialect.language || session.isOver) return 'ended';
    if (breakKey.isAboutToQuit) {
      breakKey.endSeries();
      return (await this.paused(() => mayLeave(this))) ? 'quit' : undefined;
    }
    breakKey.notePress();
    this.pacer.keys.add({ kind: 'tap', key: BREAK_KEY });
    return undefined;
  }

  /** While no row is hidden, the key is the machine's Up or Down. */
  private scroll(key: Key): void {
    if (this.renderer.frame.hidden) this.renderer.scroll(SCROLLING_KEYS[key] ?? 'up');
    else this.pacer.keys.add({ kind: 'tap', key: key.replace('Shift+', '') });
  }

  private pagesBack(key: Key): boolean {
    return key === 'PgUp' && this.session.isAtPrompt && !this.scrollback.isEmpty;
  }

  /** The machine stands still while something else has the window, and the releases of keys. */
  async paused<Result>(act: () => Promise<Result>): Promise<Result> {
    this.pacer.keys.releaseAll();
    this.terminal.takeMouse(false);
    this.renderer.cover(true);
    const result = await act();
    this.renderer.cover(false);
    this.pacer.resume();
    return result;
  }

  private get label(): string {
    const { speed, isMuted } = this.preferences;
    const parts = [this.session.title, speedName(speed), isMuted && 'muted', this.recording && 'recording'];
    return parts.filter(Boolean).join(' · ');
  }

  private get status(): Status {
    const { session, playable } = this;
    const notice = this.breakKey.isAboutToQuit ? `${BREAK_KEY} again quits` : this.statusLine.notice;
    if (notice !== undefined) return { notice, controls: MENU_CONTROLS };
    if (this.debuggerPanel) return this.debuggerPanel.status;
    if (playable.watched && session.isOver) return waitingStatus(session);
    const { hidden, isTooFine } = this.renderer.frame;
    const hints = [...hintsFor(session, playable.game?.keys), ...(isTooFine ? [BROWSER_HINT] : []), REWIND_HINT];
    if (hidden) hints.unshift([hidden.isAnyAbove ? 'Shift+↑' : 'Shift+↓', describeHidden(hidden)]);
    return { hints, controls: MENU_CONTROLS };
  }
}
