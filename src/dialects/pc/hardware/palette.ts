/** From a dot's value to its colour, as on a VGA: sixteen registers each pick one of the DAC's 256 entries. */
import { valuesOf, type Gamut, type VideoMode } from './modes.ts';

/** Red, green and blue, each from 0 to 63. */
type Levels = readonly number[];

const HIGHEST_LEVEL = 63;
export const DAC_BYTES = 256 * 3;

const REGISTERS = 16;
const EGA_COLOURS = 64;
/** Where the sixteen standard colours are among the EGA's. The monitor turned dark yellow into brown. */
const STANDARD_IN_EGA = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

/** Each of SCREEN 10's nine shades is a pair of these, which the monitor blinked between. Here the two are blended. */
const BRIGHTNESSES = [0, 42, 63];
/** Off, on, blinking and bright. */
const FIRST_SHADES = [0, 4, 1, 8];
const SHADES = BRIGHTNESSES.flatMap((first) => BRIGHTNESSES.map((second) => (first + second) >> 1));

const GREYS = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
/** SCREEN 13 has nine rings of 24 hues. In each, every level moves among five steps. */
const RING_STEPS = [
  [0, 16, 31, 47, 63],
  [31, 39, 47, 55, 63],
  [45, 49, 54, 58, 63],
  [0, 7, 14, 21, 28],
  [14, 17, 21, 24, 28],
  [20, 22, 24, 26, 28],
  [0, 4, 8, 12, 16],
  [8, 10, 12, 14, 16],
  [11, 12, 13, 15, 16],
];
const HUES = 24;

const listOf = <Item>(length: number, item: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => item(index));

/** An EGA colour's six bits are rgbRGB: a capital gives two thirds of a level, and a small letter one third. */
const egaLevels = (colour: number): Levels =>
  [2, 1, 0].map((bit) => ((colour >> bit) & 1) * 42 + ((colour >> (bit + 3)) & 1) * 21);

const standardLevels = (colour: number): Levels => egaLevels(STANDARD_IN_EGA[colour]);

/** With 200 lines, the monitor took bit 4 for the brightness. */
const cgaRegister = (colour: number): number => (colour & 7) | ((colour & 8) << 1);

/** The hues run from blue through red and green. Each primary rises, stays, falls and rests, each in its turn. */
function ring(steps: readonly number[]): Levels[] {
  const levelAt = (hue: number): number => steps[Math.max(0, Math.min(hue, 4, 16 - hue))];
  return listOf(HUES, (hue) => [0, 16, 8].map((lead) => levelAt((hue + lead) % HUES)));
}

function firstEntries({ gamut, colours }: VideoMode): Levels[] {
  if (gamut === 'cga') return listOf(EGA_COLOURS, (entry) => standardLevels((entry & 7) | ((entry >> 1) & 8)));
  if (gamut === 'ega') return listOf(EGA_COLOURS, egaLevels);
  if (gamut === 'mono') return SHADES.map((grey) => [grey, grey, grey]);
  if (colours) return colours.map(standardLevels);
  return [
    ...listOf(REGISTERS, standardLevels),
    ...GREYS.map((grey) => [grey, grey, grey]),
    ...RING_STEPS.flatMap(ring),
  ];
}

/** Whether a number names a colour. The VGA's have red in the low byte, then green and blue. */
export function isColour(gamut: Gamut, colour: number): boolean {
  if (gamut === 'mono') return colour >= 0 && colour < SHADES.length;
  const bits = { cga: 15, ega: EGA_COLOURS - 1, vga: 0x3f3f3f }[gamut];
  return (colour & bits) === colour;
}

export class Palette {
  private readonly registers = new Uint8Array(REGISTERS);
  private entries: Uint8Array | undefined;
  private shown: readonly number[] | undefined;

  constructor(private readonly mode: VideoMode) {
    this.reset();
  }

  /** Each value's colour, as 0xRRGGBB. */
  get colours(): readonly number[] {
    return (this.shown ??= listOf(valuesOf(this.mode), (value) => {
      const first = this.entryOf(value) * 3;
      const levels = this.dac.subarray(first, first + 3);
      return levels.reduce((rgb, level) => (rgb << 8) | Math.round((level * 255) / HIGHEST_LEVEL), 0);
    }));
  }

  reset(): void {
    const { gamut, colours } = this.mode;
    for (let value = 0; value < REGISTERS; value++) {
      const colour = colours?.[value] ?? value;
      const entries = { cga: cgaRegister(colour), ega: STANDARD_IN_EGA[colour], vga: value, mono: FIRST_SHADES[value] };
      this.registers[value] = entries[gamut];
    }
    this.entries = this.shown = undefined;
  }

  /** Changes every dot of that value at once. The colour is one of the mode's gamut. */
  setColour(value: number, colour: number): void {
    const { gamut } = this.mode;
    if (gamut !== 'vga') return this.setRegister(value, gamut === 'cga' ? cgaRegister(colour) : colour);
    for (let part = 0; part < 3; part++) this.setLevel(this.entryOf(value) * 3 + part, colour >> (8 * part));
  }

  /** SCREEN 1 offers green, red and brown, or cyan, magenta and white. */
  chooseCgaColours(isCyan: boolean, isBright: boolean): void {
    for (const value of [1, 2, 3]) this.setColour(value, 2 * value + (isCyan ? 1 : 0) + (isBright ? 8 : 0));
  }

  setRegister(value: number, entry: number): void {
    this.registers[value] = entry % EGA_COLOURS;
    this.shown = undefined;
  }

  /** @param index Three times an entry's number for its red, and then its green and blue. */
  level(index: number): number {
    return this.dac[index];
  }

  setLevel(index: number, level: number): void {
    this.dac[index] = level & HIGHEST_LEVEL;
    this.shown = undefined;
  }

  /** The entry of the DAC that a value shows. */
  entryOf(value: number): number {
    return value < REGISTERS ? this.registers[value] : value;
  }

  private get dac(): Uint8Array {
    if (!this.entries) (this.entries = new Uint8Array(DAC_BYTES)).set(firstEntries(this.mode).flat());
    return this.entries;
  }
}
