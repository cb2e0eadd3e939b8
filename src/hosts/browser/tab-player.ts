/** One session in a browser tab: its keys, a slice of machine time and a picture, 30 times a second. With no tab, it waits. */
import { setTimeout } from 'node:timers/promises';
import { isSwitch } from '#base/controls.ts';
import { BREAK_KEY, type Key } from '#base/keyboard.ts';
import { RINGING_SECONDS, type Recorder } from '../feed.ts';
import { REWIND_KEY, type KeyAction } from '../key-queue.ts';
import type { Pacer } from '../pacer.ts';
import { CANNOT_REWIND, REWIND_HINT } from '../rewind/rewinder.ts';
import { describeEnding, hintsFor, type Hint } from '../status.ts';
import type { Playable, Preferences } from '../terminal/playable.ts';
import type { State, Status } from '../web/display/protocol.ts';
import type { Tab, TabEvent } from './tab.ts';

/** The tab's list of speeds changes the speed. */
export type TabPreferences = Pick<Preferences, 'speed' | 'isMuted'>;

export type TabExit = 'ended' | 'restart' | 'stopped';

/** The screen's text is for screen readers, which need it less often than the eye. */
const TEXT_MILLISECONDS = 250;

const REWINDING_HINTS: readonly Hint[] = [
  ['← →', 'move'],
  ['M', 'mark'],
  ['R', 'to mark'],
  ['Enter', 'play on'],
  ['Esc', 'cancel'],
];

export class TabPlayer {
  private state: State = 'running';
  private lastKey: Key | undefined;
  private describedAt = -Infinity;

  constructor(
    private readonly tab: Tab,
    private readonly pacer: Pacer,
    private readonly playable: Playable,
    private readonly preferences: TabPreferences,
  ) {}

  /** @param isStopped Is asked once a frame. A save of a watched file stops it too. */
  async play(isStopped: () => boolean): Promise<TabExit> {
    const { tab, pacer, playable } = this;
    const speaker: Recorder = { add: (samples) => tab.play(samples) };
    pacer.feed.start(speaker);
    pacer.resume();
    try {
      while (!isStopped() && !playable.watched?.saved.aborted) {
        for (let event = tab.take(); event; event = tab.take()) if (this.handle(event) === 'restart') return 'restart';
        this.advance();
        if (tab.isOpen) this.show();
        if (this.state === 'over' && !this.staysAtEnd) return 'ended';
        await setTimeout(Math.max(pacer.millisecondsToNextFrame, 0));
      }
      return 'stopped';
    } finally {
      if (this.state === 'rewinding') pacer.rewinder?.cancel();
      pacer.keys.releaseAll();
      pacer.feed.stop(speaker);
    }
  }

  /** The tab stays for a watched file's next save, and for another go at a game that was lost. */
  private get staysAtEnd(): boolean {
    const { watched, game } = this.playable;
    const hasLost = game?.canBeLost && this.pacer.session.outcome.kind === 'ended' && this.lastKey !== BREAK_KEY;
    return Boolean(watched ?? hasLost);
  }

  private advance(): void {
    const { pacer, preferences } = this;
    if (this.state === 'rewinding') pacer.rewinder?.seek();
    if (this.state !== 'running' || !this.tab.isOpen) return pacer.resume();
    pacer.catchUp(preferences.speed);
    if (!pacer.session.isOver) return;
    pacer.feed.ringOn(RINGING_SECONDS);
    pacer.session.close();
    this.state = 'over';
  }

  private show(): void {
    const { tab } = this;
    const { session } = this.pacer;
    tab.update(this.status);
    if (tab.isBehind && !session.isOver) return;
    tab.show(session.picture());
    if (!session.isOver && performance.now() - this.describedAt < TEXT_MILLISECONDS) return;
    this.describedAt = performance.now();
    tab.update({ kind: 'text', text: session.dialect.language ? session.screenText().join('\n').trim() : '' });
  }

  private handle(event: TabEvent): 'restart' | undefined {
    const { pacer, preferences } = this;
    const key = (event.kind === 'press' || event.kind === 'tap') && !isSwitch(event.key) ? event.key : undefined;
    if (event.kind === 'restart') return 'restart';
    if (event.kind === 'gone') pacer.keys.releaseAll();
    else if (event.kind === 'speed') preferences.speed = event.speed === 'max' ? Infinity : event.speed;
    else if (event.kind === 'pause') this.togglePause();
    else if (this.state === 'rewinding') this.lookBack(key);
    else if (key === REWIND_KEY) this.startRewinding();
    else if (this.state === 'running' || event.kind === 'release') this.give(event, key);
    else if (key === 'Enter' && this.state === 'paused') this.togglePause();
    else if (key === 'Enter' && !pacer.session.hasUnsavedProgram) return 'restart';
    return undefined;
  }

  private give(action: KeyAction, key: Key | undefined): void {
    this.lastKey = key ?? this.lastKey;
    this.pacer.keys.add(action);
  }

  private togglePause(): void {
    if (this.state === 'rewinding') this.lookBack('Enter');
    else if (this.state !== 'over') this.state = this.state === 'paused' ? 'running' : 'paused';
  }

  private startRewinding(): void {
    const { rewinder } = this.pacer;
    if (!rewinder) return this.tab.mention(CANNOT_REWIND);
    rewinder.open();
    this.state = 'rewinding';
  }

  private lookBack(key: Key | undefined): void {
    if (key !== undefined && this.pacer.rewinder?.press(key)) this.state = 'running';
  }

  private get status(): Status {
    const { state, pacer, preferences } = this;
    const { title = 'typein', game } = this.playable;
    const { session } = pacer;
    const { keyLayout } = session;
    return {
      kind: 'status',
      title,
      machine: session.title,
      state,
      speed: preferences.speed === Infinity ? 'max' : preferences.speed,
      isMuted: preferences.isMuted,
      hints:
        state === 'rewinding'
          ? [['Rewind', pacer.rewinder?.age ?? ''], ...REWINDING_HINTS]
          : [...hintsFor(session, game?.keys), REWIND_HINT],
      ending: state === 'over' ? describeEnding(session) : undefined,
      hasUnsavedProgram: session.hasUnsavedProgram,
      wantsPointer: state === 'running' && session.wantsPointer,
      pad: keyLayout.pad,
      hasKeysByPlace: keyLayout.adaptPress !== undefined,
    };
  }
}
