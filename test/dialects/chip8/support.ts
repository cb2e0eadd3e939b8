import { chip8 } from '#dialects/chip8/dialect.ts';
import type { Chip8 } from '#dialects/chip8/machine/chip8.ts';
import { settingsOf, type Chip8Settings, type VariantName } from '#dialects/chip8/machine/settings.ts';
import { parseKeyScript } from '#session/key-script.ts';
import { Session } from '#session/session.ts';
import type { Settings } from '#session/settings.ts';
import { computerOf } from '../../support/machine.ts';

interface Options extends Partial<Settings> {
  keys?: string;
  /** With none, the machine is worked out from the program. */
  variant?: VariantName;
  quirks?: Partial<Chip8Settings>;
}

/** The lit dots, as `x,y`, with the mark after them if it is not `#`. */
export const dotsOf = (screen: string[]) =>
  screen
    .flatMap((row, y) =>
      [...row.matchAll(/[^.]/g)].map(({ index, 0: mark }) => `${index},${y}${mark.replace('#', '')}`),
    )
    .join(' ');

export function bytesOf(opcodes: string) {
  return Uint8Array.from(Buffer.from(opcodes.replaceAll(' ', ''), 'hex'));
}

/** A session about to run some opcodes. `END` is a jump to itself. */
export function boot(opcodes: string, { keys = '', variant, quirks, ...settings }: Options = {}) {
  const words = opcodes.split(' ').map((word, at) => (word === 'END' ? (0x1200 + 2 * at).toString(16) : word));
  const session = new Session({
    dialect: chip8,
    options: { quirks: { ...(variant && settingsOf(variant)), ...quirks } },
    ...settings,
  });
  session.load({ name: 'test.ch8', bytes: bytesOf(words.join('')) });
  session.start();
  session.play(parseKeyScript(keys));
  return { session, chip: computerOf(session).machine as Chip8 };
}

export function execute(opcodes: string, options: Options = {}) {
  const { session, chip } = boot(opcodes, options);
  session.endInput();
  session.run();
  return { ...session.report(), session, chip, v: [...chip.registers] };
}
