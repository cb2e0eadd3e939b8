/** A part of the debugger's panel. Panes make plain rows, and Ink colours them. */
import type { Key } from '#base/keyboard.ts';
import type { Inspector } from '#engine/inspector.ts';
import type { Size } from '../picture/cells.ts';
import { Scroll } from '../ui/scroll.ts';

export type Tone = 'plain' | 'quiet' | 'name' | 'current' | 'failed' | 'breakpoint' | 'selected' | 'dots';
export type Span = readonly [text: string, tone: Tone];
export type Row = readonly Span[];

export interface Pane {
  /** Chooses it. The title has this letter. */
  readonly key: Key;
  readonly title: string;
  rows(size: Size, isActive: boolean): Row[];
  press(key: Key): void;
  /** For a pane in which a place can be typed. */
  readonly jump?: { readonly question: string; readonly to: (answer: string) => void };
}

/** Cuts a text to a width, or pads it. */
export const fitted = (text: string, width: number): string =>
  text.length > width ? `${text.slice(0, Math.max(width - 1, 0))}…` : text.padEnd(width);

/** A pane that is simply scrolled through. */
export abstract class ScrollingPane {
  protected readonly scroll = new Scroll();

  constructor(protected readonly inspector: Inspector) {}

  press(key: Key): void {
    this.scroll.press(key);
  }
}
