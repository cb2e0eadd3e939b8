/** The string functions that came with QuickBASIC. They know only English letters, and only the space as a blank. */
import { fail } from '#base/errors.ts';
import { partOf } from '#dialects/microsoft/strings.ts';
import { between, textOrInteger } from '#dialects/pc/basic/types.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { define, type QBasic } from '../basic.ts';
import { LONGEST_STRING } from '../types.ts';
import { sharedFunction } from './shared.ts';

/** JavaScript would change the case of some of these codes. */
const FOREIGN = /[\x80-\xff]/;

function rewriting(name: string, help: string, rewrite: (string: Bytes) => Bytes): Keyword<QBasic> {
  return define.function({
    name,
    syntax: `${name}(text$)`,
    help,
    example: `PRINT "["; ${name}("  Gorillas  "); "]"`,
    takes: [text],
    gives: STRING,
    compute: rewrite,
  });
}

function trimStart(string: Bytes): Bytes {
  let start = 0;
  while (start < string.length && string[start] === ' ') start++;
  return partOf(string, start, string.length);
}

function trimEnd(string: Bytes): Bytes {
  let end = string.length;
  while (end > 0 && string[end - 1] === ' ') end--;
  return partOf(string, 0, end);
}

/** Only the low byte of a code counts. */
const characterOf = (value: Bytes | number): Bytes =>
  typeof value === 'string' ? (value.at(0) ?? fail('illegalQuantity')) : String.fromCharCode(value & 0xff);

export const stringKeywords: Keyword<QBasic>[] = [
  rewriting('UCASE$', 'A string in capitals.', (string) =>
    FOREIGN.test(string) ? string.replace(/[a-z]+/g, (run) => run.toUpperCase()) : string.toUpperCase(),
  ),
  rewriting('LCASE$', 'A string in small letters.', (string) =>
    FOREIGN.test(string) ? string.replace(/[A-Z]+/g, (run) => run.toLowerCase()) : string.toLowerCase(),
  ),
  rewriting('LTRIM$', 'A string without the spaces at its start.', trimStart),
  rewriting('RTRIM$', 'A string without the spaces at its end.', trimEnd),
  define.function({
    ...sharedFunction('STRING$'),
    takes: [between(0, LONGEST_STRING), textOrInteger],
    gives: STRING,
    compute: (count, each) => characterOf(each).repeat(count),
  }),
];
