/** One session at a time in a page: its keys, a slice of machine time and a picture, every frame. */
import type { ScriptEvent } from '../../../formats/key-script.ts';
import type { Session, Settings } from '../../../session/session.ts';
import { Feed } from '../../feed.ts';
import { KeyQueue, type KeyAction } from '../../key-queue.ts';
import { Pacer } from '../../pacer.ts';
import { describeFailure, hintsFor, layoutOf, type Hint } from '../../status.ts';
import type { Speed } from '../contents.ts';
import { button, element } from '../dom.ts';
import { Controls } from './controls.ts';
import { Keyboard } from './keyboard.ts';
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
  open(settings: Partial<Settings>): Session;
}

interface Run {
  readonly playable: Playable;
  readonly session: Session;
  readonly feed: Feed;
  readonly pacer: Pacer;
  readonly keys: KeyQueue;
}

type State = 'running' | 'paused' | 'over';

export class Player {
  readonly element = element('main', { class: 'player' });
  private readonly screen = new Screen();
  private readonly speaker = new Speaker();
  private readonly status = new StatusLine();
  private readonly keyboard = new Keyboard((action) => this.receive(action));
  private readonly touchKeys = new TouchKeys(
    (action) => this.receive(action),
    () => this.keyboard.toggleTyping(),
  );
  private readonly controls: Controls;
  private run: Run | undefined;
  private state: State = 'over';
  private frame = 0;

  constructor(speed: Speed) {
    const { screen, status, keyboard, touchKeys } = this;
    this.controls = new Controls(this, this.speaker, speed);
    screen.element.append(keyboard.field);
    screen.element.addEventListener('click', () => {
      if (this.state === 'paused') this.togglePause();
      this.focus();
    });
    this.element.append(this.controls.element, screen.element, status.element, touchKeys.element);
  }

  get session(): Session | undefined {
    return this.run?.session;
  }

  /** @throws InputError when the file is not a program. What was playing then goes on. */
  play(playable: Playable): void {
    const { screen, status, keyboard, touchKeys } = this;
    status.say();
    const session = playable.open({
      isLive: true,
      onPrint: (text) => screen.notePrinted(text),
      onNotice: (message) => status.mention(message),
    });
    this.session?.close();
    const add = (samples: Float32Array): void => this.speaker.play(samples, this.controls.speed);
    const feed = new Feed(session, [{ add }], ({ message }) => status.mention(message));
    if (playable.runs) session.start();
    session.play(playable.keys ?? []);
    this.run = { playable, session, feed, pacer: new Pacer(session, false, feed), keys: new KeyQueue(session) };

    keyboard.layout = layoutOf(session.dialect);
    touchKeys.show(keyboard.layout);
    this.controls.showTitle(playable.title, session.dialect.title);
    this.enter('running');
  }

  restart(): void {
    if (this.run) this.play(this.run.playable);
  }

  togglePause(): void {
    if (this.state !== 'over') this.enter(this.state === 'paused' ? 'running' : 'paused');
  }

  focus(): void {
    this.keyboard.focus();
  }

  private receive(action: KeyAction): void {
    if (this.state === 'running' || action.kind === 'release') this.run?.keys.add(action);
  }

  private enter(state: State): void {
    const { run } = this;
    this.state = this.element.dataset.state = state;
    this.controls.showPaused(state === 'paused');
    cancelAnimationFrame(this.frame);
    if (!run || state !== 'running') return;
    run.pacer.resume();
    this.frame = requestAnimationFrame(() => this.advance(run));
  }

  private advance(run: Run): void {
    const { playable, session, pacer, keys } = run;
    keys.deliver();
    pacer.catchUp(this.controls.speed, () => keys.isPasting);
    this.screen.show(session);
    this.status.showHints(hintsFor(session, playable.hints));
    if (session.isOver) this.finish(run);
    else this.frame = requestAnimationFrame(() => this.advance(run));
  }

  /** Says so under the picture, so that the last one stays whole. */
  private finish({ session, feed }: Run): void {
    const { outcome } = session;
    this.speaker.play(feed.lastSound(), this.controls.speed);
    session.close();
    this.enter('over');
    const again = button('restart', 'Run again', () => {
      this.restart();
      this.focus();
    });
    this.status.say(outcome.kind === 'failed' ? describeFailure(outcome.failure) : 'The program has ended.', again);
  }
}
