/** What the dialects' scanners share. */
import type { Bytes } from '#engine/program/line-store.ts';
import type { Lexeme } from '#grammar/tokens.ts';

export const QUOTED = /"[^"]*"?/y;
/** What DATA swallows. */
const DATA_ITEMS = /(?:"[^"]*"?|[^:"])*/y;

/** What a sticky pattern matches at an offset; empty if nothing. */
export function matchAt(pattern: RegExp, text: Bytes, offset: number): Bytes {
  pattern.lastIndex = offset;
  return pattern.test(text) ? text.slice(offset, pattern.lastIndex) : '';
}

export function skipBlanks(text: Bytes, offset: number): number {
  let at = offset;
  while (text[at] === ' ' || text[at] === '\t' || text[at] === '\n' || text[at] === '\r') at++;
  return at;
}

/** A word that takes `length` bytes, with the text that it swallows if it is DATA or starts a remark. */
export function wordAt(line: Bytes, offset: number, text: string, length: number): Lexeme {
  const end = offset + length;
  if (text !== 'DATA' && text !== 'REM' && text !== "'") return { kind: 'word', text, offset, end };
  const raw = text === 'DATA' ? matchAt(DATA_ITEMS, line, end) : line.slice(end);
  return { kind: 'word', text, offset, end: end + raw.length, raw };
}
