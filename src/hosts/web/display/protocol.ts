/** What the command and its tab say to each other under `--display browser`. Dots and samples are binary, the rest JSON. */
import type { Picture } from '#base/machine.ts';
import type { KeyLayout } from '#engine/dialect.ts';
import type { KeyAction } from '#hosts/key-queue.ts';
import type { Hint } from '#hosts/status.ts';
import type { Speed } from '../contents.ts';

/** Room for a paste of any real listing. */
export const LARGEST_MESSAGE_BYTES = 2 ** 20;

export type State = 'running' | 'paused' | 'rewinding' | 'over';

export interface Status {
  readonly kind: 'status';
  readonly title: string;
  readonly machine: string;
  readonly state: State;
  readonly speed: Speed;
  readonly isMuted: boolean;
  readonly hints: readonly Hint[];
  /** How the program ended, once it has. */
  readonly ending?: string;
  readonly hasUnsavedProgram: boolean;
  readonly wantsPointer: boolean;
  readonly pad: KeyLayout['pad'];
  /** Keys count by their places, and not by what they type. */
  readonly hasKeysByPlace: boolean;
}

/** All of a picture but its dots, which follow at once. */
export type Shape = { readonly kind: 'shape' } & Omit<Picture, 'pixels' | 'text'>;

export type ToPage = Status | Shape | { readonly kind: 'text' | 'notice'; readonly text: string };

export type FromPage =
  | KeyAction
  /** The Pause button, which also resumes, and the Restart button. */
  | { readonly kind: 'pause' }
  | { readonly kind: 'restart' }
  | { readonly kind: 'speed'; readonly speed: Speed };

/** A binary message starts with one of these, in a header that keeps the samples after it aligned. */
export const [DOTS, SAMPLES] = [1, 2];
export const HEADER_BYTES = 4;
