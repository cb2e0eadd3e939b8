/** What passes between the command line and a host that a person plays in. */
import type { OptionValues } from '#engine/environment.ts';
import type { Probes } from '#session/debugger.ts';
import type { Game } from '#session/games.ts';
import type { Session } from '#session/session.ts';
import type { Tab } from '../browser/tab.ts';
import type { Feed, Recorder } from '../feed.ts';

/** Why a player stopped. `back` is to the start menu. */
export type Exit = 'ended' | 'restart' | 'back' | 'quit';

/** Something that can be started, and started again. */
export interface Playable {
  /** Absent for a bare prompt. */
  readonly title?: string;
  readonly game?: Game;
  readonly watched?: Watched;
  /** The dialect and the options take the place of those that were named or worked out. */
  open(onNotice: (message: string) => void, dialect?: string, chosen?: OptionValues): Session;
  /** It has the recorders that take every session from its start. */
  feedFor(session: Session): Feed;
  /** Serves the page of `--display browser`, and asks the user's browser to show it. */
  openTab(): Promise<Tab>;
  /** Shows a notice now, and again once the terminal has been given back. */
  readonly mention: (message: string) => void;
  /** If a screenshot or a recording cannot be written, the game goes on, but the command will fail. */
  saveScreenshot(session: Session): void;
  startRecording(session: Session): Recording | undefined;
}

/** A program's file, under `--watch`. */
export interface Watched {
  /** Aborted once the file is newer than the session. */
  readonly saved: AbortSignal;
}

export interface Recording {
  readonly name: string;
  readonly recorder: Recorder;
}

/** What lasts from one session to the next. */
export interface Preferences {
  /** Machine seconds to a real second. */
  speed: number;
  isMuted: boolean;
  /** Chosen in the menu, for as long as this program is played. */
  dialect?: string;
  options?: OptionValues;
  wantsBrowser?: boolean;
  tab?: Tab;
  isDebugging: boolean;
  probes: Probes;
  readonly hasStartMenu: boolean;
}
