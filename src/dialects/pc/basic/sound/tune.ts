/** PLAY's macro language. */
import { fail } from '#base/errors.ts';
import { FULL_VOLUME } from '#chips/sn76496.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { exp2 } from '#numbers/elementary.ts';
import type { PcBasic } from '../basic.ts';
import { MacroReader } from '../macro.ts';
import { within } from '../types.ts';
import type { Style } from './music.ts';

export interface Note {
  /** 0 for a rest. */
  readonly hertz: number;
  readonly seconds: number;
}

/** Each key of an octave, with a dot for a black one. */
const KEYS = 'C.D.EF.G.A.B';
const HIGHEST_OCTAVE = 6;
const HIGHEST_NOTE = 84;
/** The A of octave 2, counting the lowest C as 1. */
const CONCERT_A = { number: 34, hertz: 440 };
const SHORTEST_LENGTH = 64;
/** The original counted a note's time in 16 bits, at 400 to the second. */
const LONGEST_SECONDS = 0xffff / 400;
const FILLS: Readonly<Partial<Record<string, number>>> = { L: 1, N: 7 / 8, S: 3 / 4 };

/** The original's table was in whole hertz. */
function hertzOf(number: number): number {
  return number === 0 ? 0 : Math.round(CONCERT_A.hertz * exp2((number - CONCERT_A.number) / KEYS.length));
}

/** One voice's string, which is read only as fast as its queue takes notes. */
export class Tune {
  isOver = false;
  private readonly reader: MacroReader;

  constructor(
    private readonly basic: PcBasic,
    private readonly style: Style,
    text: Bytes,
  ) {
    this.reader = new MacroReader(basic, text);
  }

  /** Obeys one command, and gives its note if it has one. */
  step(): Note | undefined {
    const { reader } = this;
    const letter = reader.command();
    if (letter === undefined) this.isOver = true;
    else if (letter === 'X') reader.include();
    else {
      const note = this.obey(letter);
      if (reader.accept(';') && reader.accept(';')) fail('illegalQuantity');
      return note;
    }
    return undefined;
  }

  private obey(letter: string): Note | undefined {
    const { reader, style } = this;
    if (letter >= 'A' && letter <= 'G') return this.named(letter);
    if (letter === 'N') return this.timed(hertzOf(within(reader.number(), 0, HIGHEST_NOTE)), style.length);
    if (letter === 'P') {
      const length = within(reader.number(), 0, SHORTEST_LENGTH);
      return length === 0 ? undefined : this.timed(0, length);
    }
    this.change(letter);
    return undefined;
  }

  private change(letter: string): void {
    const { reader, style, basic } = this;
    if (letter === 'L') style.length = within(reader.number(), 1, SHORTEST_LENGTH);
    else if (letter === 'T') style.tempo = within(reader.number(), 32, 255);
    else if (letter === 'O') style.octave = within(reader.number(), 0, HIGHEST_OCTAVE);
    else if (letter === '>') style.octave = Math.min(style.octave + 1, HIGHEST_OCTAVE);
    else if (letter === '<') style.octave = Math.max(style.octave - 1, 0);
    else if (letter === 'M') this.setMode(reader.take());
    else if (letter === 'V' && basic.machine.sound.hasChip) {
      const volume = within(reader.signedNumber(), -1, FULL_VOLUME);
      style.volume = volume < 0 ? FULL_VOLUME : volume;
    } else fail('illegalQuantity');
  }

  private setMode(letter: string): void {
    if (letter === 'B' || letter === 'F') this.basic.music.isBackground = letter === 'B';
    else this.style.fill = FILLS[letter] ?? fail('illegalQuantity');
  }

  /** A sharp or flat must be a black key, and a length must be written in digits. */
  private named(letter: string): Note {
    const { reader, style } = this;
    const shift = reader.accept('#+') ? 1 : -Number(reader.accept('-'));
    const key = KEYS.indexOf(letter) + shift;
    if (shift !== 0 && KEYS[key] !== '.') fail('illegalQuantity');
    const length = /\d/.test(reader.peek()) ? within(reader.number(), 0, SHORTEST_LENGTH) : 0;
    return this.timed(hertzOf(style.octave * KEYS.length + key + 1), length || style.length);
  }

  /** Each dot makes a note half as long again. */
  private timed(hertz: number, length: number): Note {
    let seconds = (4 * 60) / (this.style.tempo * length);
    while (this.reader.accept('.')) seconds *= 1.5;
    return { hertz, seconds: within(seconds, 0, LONGEST_SECONDS) };
  }
}
