/** The string functions that differ between dialects only in their limits. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional, type Parameter, text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { type Basic, define } from './basic.ts';

export function concatenate(left: Bytes, right: Bytes, longest: number): Bytes {
  return left.length + right.length > longest ? fail('stringTooLong') : left + right;
}

const LONGEST_SHARED = 255;

/**
 * In V8, a part of a string keeps the whole alive, so that short parts of long strings could fill memory unseen.
 * A part is copied when its length has fewer binary digits, which leaves `A$=MID$(A$,2)` quick.
 */
export function partOf(whole: Bytes, start: number, end: number): Bytes {
  const part = whole.substring(start, end);
  const isShared = whole.length <= LONGEST_SHARED || Math.clz32(part.length) === Math.clz32(whole.length);
  return isShared || part.length < 2 ? part : ` ${part}`.slice(1);
}

/** The dialect's own parameter of a kind. */
const conventional = (kind: 'byte' | 'length'): Parameter<number> => ({
  compile: (compiler: Compiler<Basic>, node) => compiler.basic.conventions[kind].compile(compiler, node),
});

export const length = conventional('length');

export const stringKeywords: Keyword<Basic>[] = [
  define.function({
    name: 'LEN',
    syntax: 'LEN(text$)',
    help: 'The number of characters in a string.',
    example: '10 PRINT LEN("TYPEIN")',
    takes: [text],
    gives: ({ conventions }) => conventions.integer,
    compute: (string) => string.length,
  }),
  define.function({
    name: 'ASC',
    syntax: 'ASC(text$)',
    help: 'The code of the first character of a string.',
    example: '10 PRINT ASC("A")',
    takes: [text],
    gives: ({ conventions }) => conventions.integer,
    compute: (string) => (string === '' ? fail('illegalQuantity') : string.charCodeAt(0)),
  }),
  define.function({
    name: 'CHR$',
    syntax: 'CHR$(code)',
    help: 'The character that has a code.',
    example: '10 PRINT CHR$(65)',
    takes: [conventional('byte')],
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
    compute: (string, count) => partOf(string, 0, count),
  }),
  define.function({
    name: 'RIGHT$',
    syntax: 'RIGHT$(text$, count)',
    help: 'The last characters of a string.',
    example: '10 PRINT RIGHT$("TYPEIN",2)',
    takes: [text, length],
    gives: STRING,
    compute: (string, count) => partOf(string, string.length - count, string.length),
  }),
  define.function({
    name: 'MID$',
    syntax: 'MID$(text$, start[, count])',
    help: 'Part of a string. Its first character is number 1.',
    example: '10 PRINT MID$("TYPEIN",3,2)',
    takes: [text, length, optional(length)],
    gives: STRING,
    compute: (string, start, count = string.length) =>
      start === 0 ? fail('illegalQuantity') : partOf(string, start - 1, start - 1 + count),
  }),
];
