/** One session at a time in a page: its keys, a slice of machine time and a picture, every frame. */
import { catchInputError } from '#base/errors.ts';
import { codePageOf } from '#dialects/index.ts';
import type { OptionValues } from '#engine/environment.ts';
import { Feed, RINGING_SECONDS } from '#hosts/feed.ts';
import type { KeyAction } from '#hosts/key-queue.ts';
import { Pacer } from '#hosts/pacer.ts';
import { tallyOutput } from '#hosts/rewind/tally.ts';
import { describeEnding, hintsFor, type Hint } from '#hosts/status.ts';
import type { ScriptEvent } from '#session/key-script.ts';
import type { Session } from '#session/session.ts';
import type { Settings } from '#session/settings.ts';
import type { Speed } from '../contents.ts';
import type { State } from '../display/protocol.ts';
import { element } from '../dom.ts';
import { Cabinet } from './cabinet.ts';
import { Note } from './note.ts';
import { PrinterPane } from './printer-pane.ts';
import { RewindBar } from './rewind-bar.ts';

/** Something that can be started, and started again. */
export interface Playable {
  readonly title: string;
  readonly hints?: readonly Hint[];
  /** Runs the program, where it would else open the prompt. */
  readonly runs: boolean;
  readonly keys?: readonly ScriptEvent[];
  /** Says nothing of what loading finds. */
  readonly isQuiet?: boolean;
  /** The page keeps what is typed at the prompt, so a restart loses nothing. */
  readonly keepsProgram?: boolean;
  /** The options in `settings` are those that were chosen in the page. They overrule any others. */
  open(settings: Partial<Settings>): Session;
}

interface Run {
  readonly playable: Playable;
  readonly chosen: OptionValues;
  readonly pacer: Pacer;
}

/** Of those of one run, the latest are shown. */
const MOST_NOTICES = 3;
/** A frame that is later than this was held up, as in a hidden tab. */
const LONGEST_FRAME_SECONDS = 0.25;

const isBehindDialog = (): boolean => document.querySelector('dialog:modal') !== null;

export class Player extends Cabinet {
  private readonly note = new Note();
  private readonly printer = new PrinterPane((message) => this.notify(message));
  readonly notes = element('div', { class: 'notes' }, this.printer.element, this.note.element);
  private readonly rewindBar = new RewindBar(this);
  run: Run | undefined;
  private frame = 0;
  private notices: string[] = [];

  constructor(speed: Speed, explain?: () => void) {
    super(speed, false, explain);
    this.statusLine.element.append(this.controls.options);
    this.screen.element.after(this.notes);
  }

  get session(): Session | undefined {
    return this.run?.pacer.session;
  }

  /** @throws InputError when the file is not a program. What was playing then goes on. */
  play(playable: Playable, chosen: OptionValues = this.chosenFor(playable)): void {
    const { screen, statusLine, keyboard, touchKeys } = this;
    let isLoaded = false;
    statusLine.say();
    const session: Session = playable.open({
      options: chosen,
      isLive: true,
      rewinds: true,
      onPrint: (text) => screen.notePrinted(text),
      onPrinter: (bytes) => tally(this.printer.add(bytes, codePageOf(session.settings.options))),
      onNotice: (message) => {
        if (isLoaded) this.notify(message);
        else if (!playable.isQuiet) statusLine.mention(message);
      },
    });
    const tally = tallyOutput(session, (characters) => this.printer.takeBack(characters));
    isLoaded = true;
    this.session?.close();
    this.printer.reset();
    this.notices = [];
    this.note.say();
    const add = (samples: Float32Array): void => this.speaker.play(samples, this.controls.speed);
    const feed = new Feed(session, [{ add }], (message) => statusLine.mention(message));
    if (playable.runs) session.start();
    session.play(playable.keys ?? []);
    this.run = { playable, chosen, pacer: new Pacer(session, feed) };

    keyboard.layout = session.keyLayout;
    touchKeys.show(keyboard.layout);
    this.controls.showTitle(playable.title, session.title);
    this.showOptions();
    this.enter('running');
  }

  restart(chosen?: OptionValues): void {
    const { run, statusLine } = this;
    if (run)
      catchInputError(
        () => this.play(run.playable, chosen),
        (message) => statusLine.say(message),
      );
  }

  togglePause(): void {
    if (this.state === 'rewinding') this.rewindBar.press('Enter');
    else if (this.state !== 'over') this.enter(this.state === 'paused' ? 'running' : 'paused');
  }

  protected get hasUnsavedProgram(): boolean {
    return !this.run?.playable.keepsProgram && this.session?.hasUnsavedProgram === true;
  }

  /** The lists are shown afresh after a choice, since the restart may not have gone ahead. */
  private showOptions(): void {
    const change = (options: OptionValues): void =>
      void this.askToRestart(() => this.restart(options)).then(() => this.showOptions());
    if (this.run) this.controls.showOptions(this.run.pacer.session.dialect, this.run.chosen, change);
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

  protected give(action: KeyAction): void {
    if (this.rewindBar.takes(action)) return;
    if (this.state === 'running' || action.kind === 'release') this.run?.pacer.keys.add(action);
    else if (action.kind !== 'press' || action.key !== 'Enter') return;
    else if (this.state === 'over') void this.askToRestart();
    else this.togglePause();
  }

  enter(state: State): void {
    const { run } = this;
    this.showState(state);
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
    this.statusLine.showHints(hintsFor(session, playable.hints));
    if (session.isOver && this.state === 'running') this.finish(run);
    else this.frame = requestAnimationFrame(() => this.advance(run));
  }

  private finish(run: Run): void {
    const { session } = run.pacer;
    const ending = describeEnding(session);
    session.close();
    this.printer.show();
    this.enter('over');
    this.ringOn(run, 0, performance.now());
    this.showEnding(ending);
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
