/** All that can differ from one CHIP-8 interpreter to another, and how each variant has it. */
import { opaque } from '#base/snapshot.ts';

/** The ways in which interpreters carry out the same instruction differently, as the first of them had it. */
const VIP_QUIRKS = {
  /** 8XY1, 8XY2 and 8XY3 clear VF. */
  logicClearsFlag: true,
  /** FX55 and FX65 leave I just past the last byte. */
  transferMovesIndex: true,
  /** 8XY6 and 8XYE shift VY into VX, instead of VX in place. */
  shiftReadsY: true,
  /** BNNN adds V0, instead of the register that the top digit of NNN names. */
  jumpAddsV0: true,
  /** A sprite that crosses an edge is cut off there, instead of wrapping. */
  clipsSprites: true,
  /** DXYN uses up the rest of its frame. */
  drawEndsFrame: true,
  /** FX0A finishes when the key is let go, instead of when it is pressed. */
  keyWaitEndsOnRelease: true,
};

export type Quirks = Readonly<typeof VIP_QUIRKS>;
export type VariantName = 'vip' | 'two-page' | 'modern' | 'schip' | 'xochip';

export interface Chip8Settings extends Quirks {
  readonly variant: VariantName;
  readonly instructionsPerFrame: number;
}

export interface Variant {
  readonly title: string;
  /** Whose instructions it has. Each instruction names the variant that brought it. */
  readonly instructionsOf: readonly VariantName[];
  readonly memorySize: number;
  /** The address of a program's first instruction. */
  readonly entry: number;
  /** The height of the screen that is 64 dots wide. */
  readonly height: number;
  /** 0xRRGGBB, for a dot that is lit in no plane, the first, the second, or both. */
  readonly palette: readonly number[];
  readonly deepestCall: number;
  readonly instructionsPerFrame: number;
  readonly quirks: Quirks;
}

const VIP: Variant = {
  title: 'CHIP-8 VIP',
  instructionsOf: ['vip'],
  memorySize: 0x1000,
  entry: 0x200,
  height: 32,
  palette: [0x000000, 0xffffff],
  // As many return addresses as fit in the VIP's stack, from 0xEA0 to 0xECF.
  deepestCall: 24,
  instructionsPerFrame: 15,
  quirks: VIP_QUIRKS,
};

/** Octo once had no limit, so some programs that were written with it leave calls and never return. */
const LATER = { ...VIP, deepestCall: 256 };
const LATER_QUIRKS = { ...VIP_QUIRKS, logicClearsFlag: false, drawEndsFrame: false };

export const VARIANTS: Readonly<Record<VariantName, Variant>> = {
  vip: opaque(VIP),
  // Up to 0x2C0 a program holds 1802 code, which patches the VIP's interpreter to show two pages of memory.
  'two-page': opaque({ ...VIP, title: 'CHIP-8 64x64', instructionsOf: ['vip', 'two-page'], entry: 0x2c0, height: 64 }),
  modern: opaque({ ...LATER, title: 'CHIP-8 modern', quirks: LATER_QUIRKS }),
  schip: opaque({
    ...LATER,
    title: 'SUPER-CHIP',
    instructionsOf: ['vip', 'schip'],
    instructionsPerFrame: 30,
    quirks: { ...LATER_QUIRKS, transferMovesIndex: false, shiftReadsY: false, jumpAddsV0: false },
  }),
  xochip: opaque({
    ...LATER,
    title: 'XO-CHIP',
    instructionsOf: ['vip', 'schip', 'xochip'],
    memorySize: 0x10000,
    palette: [...VIP.palette, 0xf08020, 0x3878d8],
    instructionsPerFrame: 1000,
    quirks: { ...LATER_QUIRKS, clipsSprites: false },
  }),
};

export function settingsOf(variant: VariantName): Chip8Settings {
  const { quirks, instructionsPerFrame } = VARIANTS[variant];
  return { variant, instructionsPerFrame, ...quirks };
}
