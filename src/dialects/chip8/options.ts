/** The options that overrule what is worked out from a program, and the words that say what was chosen. */
import { InputError } from '#base/errors.ts';
import type { DialectOption, KeyLayout } from '#engine/dialect.ts';
import { asTaps, keyInPlaceOf, PAD, PLACES } from './machine/keypad.ts';
import { settingsOf, VARIANTS, type Chip8Settings, type VariantName } from './machine/settings.ts';

type Overrides = Partial<Chip8Settings>;

export interface Chip8Options {
  readonly quirks?: Overrides;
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

const VARIANT_NAMES = Object.keys(VARIANTS) as VariantName[];
const MENU_SPEEDS = [7, 15, 30, 100, 200, 1000, 10_000];

const WORDS = new Map<string, Overrides>([
  ...VARIANT_NAMES.map((name) => [name, settingsOf(name)] as const),
  ...Object.entries(SWITCHES).flatMap(([name, setting]) => [
    [name, { [setting]: true }] as const,
    [`no-${name}`, { [setting]: false }] as const,
  ]),
]);

/** A list such as `schip,no-clip`, in which a later word overrules an earlier one. */
function parseQuirks(text: string): Overrides {
  return text.split(',').reduce<Overrides>((quirks, word) => {
    const more = WORDS.get(word.trim().toLowerCase());
    if (more) return { ...quirks, ...more };
    const [interpreters, switches] = [VARIANTS, SWITCHES].map((table) => Object.keys(table).join(', '));
    throw new InputError(`Choose from ${interpreters}; and ${switches}, each with or without no- before it.`);
  }, {});
}

export const CHIP8_OPTIONS: Record<keyof Chip8Options, DialectOption> = {
  quirks: {
    flag: '--quirks <list>',
    help: 'CHIP-8 as on the vip, schip or xochip, or with switches such as no-clip (default: worked out)',
    parse: parseQuirks,
    menu: {
      key: 'V',
      label: 'Variant',
      choices: VARIANT_NAMES.map((name) => ({ label: VARIANTS[name].title, value: settingsOf(name) })),
    },
  },
  instructions: {
    flag: '--instructions <n>',
    help: "CHIP-8's instructions in a frame (default: worked out)",
    highest: 100_000,
    menu: {
      key: 'I',
      label: 'Instructions',
      choices: MENU_SPEEDS.map((value) => ({ label: `${value} a frame`, value })),
    },
  },
  keypad: { flag: '--keypad <layout>', help: "CHIP-8's keys by name, or on 1234/QWER", choices: ['hex', 'qwer'] },
};

export function overridesIn({ quirks, instructions }: Chip8Options): Overrides {
  return instructions === undefined ? { ...quirks } : { ...quirks, instructionsPerFrame: instructions };
}

/** The variant, and how the settings differ from its own, in the words of the options: `SUPER-CHIP (shift 200/frame)`. */
export function describe(settings: Chip8Settings): string {
  const { title, quirks, instructionsPerFrame } = VARIANTS[settings.variant];
  const differences = Object.entries(SWITCHES)
    .filter(([, quirk]) => settings[quirk] !== quirks[quirk])
    .map(([word, quirk]) => (settings[quirk] ? word : `no-${word}`));
  const speed = settings.instructionsPerFrame === instructionsPerFrame ? '' : `${settings.instructionsPerFrame}/frame`;
  const remarks = [differences.join(','), speed].filter(Boolean).join(' ');
  return remarks ? `${title} (${remarks})` : title;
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
