/** A run that is shown in a browser tab from start to end. It needs no terminal. */
import { setTimeout } from 'node:timers/promises';
import { catchInputError } from '#base/errors.ts';
import type { Session } from '#session/session.ts';
import { FRAME_MILLISECONDS, Pacer } from '../pacer.ts';
import type { Playable } from '../terminal/playable.ts';
import { BREAK_SIGNAL, STOP_SIGNALS, stoppingWith } from '../terminal/signals.ts';
import { TabPlayer, type TabExit, type TabPreferences } from './tab-player.ts';
import type { Tab } from './tab.ts';

/** The signals of keys, which may have been pressed in the wrong window. */
const KEY_SIGNALS = ['SIGINT', BREAK_SIGNAL];
/** A second Ctrl+C within this long means it. */
const SECOND_THOUGHT_MILLISECONDS = 5000;

export class BrowserHost {
  private tab: Tab | undefined;
  private session: Session | undefined;
  private isQuitting = false;
  private warnedAt = -Infinity;

  /** @param say Writes a line for the user, where they started the command. */
  constructor(
    private readonly playable: Playable,
    private readonly preferences: TabPreferences,
    private readonly say: (message: string) => void,
  ) {}

  async run(): Promise<void> {
    const { playable } = this;
    this.listenForSignals();
    // A program that does not load is refused before any browser is started.
    this.session = this.open();
    const tab = (this.tab = await playable.openTab());
    this.say(`the screen is at ${tab.address}`);
    this.say('the program runs while that page is open; Ctrl+C here quits');
    try {
      while (!this.isQuitting && (await this.play(tab)) !== 'ended') if (!this.isQuitting) this.session = this.open();
    } finally {
      await tab.close(this.isQuitting ? 'typein has quit.' : 'The program has ended.');
    }
  }

  /** Undefined if a watched file does not load. */
  private open(): Session | undefined {
    const { playable } = this;
    const open = (): Session => playable.open((message) => this.tab?.mention(message));
    return playable.watched ? catchInputError(open, playable.mention) : open();
  }

  private async play(tab: Tab): Promise<TabExit> {
    const { playable, session, preferences } = this;
    if (!session) {
      while (!this.isQuitting && !playable.watched?.saved.aborted) await setTimeout(FRAME_MILLISECONDS);
      return 'stopped';
    }
    const feed = playable.feedFor(session);
    try {
      return await new TabPlayer(tab, new Pacer(session, feed), playable, preferences).play(() => this.isQuitting);
    } finally {
      session.close();
      feed.finish();
    }
  }

  private listenForSignals(): void {
    const quit = stoppingWith(() => (this.isQuitting = true));
    const onSignal = (signal: string): void => {
      const isWarned = performance.now() - this.warnedAt < SECOND_THOUGHT_MILLISECONDS;
      if (isWarned || !KEY_SIGNALS.includes(signal) || !this.session?.hasUnsavedProgram) return quit(signal);
      this.warnedAt = performance.now();
      this.say('the program is not saved: save it in the page, or press Ctrl+C again to lose it');
    };
    for (const signal of [...STOP_SIGNALS, BREAK_SIGNAL]) process.on(signal, () => onSignal(signal));
  }
}
