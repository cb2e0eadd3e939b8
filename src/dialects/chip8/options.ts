/** The options that suit the machine to CHIP-8 programs which were written for another interpreter. */
import { InputError } from '#base/errors.ts';
import type { DialectOption, KeyLayout } from '#engine/dialect.ts';
import { asTaps, keyInPlaceOf, PAD, PLACES } from './machine/keypad.ts';
import { COSMAC_VIP, type Chip8Settings } from './machine/settings.ts';

type Quirks = Partial<Chip8Settings>;

export interface Chip8Options {
  readonly quirks?: Quirks;
  readonly instructions?: number;
  readonly keypad?: 'hex' | 'qwer';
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
function parseQuirks(text: string): Quirks {
  return text.split(',').reduce<Quirks>((quirks, word) => {
    const more = WORDS.get(word.trim().toLowerCase());
    if (more) return { ...quirks, ...more };
    const [interpreters, switches] = [INTERPRETERS, SWITCHES].map((table) => Object.keys(table).join(', '));
    throw new InputError(`Choose from ${interpreters}; and ${switches}, each with or without no- before it.`);
  }, {});
}

export const CHIP8_OPTIONS: Record<keyof Chip8Options, DialectOption> = {
  quirks: {
    flag: '--quirks <list>',
    help: 'CHIP-8 as on the vip, schip or xochip, or with switches such as no-clip',
    parse: parseQuirks,
  },
  instructions: {
    flag: '--instructions <n>',
    help: "CHIP-8's instructions in a frame (default: 15)",
    highest: 100_000,
  },
  keypad: { flag: '--keypad <layout>', help: "CHIP-8's keys by name, or on 1234/QWER", choices: ['hex', 'qwer'] },
};

export function chip8Settings({ quirks, instructions }: Chip8Options): Chip8Settings {
  const settings = { ...COSMAC_VIP, ...quirks };
  return { ...settings, instructionsPerFrame: instructions ?? settings.instructionsPerFrame };
}

/** A person's keys are the pad's by name, or by their places from 1234 down to ZXCV. */
export function chip8KeyLayout({ keypad }: Chip8Options): KeyLayout {
  const [hint, keys, adaptPress] =
    keypad === 'qwer' ? ['1234 QWER ASDF ZXCV', PLACES, keyInPlaceOf] : ['0-9, A-F', PAD];
  return {
    pad: { hint, keys: Array.from(PAD, (label, place) => [keys[place], label]) },
    adaptKeys: asTaps,
    adaptPress,
  };
}
