/** One session at a time in a page: its keys, a slice of machine time and a picture, every frame. */
import { catchInputError } from '#base/errors.ts';
import { codePageOf } from '#dialects/index.ts';
import type { OptionValues } from '#engine/environment.ts';
import { Feed, RINGING_SECONDS } from '#hosts/feed.ts';
import type { KeyAction } from '#hosts/key-queue.ts';
import { Pacer } from '#hosts/pacer.ts';
import { tallyOutput } from '#hosts/rewind/tally.ts';
import { describeFailure, hintsFor, type Hint } from '#hosts/status.ts';
import type { ScriptEvent } from '#session/key-script.ts';
import type { Session } from '#session/session.ts';
import type { Settings } from '#session/settings.ts';
import type { Speed } from '../contents.ts';
import { button, element } from '../dom.ts';
import { Controls } from './controls.ts';
import { Gamepads } from './gamepads.ts';
import { KeyCapture } from './key-capture.ts';
import { Note } from './note.ts';
import { PointerCapture } from './pointer-capture.ts';
import { PrinterPane } from './printer-pane.ts';
import { RewindBar } from './rewind-bar.ts';
import { Screen } from './screen.ts';
import { Speaker } from './speaker.ts';
import { StatusLine } from './status-line.ts';
import { TouchKeys } from './touch-keys.ts';

/** Something that can be started, and started again. */
export interface Playable {
  readonly title: string;
  readonly hints?: readonly Hint[];
  /** Runs the program, where it would else open the prompt. */
  readonly runs: boolean;
  readonly keys?: readonly ScriptEvent[];
  /** Says nothing of what loading finds. */
  readonly isQuiet?: boolean;
  /** The options in `settings` are those that were chosen in the page. They overrule any others. */
  open(settings: Partial<Settings>): Session;
}

interface Run {
  readonly playable: Playable;
  readonly chosen: OptionValues;
  readonly pacer: Pacer;
}

type State = 'running' | 'paused' | 'rewinding' | 'over';

/** Of those of one run, the latest are shown. */
const MOST_NOTICES = 3;
/** A frame that is later than this was held up, as in a hidden tab. */
const LONGEST_FRAME_SECONDS = 0.25;

const isBehindDialog = (): boolean => document.querySelector('dialog:modal') !== null;

export class Player {
  readonly element = element('main', { class: 'player' });
  readonly screen = new Screen();
  private readonly speaker = new Speaker();
  readonly status = new StatusLine();
  private readonly note = new Note();
  private readonly printer = new PrinterPane((message) => this.notify(message));
  readonly notes = element('div', { class: 'notes' }, this.printer.element, this.note.element);
  private readonly keyboard: KeyCapture = new KeyCapture(
    (action) => this.receive(action),
    (isTyping) => this.touchKeys.showTyping(isTyping),
  );
  private readonly touchKeys = new TouchKeys(
    (action) => this.receive(action),
    () => this.keyboard.toggleTyping(),
  );
  private readonly pointer = new PointerCapture(this.screen.canvas, (action) => this.receive(action));
  private readonly gamepads = new Gamepads((action) => this.receive(action));
  private readonly rewindBar = new RewindBar(this);
  readonly controls: Controls;
  run: Run | undefined;
  state: State = 'over';
  private frame = 0;
  private notices: string[] = [];

  /** @param explain Shows the program's instructions, if it has any. */
  constructor(speed: Speed, explain?: () => void) {
    const { screen, status, keyboard, touchKeys } = this;
    this.controls = new Controls(this, this.speaker, speed, explain);
    status.element.append(this.controls.options);
    screen.element.append(keyboard.field);
    screen.element.addEventListener('click', () => {
      if (this.state === 'paused') this.togglePause();
      this.focus();
    });
    this.element.append(this.controls.element, screen.element, this.notes, status.element, touchKeys.element);
    this.rewindBar.attach();
    this.element.addEventListener('click', ({ target }) => {
      // The speed list needs the focus while it is open, and a message may be selected to be copied.
      const isSelecting = getSelection()?.type === 'Range' && !(target as Element).closest('button');
      if (!isSelecting && !(target as Element).closest('select')) this.focus();
    });
    // A closed dialog gives the focus back to the button that opened it, where Space would open it again.
    this.element.addEventListener('focusin', ({ relatedTarget }) => {
      if ((relatedTarget as Element | null)?.closest('dialog')) this.focus();
    });
  }

  get session(): Session | undefined {
    return this.run?.pacer.session;
  }

  /** @throws InputError when the file is not a program. What was playing then goes on. */
  play(playable: Playable, chosen: OptionValues = this.chosenFor(playable)): void {
    const { screen, status, keyboard, touchKeys } = this;
    let isLoaded = false;
    status.say();
    const session: Session = playable.open({
      options: chosen,
      isLive: true,
      rewinds: true,
      onPrint: (text) => screen.notePrinted(text),
      onPrinter: (bytes) => tally(this.printer.add(bytes, codePageOf(session.settings.options))),
      onNotice: (message) => {
        if (isLoaded) this.notify(message);
        else if (!playable.isQuiet) status.mention(message);
      },
    });
    const tally = tallyOutput(session, (characters) => this.printer.takeBack(characters));
    isLoaded = true;
    this.session?.close();
    this.printer.reset();
    this.notices = [];
    this.note.say();
    const add = (samples: Float32Array): void => this.speaker.play(samples, this.controls.speed);
    const feed = new Feed(session, [{ add }], (message) => status.mention(message));
    if (playable.runs) session.start();
    session.play(playable.keys ?? []);
    this.run = { playable, chosen, pacer: new Pacer(session, feed) };

    keyboard.layout = session.keyLayout;
    touchKeys.show(keyboard.layout);
    this.controls.showTitle(playable.title, session.title);
    this.controls.showOptions(session.dialect, chosen, (options) => this.restart(options));
    this.enter('running');
  }

  restart(chosen?: OptionValues): void {
    const { run, status } = this;
    if (run)
      catchInputError(
        () => this.play(run.playable, chosen),
        (message) => status.say(message),
      );
  }

  togglePause(): void {
    if (this.state === 'rewinding') this.rewindBar.press('Enter');
    else if (this.state !== 'over') this.enter(this.state === 'paused' ? 'running' : 'paused');
  }

  focus(): void {
    this.keyboard.focus();
  }

  /** Options that were chosen in the page last until another program is played. */
  private chosenFor({ title }: Playable): OptionValues {
    return this.run?.playable.title === title ? this.run.chosen : {};
  }

  private notify(message: string): void {
    const sentence = `${message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase())}.`;
    if (this.notices.includes(sentence)) return;
    this.notices = [...this.notices, sentence].slice(-MOST_NOTICES);
    this.note.say(this.notices.join('\n'));
  }

  private receive(action: KeyAction): void {
    if (this.rewindBar.takes(action)) return;
    if (this.state === 'running' || action.kind === 'release') this.run?.pacer.keys.add(action);
    else if (action.kind !== 'press' || action.key !== 'Enter') return;
    else if (this.state === 'over') this.restart();
    else this.togglePause();
  }

  enter(state: State): void {
    const { run } = this;
    this.state = this.element.dataset.state = state;
    this.keyboard.isListening = state === 'running' || state === 'rewinding';
    this.controls.showPaused(state === 'paused' || state === 'rewinding');
    this.pointer.want(false);
    cancelAnimationFrame(this.frame);
    this.rewindBar.button.hidden = !run?.pacer.rewinder;
    if (!run || state === 'paused' || state === 'over') return;
    run.pacer.resume();
    this.frame = requestAnimationFrame(() => this.advance(run));
  }

  private advance(run: Run): void {
    const { playable, pacer } = run;
    const { session } = pacer;
    this.gamepads.poll();
    if (this.state === 'rewinding') this.rewindBar.show();
    else if (isBehindDialog()) pacer.resume();
    else pacer.catchUp(this.controls.speed);
    this.pointer.want(this.state === 'running' && session.wantsPointer);
    this.printer.show();
    this.screen.show(session);
    this.status.showHints(hintsFor(session, playable.hints));
    if (session.isOver && this.state === 'running') this.finish(run);
    else this.frame = requestAnimationFrame(() => this.advance(run));
  }

  /** Says so under the picture, so that the last one stays whole. */
  private finish(run: Run): void {
    const { session } = run.pacer;
    const { outcome } = session;
    session.close();
    this.printer.show();
    this.enter('over');
    this.ringOn(run, 0, performance.now());
    const again = button('restart', 'Run again', () => this.restart());
    again.append(element('kbd', {}, 'Enter'));
    this.status.say(outcome.kind === 'failed' ? describeFailure(outcome.failure) : 'The program has ended.', again);
  }

  /** Plays what the machine would go on to sound, a frame at a time, so that Mute and Restart still work. */
  private ringOn(run: Run, seconds: number, since: number): void {
    if (seconds >= run.pacer.session.secondsOfMusicLeft + RINGING_SECONDS) return;
    this.frame = requestAnimationFrame(() => {
      const [now, { speed }] = [performance.now(), this.controls];
      const pace = speed === Infinity ? 1 : speed;
      const reached = seconds + Math.min((now - since) / 1000, LONGEST_FRAME_SECONDS) * pace;
      this.speaker.play(run.pacer.feed.hear(reached), speed);
      this.ringOn(run, reached, now);
    });
  }
}
