/** Tells a Ctrl+C that is meant for the program from one that is a wish to get out. */
import type { Session } from '#session/session.ts';

/** Presses no further apart than this are one series. */
const SERIES_MILLISECONDS = 1500;

export class BreakKey {
  private pressedAt = -Infinity;
  /** As the series began: someone who hammers on the key to stop a program must not lose it. */
  private wasAtPrompt = false;

  constructor(private readonly session: Session) {}

  /** Whether the series has done nothing so far, so that another press would quit. */
  get isAboutToQuit(): boolean {
    return this.isInSeries && this.wasAtPrompt === this.session.isAtPrompt;
  }

  notePress(): void {
    if (!this.isInSeries) this.wasAtPrompt = this.session.isAtPrompt;
    this.pressedAt = performance.now();
  }

  endSeries(): void {
    this.pressedAt = -Infinity;
  }

  private get isInSeries(): boolean {
    return performance.now() - this.pressedAt < SERIES_MILLISECONDS;
  }
}
