/** Reads lexemes from a stored line. As in the ROM, spaces count for nothing outside strings. */
import { comparisonOf } from '#dialects/microsoft/comparison.ts';
import { matchAt, QUOTED, wordAt } from '#dialects/microsoft/lexing.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import type { Version } from './version.ts';

/** #CC and #CD are the tokens for + and -. */
const NUMBER = /#[ \dA-F]*|(?=[\d.])[ \d]*(?:\.[ \d]*)?(?:E *[\xcc\xcd]?[ \d]*)?/y;
const NAME = /[A-Z][ \dA-Z]*[$%]?/y;
/** After a comma in CLOAD (#B6) or CSAVE (#B7), A and E are followed by an address. */
const TAPE_OPTION = /[AE](?<=[\xb6\xb7](?:"[^"]*"|[^:"])*, *[AE])(?![^(:]*\))/y;

/** #D3 to #D5 are > = <. A sign that comes twice ends the comparison. */
const COMPARISON = /([\xd3-\xd5])(?: *(?!\1)([\xd3-\xd5])(?: *(?!\1|\2)[\xd3-\xd5])?)?/y;
/** Has no space and no token. */
const PLAIN = /^[!-~]*$/;

/** #C8 is ELSE. */
const REMARK = / *['\xc8]/y;
const REMARK_AFTER_NAME = /(?<=(?:^|[^ #.\dA-Z]) *[A-Z][ \dA-Z]*)['\xc8]/y;

/** What 1.0 makes of a name that ELSE or ' follows: it loses its second character, or is no name at all. */
function misread(name: string): string {
  const suffix = /[$%]$/.exec(name)?.[0];
  return name.length > 1 && !suffix ? name[0] : `${name[0]}?${suffix ?? ''}`;
}

export function scan({ tokens: table, hidesRemarks }: Version, tokens: Bytes, from: number): Lexeme | undefined {
  let offset = from;
  while (tokens[offset] === ' ') offset++;
  if (offset >= tokens.length) return undefined;

  let stored: Bytes;
  const match = (pattern: RegExp, start: number = offset): Bytes => matchAt(pattern, tokens, start);
  const lexeme = (kind: Lexeme['kind'], text: string): Lexeme => ({ kind, text, offset, end: offset + stored.length });
  const packed = (stored: Bytes): string =>
    PLAIN.test(stored) ? stored : table.detokenise(stored).replaceAll(' ', '');

  if ((stored = match(TAPE_OPTION) || match(NAME))) {
    const isMisread = hidesRemarks && match(REMARK, offset + stored.length) !== '';
    return lexeme('name', isMisread ? misread(packed(stored)) : packed(stored));
  }
  // 1.0 then goes on reading into the next line's header, and all but always finds a syntax error.
  if (hidesRemarks && match(REMARK_AFTER_NAME)) return wordAt(tokens, offset, '?', tokens.length - offset);
  if ((stored = match(NUMBER))) return lexeme('number', packed(stored));
  if ((stored = match(QUOTED))) return lexeme('string', stored.replaceAll('"', ''));
  if ((stored = match(COMPARISON))) return lexeme('word', comparisonOf(packed(stored)));
  return wordAt(tokens, offset, table.wordOf(tokens[offset]) ?? tokens[offset], 1);
}
