/** The string functions that came with the PC. */
import { fail } from '#base/errors.ts';
import { length } from '#dialects/microsoft/strings.ts';
import { commas, js, pure, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { Parameter } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Expression } from '#grammar/ast.ts';
import { replacement } from '#grammar/pc-language.ts';
import { define, type PcBasic } from '../basic.ts';
import { INTEGER, textOrInteger, within } from '../types.ts';
import { overwriteInPlace } from './records.ts';

function characterOf(value: Bytes | number): Bytes {
  if (typeof value === 'string') return value.at(0) ?? fail('illegalQuantity');
  return String.fromCharCode(within(value, 0, 255));
}

/** A code, or a string's first character. */
const character: Parameter<Bytes> = {
  compile: (compiler, argument) => pure`${characterOf}(${textOrInteger.compile(compiler, argument)})`,
};

const find = (start: number, text: Bytes, part: Bytes): number =>
  start > text.length ? 0 : text.indexOf(part, start - 1) + 1;

const isSameScalar = (a: Expression, b: Expression): boolean =>
  a.kind === 'reference' && b.kind === 'reference' && a.name === b.name && !a.subscripts && !b.subscripts;

/** @param isItself The string is copied onto itself, from the left, so what was just written is read again. */
function overwrite(text: Bytes, start: number, most: number, part: Bytes, isItself: boolean): Bytes {
  if (start > text.length) fail('illegalQuantity');
  const before = text.slice(0, start - 1);
  const count = Math.min(most, part.length, text.length - before.length);
  const written = isItself && before ? ''.padEnd(count, before) : part.slice(0, count);
  return before + written + text.slice(before.length + count);
}

const overwriteAny: typeof overwrite = (text, start, most, part, isItself) =>
  most === 0 ? text : overwrite(text, start, most, part, isItself);

export const stringKeywords: Keyword<PcBasic>[] = [
  define.irregularFunction({
    name: 'INSTR',
    syntax: 'INSTR([start,] text$, part$)',
    help: 'Where a part first comes in a string, or 0.',
    example: '10 PRINT INSTR("TYPEIN","IN")',
    compile(compiler, args) {
      if (args.length === 0) return compiler.raise('syntax');
      const first = compiler.value(args[0]);
      const hasStart = first.type !== STRING;
      const start = hasStart
        ? pure`${within}(${compiler.convert(first, INTEGER)}, 1, ${compiler.basic.traits.longestString})`
        : js`1`;
      const textAt = (index: number): Js =>
        index < args.length ? compiler.valueAs(args[index], STRING) : compiler.raise('syntax').js;
      const texts = hasStart ? [textAt(1), textAt(2)] : [first.js, textAt(1)];
      const surplus = args.at(hasStart ? 3 : 2);
      if (surplus) texts.push(compiler.raise('syntax', surplus).js);
      return { js: pure`${find}(${start}, ${commas(texts)})`, type: INTEGER };
    },
  }),
  define.irregularStatement({
    name: 'MID$',
    syntax: 'MID$(variable$, start[, count]) = text$',
    help: 'Overwrites part of a string, which keeps its length.',
    example: '10 A$="TYPEIN":MID$(A$,2)="A":PRINT A$',
    rule: replacement,
    compile(compiler, { target, start, count, value }) {
      const location = compiler.target(target);
      const text = compiler.keep(compiler.convert({ js: location.read, type: location.type }, STRING));
      const from = compiler.keep(pure`${within}(${compiler.argument(length, start)}, 1, Infinity)`);
      const most = count ? compiler.keep(compiler.argument(length, count)) : Infinity;
      const part = compiler.valueAs(value, STRING);
      const isItself = isSameScalar(target, value);
      const write = compiler.basic.traits.checksEmptyMid ? overwrite : overwriteAny;
      overwriteInPlace(compiler, location, js`${write}(${text}, ${from}, ${most}, ${part}, ${isItself})`);
    },
  }),
  define.function({
    name: 'SPACE$',
    syntax: 'SPACE$(count)',
    help: 'So many spaces.',
    example: '10 PRINT "A";SPACE$(5);"B"',
    takes: [length],
    gives: STRING,
    compute: (count) => ' '.repeat(count),
  }),
  define.function({
    name: 'STRING$',
    syntax: 'STRING$(count, code) | STRING$(count, text$)',
    help: 'One character, so many times.',
    example: '10 PRINT STRING$(20,"-")',
    takes: [length, character],
    gives: STRING,
    compute: (count, each) => each.repeat(count),
  }),
];
