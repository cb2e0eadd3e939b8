import type { Statement } from '#engine/program/language.ts';
import { programNeededBy } from '../dos/shell/shell.ts';

/** What a statement of either family needs that typein lacks, as far as its text shows. */
export function lackingOnPc({ keyword, operands }: Statement): string | undefined {
  if (keyword === 'SHELL')
    return operands.length === 1 && operands[0].kind === 'string' ? programNeededBy(operands[0].text) : undefined;
  const opens = (device: RegExp): boolean =>
    keyword === 'OPEN' && operands.some(({ kind, text }) => kind === 'string' && device.test(text));
  if (keyword === 'TERM' || opens(/^COM\d:/i)) return 'a serial port';
  return opens(/^CAS1:/i) ? "the PC's cassette port" : undefined;
}
