/** Reads lexemes from a stored line. As in the ROM, spaces count for nothing outside strings. */
import { comparisonOf } from '#dialects/microsoft/comparison.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import type { Version } from './version.ts';

/** #CC and #CD are the tokens for + and -. */
const NUMBER = /#[ \dA-F]*|(?=[\d.])[ \d]*(?:\.[ \d]*)?(?:E *[\xcc\xcd]?[ \d]*)?/y;
const NAME = /[A-Z][ \dA-Z]*[$%]?/y;
/** After a comma in CLOAD (#B6) or CSAVE (#B7), A and E are followed by an address. */
const TAPE_OPTION = /[AE](?<=[\xb6\xb7](?:"[^"]*"|[^:"])*, *[AE])(?![^(:]*\))/y;
const STRING = /"[^"]*"?/y;
/** #D3 to #D5 are > = <. A sign that comes twice ends the comparison. */
const COMPARISON = /([\xd3-\xd5])(?: *(?!\1)([\xd3-\xd5])(?: *(?!\1|\2)[\xd3-\xd5])?)?/y;
/** Has no space and no token. */
const PLAIN = /^[!-~]*$/;
const DATA = /(?:"[^"]*"?|[^:"])*/y;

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

  function match(pattern: RegExp, start: number = offset): string {
    pattern.lastIndex = start;
    return pattern.test(tokens) ? tokens.slice(start, pattern.lastIndex) : '';
  }

  const lexeme = (kind: Lexeme['kind'], text: string, length: number): Lexeme => ({
    kind,
    text,
    offset,
    end: offset + length,
  });
  const packed = (stored: Bytes): string =>
    PLAIN.test(stored) ? stored : table.detokenise(stored).replaceAll(' ', '');

  let stored: Bytes;
  if ((stored = match(TAPE_OPTION) || match(NAME))) {
    const isMisread = hidesRemarks && match(REMARK, offset + stored.length) !== '';
    return lexeme('name', isMisread ? misread(packed(stored)) : packed(stored), stored.length);
  }
  // 1.0 then goes on reading into the next line's header, and all but always finds a syntax error.
  if (hidesRemarks && match(REMARK_AFTER_NAME)) return lexeme('word', '?', tokens.length - offset);
  if ((stored = match(NUMBER))) return lexeme('number', packed(stored), stored.length);
  if ((stored = match(STRING))) return lexeme('string', stored.replaceAll('"', ''), stored.length);
  if ((stored = match(COMPARISON))) return lexeme('word', comparisonOf(packed(stored)), stored.length);
  const word = table.wordOf(tokens[offset]) ?? tokens[offset];
  if (word !== 'DATA' && word !== 'REM' && word !== "'") return lexeme('word', word, 1);
  const raw = word === 'DATA' ? match(DATA, offset + 1) : tokens.slice(offset + 1);
  return { ...lexeme('word', word, 1 + raw.length), raw };
}
