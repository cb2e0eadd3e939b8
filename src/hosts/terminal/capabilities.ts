/** What a terminal can do, as far as it has said. */
import { CSI, END_OF_STRING } from './escapes.ts';
import type { Size } from './picture/cells.ts';
import { keysComeFromLibuv } from './windows-console.ts';

export interface Area {
  readonly width: number;
  readonly height: number;
}

const KITTY_IMAGES_QUESTION = `\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA${END_OF_STRING}`;
const KITTY_KEYS_QUESTION = `${CSI}?u`;
const SIXEL_COLOURS_QUESTION = `${CSI}?1;1;0S`;
/** A cell's size, and the largest sixel picture. */
export const SIZE_QUESTIONS = `${CSI}16t${CSI}?2;1;0S`;
/** Every terminal answers this one, so its reply means that no others are coming. */
export const LAST_QUESTION = `${CSI}c`;

const SIXEL_ATTRIBUTE = 4;
/** For a terminal that draws pixels but will not say how large its cells are. Most have larger ones. */
const SMALL_CELL: Area = { width: 6, height: 13 };

export class Capabilities {
  hasSixel = false;
  hasKittyImages = false;
  hasKittyKeys = false;
  sixelColours = 256;
  largestSixel: Area | undefined;
  private cell: Area | undefined;
  /** tmux and screen take the kitty question for a title, and offer sixel even if the real terminal has none. */
  private readonly isMultiplexed = /^(?:screen|tmux)/.test(process.env.TERM ?? '') || Boolean(process.env.TMUX);

  constructor(private readonly isFromLibuv: boolean = keysComeFromLibuv()) {}

  get questions(): string {
    const pictures = this.isMultiplexed ? '' : KITTY_IMAGES_QUESTION;
    return pictures + KITTY_KEYS_QUESTION + SIXEL_COLOURS_QUESTION + SIZE_QUESTIONS;
  }

  /** Gives true for the reply to the last question. */
  learn(reply: string): boolean {
    const numbers = Array.from(reply.matchAll(/\d+/g), Number);
    if (reply.startsWith('\x1b_Gi=31;OK')) this.hasKittyImages = true;
    if (/^\x1b\[\?\d+u$/.test(reply)) this.hasKittyKeys = !this.isFromLibuv;
    if (/^\x1b\[6;[1-9]\d*;[1-9]\d*t$/.test(reply)) this.cell = { width: numbers[2], height: numbers[1] };
    if (/^\x1b\[\?1;0;\d+S$/.test(reply)) this.sixelColours = numbers[2];
    if (/^\x1b\[\?2;0;[1-9]\d*;[1-9]\d*S$/.test(reply)) this.largestSixel = { width: numbers[2], height: numbers[3] };
    if (!/^\x1b\[\?[\d;]*c$/.test(reply)) return false;
    this.hasSixel = numbers.slice(1).includes(SIXEL_ATTRIBUTE) && !this.isMultiplexed;
    return true;
  }

  /** In pixels. xterm does not say, but its largest sixel picture is no larger than its window. */
  cellIn({ columns, rows }: Size): Area {
    const { cell, largestSixel } = this;
    if (cell || !largestSixel) return cell ?? SMALL_CELL;
    return { width: Math.floor(largestSixel.width / columns), height: Math.floor(largestSixel.height / rows) };
  }
}
