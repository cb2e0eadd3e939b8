/** The firmware's graphics and sound commands, which BASIC and machine code both call. */
import { signed } from '#base/words.ts';
import { COMMAND_ARGUMENTS, COMMAND_FAILED } from '../hardware/addresses.ts';
import type { Oric } from './oric.ts';

/** Gives false if an argument is out of range. */
type Command = (oric: Oric, first: number, second: number, third: number, fourth: number) => boolean;

const COMMANDS = {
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
  PAPER: ({ modes }, colour) => modes.setColour(0, colour),
  INK: ({ modes }, colour) => modes.setColour(1, colour),
  SOUND: ({ sound }, channel, period, volume) => sound.sound(channel & 255, period, volume),
  MUSIC: ({ sound }, channel, octave, note, volume) => sound.music(channel, octave, note, volume),
  PLAY: ({ sound }, tones, noises, envelope, period) => sound.mix(tones, noises, envelope, period),
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

/** The arguments are in memory, and so is a count of failures, which the caller must clear. */
export function obey(oric: Oric, name: CommandName): void {
  const argument = (index: number): number => oric.wordAt(COMMAND_ARGUMENTS + 2 * index);
  if (!COMMANDS[name](oric, argument(0), argument(1), argument(2), argument(3))) oric.memory[COMMAND_FAILED]++;
}
