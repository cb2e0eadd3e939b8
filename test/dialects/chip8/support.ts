import { chip8 } from '#dialects/chip8/dialect.ts';
import type { Chip8 } from '#dialects/chip8/machine/chip8.ts';
import type { Chip8Settings } from '#dialects/chip8/machine/settings.ts';
import { parseKeyScript } from '#session/key-script.ts';
import { Session, type Settings } from '#session/session.ts';
import { computerOf } from '../../support/machine.ts';

interface Options extends Partial<Settings> {
  keys?: string;
  quirks?: Partial<Chip8Settings>;
}

export function bytesOf(opcodes: string) {
  return Uint8Array.from(Buffer.from(opcodes.replaceAll(' ', ''), 'hex'));
}

/** A session about to run some opcodes. `END` is a jump to itself. */
export function boot(opcodes: string, { keys = '', quirks, ...settings }: Options = {}) {
  const words = opcodes.split(' ').map((word, at) => (word === 'END' ? (0x1200 + 2 * at).toString(16) : word));
  const session = new Session({ dialect: chip8, options: { quirks }, ...settings });
  session.load({ name: 'test.ch8', bytes: bytesOf(words.join('')) });
  session.start();
  session.play(parseKeyScript(keys));
  return { session, chip: computerOf(session).machine as Chip8 };
}

export function execute(opcodes: string, options: Options = {}) {
  const { session, chip } = boot(opcodes, options);
  session.endInput();
  session.run();
  return { ...session.report(), chip, v: [...chip.registers] };
}
