import type { Statement } from '#engine/program/language.ts';

/** What a statement of either family needs that typein lacks, as far as its text shows. */
export function lackingOnPc({ keyword, operands }: Statement): string | undefined {
  if (keyword === 'SHELL') return 'SHELL';
  const opens = (device: RegExp): boolean =>
    keyword === 'OPEN' && operands.some(({ kind, text }) => kind === 'string' && device.test(text));
  if (keyword === 'TERM' || opens(/^COM\d:/i)) return 'a serial port';
  return opens(/^CAS1:/i) ? "the PC's cassette port" : undefined;
}
