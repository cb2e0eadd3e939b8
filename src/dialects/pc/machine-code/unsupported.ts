/** How machine code stops when it needs what typein lacks. */
import { fail } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import type { Parts } from './service.ts';

/** The program gets an error that it can trap, and the user is told why. */
export function lack({ environment }: Parts, what: string): never {
  environment.unsupported(what);
  return fail('illegalQuantity');
}

/** Names the instruction that starts with these bytes. */
export function nameOfOpcode([first, second]: Uint8Array): string {
  if ((first & 0xf8) === 0xd8) return `an 8087 (opcode ${hex(first, 2)}h)`;
  if (first === 0x67) return "a 386's 32-bit addresses (prefix 67h)";
  return `a processor with the instruction ${hex(first, 2)}h ${hex(second, 2)}h`;
}
