/** QBasic's mathematics. A DOUBLE or a LONG argument gives a DOUBLE. No result is rounded until it is stored. */
import { fail } from '#base/errors.ts';
import { askForSeed } from '#dialects/pc/basic/keywords/numbers.ts';
import { real, SINGLE } from '#dialects/pc/basic/types.ts';
import { js, pure } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional } from '#engine/compile/parameters.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import { optionalDestination } from '#grammar/common.ts';
import * as elementary from '#numbers/elementary.ts';
import * as extended from '#numbers/extended.ts';
import { define, type QBasic } from '../basic.ts';
import { headAndTail, quickResult, wideResult, withAllBits, type WideCode } from '../precision.ts';
import { DOUBLE, fitDouble, LONG, WIDE_SINGLE } from '../types.ts';
import { sharedFunction } from './shared.ts';

/** A function with 53 bits and with 64. Each fails where it has no value. */
interface Versions {
  readonly quick: (x: number) => number;
  readonly wide: (x: number, tail: number) => number;
}

function mathematical(name: string, help: string, { quick, wide }: Versions): Keyword<QBasic> {
  return define.overloaded({
    name,
    help,
    example: `PRINT ${name}(2); ${name}(2#)`,
    apply(compiler, x: WideCode, at) {
      if (x.type === STRING) return compiler.raise('typeMismatch', at);
      const type = x.type === DOUBLE || x.type === LONG ? DOUBLE : WIDE_SINGLE;
      const compileWide = (): WideCode => wideResult(compiler, pure`${wide}(${headAndTail(withAllBits(x))})`, type);
      return type === DOUBLE ? compileWide() : quickResult(pure`${quick}(${x.js})`, 'rough', compileWide);
    },
  });
}

/** CSNG and CDBL changed only the type: the value stayed in the 8087, with all its bits. */
function retyping(name: string, type: ValueType): Keyword<QBasic> {
  return define.overloaded({
    ...sharedFunction(name),
    apply(compiler, x, at) {
      if (x.type === STRING) return compiler.raise('typeMismatch', at);
      return { ...(type === DOUBLE ? withAllBits(x) : x), type };
    },
  });
}

const notNegative = (x: number): number => (x >= 0 ? x : fail('illegalQuantity'));
const positive = (x: number): number => (x > 0 ? x : fail('illegalQuantity'));
const angle = (radians: number): number => (Math.abs(radians) <= 2 ** 31 ? radians : fail('illegalQuantity'));

export const mathsKeywords: Keyword<QBasic>[] = [
  mathematical('SQR', 'The square root.', {
    quick: (x) => Math.sqrt(notNegative(x)),
    wide: (x, tail) => extended.sqrt(notNegative(x), tail),
  }),
  mathematical('LOG', 'The natural logarithm.', {
    quick: (x) => elementary.log(positive(x)),
    wide: (x, tail) => extended.log(positive(x), tail),
  }),
  mathematical('EXP', 'e to a power.', { quick: (x) => fitDouble(elementary.exp(x)), wide: extended.exp }),
  mathematical('SIN', 'The sine of an angle in radians.', {
    quick: (x) => elementary.sin(angle(x)),
    wide: (x, tail) => extended.sin(angle(x), tail),
  }),
  mathematical('COS', 'The cosine of an angle in radians.', {
    quick: (x) => elementary.cos(angle(x)),
    wide: (x, tail) => extended.cos(angle(x), tail),
  }),
  mathematical('TAN', 'The tangent of an angle in radians.', {
    quick: (x) => elementary.tan(angle(x)),
    wide: (x, tail) => extended.tan(angle(x), tail),
  }),
  mathematical('ATN', 'The angle, in radians, whose tangent is x.', { quick: elementary.atan, wide: extended.atan }),
  retyping('CSNG', WIDE_SINGLE),
  retyping('CDBL', DOUBLE),
  define.overloaded({
    name: 'CLNG',
    help: 'The nearest long integer.',
    example: 'PRINT CLNG(100000.6)',
    apply: (compiler, x) => ({ js: compiler.convert(x, LONG), type: LONG }),
  }),
  define.function({
    name: 'RND',
    syntax: 'RND[(x)]',
    help: 'The next random number from 0 up to 1. With 0 it is the last one again, and a negative x starts a sequence.',
    example: 'PRINT INT(RND * 6) + 1',
    takes: [optional(real)],
    gives: SINGLE,
    run: ({ random }, x = 1) => random.next(x),
  }),
  define.irregularStatement({
    name: 'RANDOMIZE',
    syntax: 'RANDOMIZE [seed]',
    help: 'Chooses a sequence of random numbers. With no seed, it asks for one.',
    example: 'RANDOMIZE TIMER\nPRINT RND',
    cost: 1000,
    rule: optionalDestination,
    compile(compiler, node) {
      const { basic } = compiler;
      const asked = js`${askForSeed}(${basic}, ${'Random-number seed'})`;
      const seed = node ? compiler.valueAs(node, DOUBLE) : compiler.waitFor(asked);
      compiler.perform(js.method(basic.random, 'randomize', seed));
    },
  }),
];
