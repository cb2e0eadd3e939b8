/** The firmware's graphics and sound commands, which BASIC and machine code both call. */
import { COMMAND_ARGUMENTS, COMMAND_FAILED } from './addresses.ts';
import type { Oric } from './oric.ts';

/** Gives false if an argument is out of range. */
export type Command = (oric: Oric, first: number, second: number, third: number, fourth: number) => boolean;

const signed = (word: number): number => (word << 16) >> 16;

export const COMMANDS = {
  CURSET: ({ hires }, x, y, mode) => hires.curset(x, y, mode),
  CURMOV: ({ hires }, across, down, mode) => hires.curmov(signed(across), signed(down), mode),
  DRAW: ({ hires }, across, down, mode) => hires.draw(signed(across), signed(down), mode),
  CIRCLE: ({ hires }, radius, mode) => hires.circle(radius, mode),
  PATTERN: ({ hires }, dashes) => hires.pattern(dashes),
  FILL: ({ hires }, rows, width, byte) => hires.fill(rows, width, byte),
  CHAR: ({ hires }, code, font, mode) => hires.char(code, font, mode),
  /** The answer takes the place of the first argument. */
  POINT(oric, x, y) {
    const isLit = oric.hires.point(x, y);
    oric.setWord(COMMAND_ARGUMENTS, isLit ? 0xffff : 0);
    return isLit !== undefined;
  },
  PAPER: ({ display }, colour) => display.setColour(0, colour),
  INK: ({ display }, colour) => display.setColour(1, colour),
  SOUND: ({ sound }, channel, period, volume) => sound.sound(channel & 255, period, volume),
  MUSIC: ({ sound }, channel, octave, note, volume) => sound.music(channel & 255, octave, note, volume),
  PLAY: ({ sound }, tones, noises, envelope, period) => sound.mix(tones, noises, envelope, period),
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

/** As machine code calls one: with its arguments in memory, and a count of failures that it must clear itself. */
export function obeyFromMemory(oric: Oric, command: Command): void {
  const [first, second, third, fourth] = [0, 2, 4, 6].map((offset) => oric.wordAt(COMMAND_ARGUMENTS + offset));
  if (!command(oric, first, second, third, fourth)) oric.memory[COMMAND_FAILED]++;
}
