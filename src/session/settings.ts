/** What a host tells a session before it starts. */
import type { Disk } from '#base/disk.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { OptionValues, ProgramChange } from '#engine/environment.ts';

/** Noon on 1 January 1990. */
export const SEEDED_START_TIME = Date.UTC(1990, 0, 1, 12);

export interface Settings {
  readonly dialect: Dialect;
  readonly disk?: Disk;
  readonly options?: OptionValues;
  /** Seeds random numbers that have no sequence of their own, and sets the default start time. */
  readonly seed?: number;
  /** What the calendar shows at the start: milliseconds from 1970, read as UTC. */
  readonly startTime?: number;
  /** The real clock, for the cpu `host`: seconds from any fixed moment. */
  readonly hostSeconds?: () => number;
  /** Called before a busy part of the program is compiled for speed, for a host that can tune its JavaScript engine. */
  readonly onHotCode?: () => void;
  /** Called when lines have been typed, deleted or loaded. `listing` then has the change. */
  readonly onProgramChange?: (change: ProgramChange) => void;
  /** Receives the generated JavaScript, each piece under its BASIC. */
  readonly onCode?: (text: string) => void;
  /** Stops the session after so many machine seconds. */
  readonly seconds?: number;
  /** Goes to the prompt when a program ends, instead of stopping. */
  readonly stay?: boolean;
  /** A person is at the keyboard, so time passes while the machine waits for a key. */
  readonly isLive?: boolean;
  /** Keeps checkpoints, so that the session has a `timeline`. It does nothing for a PC that runs by the real clock. */
  readonly rewinds?: boolean;
  /** Receives printed text as it comes, in Unicode. */
  readonly onPrint?: (text: string) => void;
  /** Receives what is sent to the printer, a byte to a character. */
  readonly onPrinter?: (bytes: string) => void;
  /** Receives the article around a listing, as it is loaded. */
  readonly onProse?: (lines: readonly string[]) => void;
  /** Receives typein's own remarks, a line at a time. */
  readonly onNotice?: (message: string) => void;
}
