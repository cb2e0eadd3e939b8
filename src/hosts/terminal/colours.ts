/** How many colours the terminal has, and the nearest of them to any other. */
import { WriteStream } from 'node:tty';
import { memoize } from 'es-toolkit';
import { channelsOf, CSI } from './escapes.ts';

export type ColourDepth = 'true' | 256 | 16 | 'none';
/** Gives the sequence that selects an ink and a paper, each 0xRRGGBB. */
type Colouring = (ink: number, paper: number) => string;

const TRUE_COLOUR_BITS = 24;

function depthFrom(environment: NodeJS.ProcessEnv): ColourDepth {
  const { NO_COLOR, TERM = '', COLORTERM = '', TERM_PROGRAM, TERM_PROGRAM_VERSION } = environment;
  if (NO_COLOR) return 'none';
  // Node takes CI to mean a log file, and stops at TERM or TMUX before it has looked at COLORTERM.
  const bits = WriteStream.prototype.getColorDepth({ COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION });
  if (bits === TRUE_COLOUR_BITS) return 'true';
  // Windows has no TERM.
  return /^$|256|direct|kitty|alacritty|foot|ghostty/.test(TERM) ? 256 : 16;
}

export const COLOUR_DEPTH = depthFrom(process.env);

/** As a PC has them, in the terminal's order. Themes change them, so they are used only when there are no others. */
const BASIC_COLOURS = [
  0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa, 0x555555, 0xff5555, 0x55ff55,
  0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
].map(channelsOf);
const BRIGHT = 8;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
/** The colour cube and the greys, which follow those sixteen. */
const FIXED_COLOURS = [
  ...CUBE_LEVELS.flatMap((red) => CUBE_LEVELS.flatMap((green) => CUBE_LEVELS.map((blue) => [red, green, blue]))),
  ...Array.from({ length: 24 }, (_, step) => new Array<number>(3).fill(8 + step * 10)),
];
const INK = 30;
const PAPER = 40;
/** Added to INK or PAPER. */
const BRIGHT_CODES = 60;
const EXTENDED = 8;

function nearest([red, green, blue]: readonly number[], choices: readonly (readonly number[])[]): number {
  const distances = choices.map((each) => (each[0] - red) ** 2 + (each[1] - green) ** 2 + (each[2] - blue) ** 2);
  return distances.indexOf(Math.min(...distances));
}

function basicCode(channels: readonly number[], layer: number): string {
  const index = nearest(channels, BASIC_COLOURS);
  return String(layer + (index < BRIGHT ? index : BRIGHT_CODES + index - BRIGHT));
}

function codeOf(colour: number, layer: number, depth: ColourDepth): string {
  const channels = channelsOf(colour);
  if (depth === 'true') return `${layer + EXTENDED};2;${channels.join(';')}`;
  if (depth === 16) return basicCode(channels, layer);
  return `${layer + EXTENDED};5;${BASIC_COLOURS.length + nearest(channels, FIXED_COLOURS)}`;
}

/** With no colours, any paper but black is reverse video. */
export function colouring(depth: ColourDepth): Colouring {
  if (depth === 'none') return (_, paper) => `${CSI}${paper === 0 ? 27 : 7}m`;
  const [inks, papers] = [INK, PAPER].map((layer) => memoize((colour: number) => codeOf(colour, layer, depth)));
  return (ink, paper) => `${CSI}${inks(ink)};${papers(paper)}m`;
}

/** Fits what Ink has drawn in 256 colours to a terminal with fewer. */
export function recolour(text: string, depth: ColourDepth): string {
  if (depth === 'none') return text.replace(/\x1b\[[34](?:8;5;\d+|9)m/g, '');
  if (depth !== 16) return text;
  // Such a terminal shows bold as a brighter colour, which turns black to grey.
  return text.replaceAll(`${CSI}1m`, '').replace(/\x1b\[([34])8;5;(\d+)m/g, (whole, layer: string, index: string) => {
    const channels = FIXED_COLOURS[Number(index) - BASIC_COLOURS.length] as number[] | undefined;
    return channels ? `${CSI}${basicCode(channels, layer === '3' ? INK : PAPER)}m` : whole;
  });
}
