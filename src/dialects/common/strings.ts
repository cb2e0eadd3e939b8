/** The string functions that differ between dialects only in their limits. */
import { fail } from '../../core/errors.ts';
import type { Keyword } from '../../core/keyword.ts';
import type { Bytes } from '../../core/line-store.ts';
import { optional, text } from '../../core/parameters.ts';
import { STRING } from '../../core/values.ts';
import { define, type Basic, type Conventions } from './basic.ts';

export function concatenate(left: Bytes, right: Bytes, longest: number): Bytes {
  return left.length + right.length > longest ? fail('stringTooLong') : left + right;
}

export function stringKeywords({ integer, byte, length }: Conventions): Keyword<Basic>[] {
  return [
    define.function({
      name: 'LEN',
      syntax: 'LEN(text$)',
      help: 'The number of characters in a string.',
      example: '10 PRINT LEN("TYPEIN")',
      takes: [text],
      gives: integer,
      compute: (string) => string.length,
    }),
    define.function({
      name: 'ASC',
      syntax: 'ASC(text$)',
      help: 'The code of the first character of a string.',
      example: '10 PRINT ASC("A")',
      takes: [text],
      gives: integer,
      compute: (string) => (string === '' ? fail('illegalQuantity') : string.charCodeAt(0)),
    }),
    define.function({
      name: 'CHR$',
      syntax: 'CHR$(code)',
      help: 'The character that has a code.',
      example: '10 PRINT CHR$(65)',
      takes: [byte],
      gives: STRING,
      compute: (code) => String.fromCharCode(code),
    }),
    define.function({
      name: 'LEFT$',
      syntax: 'LEFT$(text$, count)',
      help: 'The first characters of a string.',
      example: '10 PRINT LEFT$("TYPEIN",4)',
      takes: [text, length],
      gives: STRING,
      compute: (string, count) => string.slice(0, count),
    }),
    define.function({
      name: 'RIGHT$',
      syntax: 'RIGHT$(text$, count)',
      help: 'The last characters of a string.',
      example: '10 PRINT RIGHT$("TYPEIN",2)',
      takes: [text, length],
      gives: STRING,
      compute: (string, count) => string.substring(string.length - count),
    }),
    define.function({
      name: 'MID$',
      syntax: 'MID$(text$, start[, count])',
      help: 'Part of a string. Its first character is number 1.',
      example: '10 PRINT MID$("TYPEIN",3,2)',
      takes: [text, length, optional(length)],
      gives: STRING,
      compute: (string, start, count = string.length) =>
        start === 0 ? fail('illegalQuantity') : string.slice(start - 1, start - 1 + count),
    }),
  ];
}
