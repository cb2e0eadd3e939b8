import type { Charset } from './charset.ts';
import type { Clock } from './clock.ts';
import type { Keyboard } from './keyboard.ts';
import type { Listener } from './sound.ts';

/** What a screen shows at one moment. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** One index into `palette` a dot, row by row. */
  readonly pixels: Uint8Array;
  /** 0xRRGGBB. */
  readonly palette: readonly number[];
  /** The width of the whole picture on the original's screen, over its height. */
  readonly aspect: number;
  readonly text?: TextLayer;
}

/** Which character cells hold an ordinary letter, so that a terminal can show a real one. */
export interface TextLayer {
  readonly columns: number;
  readonly rows: number;
  /** Row by row, in Unicode. Empty where only the dots will do: graphics, or a redefined glyph. */
  readonly letters: readonly string[];
  /** Each letter's colours, as indexes into the palette. */
  readonly ink: Uint8Array;
  readonly paper: Uint8Array;
  /** Where the next character goes, and whether the machine shows a cursor there. */
  readonly cursor: { readonly column: number; readonly row: number; readonly isShown: boolean };
}

/** Hardware, as every host sees it. */
export interface Machine {
  readonly clock: Clock;
  readonly keyboard: Keyboard;
  readonly charset: Charset;
  /** @param seconds The machine time, which decides the phase of all that blinks. */
  picture(seconds: number): Picture;
  /** Every row of the screen, trimmed on the right, as the report gives it. */
  screenText(): string[];
  /** Tells of each row of text as it scrolls off the top: where it stood, counted from 0, and what it said. */
  watchScrolling?(watcher: (row: number, text: string) => void): void;
  /** Whether the program is using the mouse, so that a host should pass it on. */
  readonly wantsPointer?: boolean;
  /** The machine time in seconds at which queued music ends, if the machine queues any. */
  readonly musicEndsAt?: number;
  /** Starts making samples. Absent if the machine makes no sound. */
  listen?(sampleRate: number): Listener;
}
