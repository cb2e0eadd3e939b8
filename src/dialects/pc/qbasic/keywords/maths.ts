/** QBasic's mathematics. A result is a DOUBLE if its argument is a DOUBLE or a LONG, and is not rounded until stored. */
import { fail } from '#base/errors.ts';
import { COSTS } from '#dialects/pc/basic/costs.ts';
import { askForSeed } from '#dialects/pc/basic/keywords/numbers.ts';
import { real, SINGLE } from '#dialects/pc/basic/types.ts';
import { js, pure } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import { optionalDestination } from '#grammar/common.ts';
import { define, type QBasic } from '../basic.ts';
import { DOUBLE, fitDouble, LONG, WIDE_SINGLE } from '../types.ts';

function mathematical(
  name: string,
  help: string,
  compute: (x: number) => number,
  cost: number = 4000,
): Keyword<QBasic> {
  return define.overloaded({
    name,
    help,
    example: `PRINT ${name}(2); ${name}(2#)`,
    cost,
    apply(compiler, x, at) {
      if (x.type === STRING) return compiler.raise('typeMismatch', at);
      return { js: pure`${compute}(${x.js})`, type: x.type === DOUBLE || x.type === LONG ? DOUBLE : WIDE_SINGLE };
    },
  });
}

export const mathsKeywords: Keyword<QBasic>[] = [
  mathematical('SQR', 'The square root.', (x) => (x < 0 ? fail('illegalQuantity') : Math.sqrt(x)), 1500),
  mathematical('LOG', 'The natural logarithm.', (x) => (x > 0 ? Math.log(x) : fail('illegalQuantity'))),
  mathematical('EXP', 'e to a power.', (x) => fitDouble(Math.exp(x))),
  mathematical('SIN', 'The sine of an angle in radians.', Math.sin),
  mathematical('COS', 'The cosine of an angle in radians.', Math.cos),
  mathematical('TAN', 'The tangent of an angle in radians.', Math.tan),
  mathematical('ATN', 'The angle, in radians, whose tangent is x.', Math.atan),
  define.overloaded({
    name: 'CLNG',
    help: 'The nearest long integer.',
    example: 'PRINT CLNG(100000.6)',
    cost: COSTS.operator,
    apply: (compiler, x) => ({ js: compiler.convert(x, LONG), type: LONG }),
  }),
  define.function({
    name: 'RND',
    syntax: 'RND[(x)]',
    help: 'The next random number from 0 up to 1. With 0 it is the last one again, and a negative x starts a sequence.',
    example: 'PRINT INT(RND * 6) + 1',
    cost: 1000,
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
    checksEndFirst: true,
    compile(compiler, node) {
      const { basic } = compiler;
      const asked = js`${askForSeed}(${basic}, ${'Random-number seed'})`;
      const seed = node ? compiler.valueAs(node, DOUBLE) : compiler.waitFor(asked);
      compiler.perform(js.method(basic.random, 'randomize', seed));
    },
  }),
];
