/** The options that suit the machine to CHIP-8 programs which were written for another interpreter. */
import { InvalidArgumentError } from 'commander';
import { COSMAC_VIP, type Chip8Settings } from '#dialects/chip8/machine/settings.ts';

export type Quirks = Partial<Chip8Settings>;

export interface Chip8Options {
  readonly quirks?: Quirks;
  readonly instructions?: number;
  readonly keypad?: Chip8Settings['layout'];
}

const SWITCHES = {
  logic: 'logicClearsFlag',
  index: 'transferMovesIndex',
  shift: 'shiftReadsY',
  jump: 'jumpAddsV0',
  clip: 'clipsSprites',
  wait: 'drawEndsFrame',
  release: 'keyWaitEndsOnRelease',
} as const;

/** How each differs from the VIP. */
const INTERPRETERS: Record<string, Quirks> = {
  vip: {},
  schip: {
    logicClearsFlag: false,
    transferMovesIndex: false,
    shiftReadsY: false,
    jumpAddsV0: false,
    drawEndsFrame: false,
  },
  xochip: { logicClearsFlag: false, clipsSprites: false, drawEndsFrame: false },
};

const WORDS = new Map<string, Quirks>([
  ...Object.entries(INTERPRETERS).map(([name, quirks]) => [name, { ...COSMAC_VIP, ...quirks }] as const),
  ...Object.entries(SWITCHES).flatMap(([name, setting]) => [
    [name, { [setting]: true }] as const,
    [`no-${name}`, { [setting]: false }] as const,
  ]),
]);

/** A list such as `schip,no-clip`, in which a later word overrules an earlier one. */
export function parseQuirks(text: string): Quirks {
  return text.split(',').reduce<Quirks>((quirks, word) => {
    const more = WORDS.get(word.trim().toLowerCase());
    if (more) return { ...quirks, ...more };
    const [interpreters, switches] = [INTERPRETERS, SWITCHES].map((table) => Object.keys(table).join(', '));
    throw new InvalidArgumentError(`Choose from ${interpreters}; and ${switches}, each with or without no- before it.`);
  }, {});
}

export function chip8Settings({ quirks, instructions, keypad }: Chip8Options): Chip8Settings {
  return {
    ...COSMAC_VIP,
    ...quirks,
    instructionsPerFrame: instructions ?? COSMAC_VIP.instructionsPerFrame,
    layout: keypad ?? COSMAC_VIP.layout,
  };
}
