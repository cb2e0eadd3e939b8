/** SIN and its kin, which work in single precision whatever they are given, and random numbers. */
import { askForSeed } from '#dialects/pc/basic/keywords/numbers.ts';
import { isInteger, SINGLE } from '#dialects/pc/basic/types.ts';
import { failing, interrupting, js, pure, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING, type Code } from '#engine/compile/values.ts';
import { optionalDestination } from '#grammar/common.ts';
import type { Numeric } from '#numbers/mbf-double.ts';
import { atn, cos, exp, log, sin, sqr, tan } from '#numbers/mbf-functions.ts';
import { foldedBits } from '#numbers/mbf-random.ts';
import type { Warnings } from '#numbers/mbf-single.ts';
import { existing, isIntegerIfItFits } from '../arithmetic.ts';
import { define, type GwBasic } from '../basic.ts';

function ofSingle(name: string, help: string, compute: (x: number, warnings: Warnings) => number): Keyword<GwBasic> {
  return define.overloaded({
    name,
    help,
    example: `10 PRINT ${name}(2)`,
    apply: (compiler, x) => ({
      js: interrupting`${existing}(${compute}(${compiler.convert(x, SINGLE)}, ${compiler.basic.warnings}))`,
      type: SINGLE,
    }),
  });
}

function randomize({ random }: GwBasic, seed: Numeric, mayBeInteger: boolean): void {
  random.reseed(mayBeInteger && typeof seed === 'number' && isInteger(seed) ? seed : foldedBits(seed));
}

export const mathsKeywords: Keyword<GwBasic>[] = [
  ofSingle('SQR', 'The square root.', sqr),
  ofSingle('SIN', 'The sine of an angle in radians.', sin),
  ofSingle('COS', 'The cosine of an angle in radians.', cos),
  ofSingle('TAN', 'The tangent of an angle in radians.', tan),
  ofSingle('ATN', 'The angle, in radians, that has a tangent.', atn),
  ofSingle('LOG', 'The natural logarithm.', log),
  ofSingle('EXP', 'e to a power.', exp),
  define.irregularFunction({
    name: 'RND',
    syntax: 'RND[(x)]',
    help: 'The next random number, from 0 up to 1. An x of 0 repeats the last, and a negative x starts a sequence.',
    example: '10 PRINT INT(RND*6)+1',
    compile(compiler, args) {
      const next = (x: Js | number): Code => ({ js: pure.method(compiler.basic.random, 'next', x), type: SINGLE });
      if (args.length > 1) return compiler.raiseAfter([compiler.value(args[0])], 'syntax', args[1]);
      return next(args.length === 0 ? 1 : compiler.valueAs(args[0], SINGLE));
    },
  }),
  define.irregularStatement({
    name: 'RANDOMIZE',
    syntax: 'RANDOMIZE [seed]',
    help: 'Chooses a sequence of random numbers. With no seed, it asks for one.',
    example: '10 RANDOMIZE TIMER:PRINT RND',
    cost: 1000,
    rule: optionalDestination,
    compile(compiler, node) {
      const { basic } = compiler;
      if (!node && compiler.fault) return;
      const asked = js`${askForSeed}(${basic}, ${'Random number seed'})`;
      if (!node) return compiler.perform(js.method(basic.random, 'reseed', compiler.waitFor(asked)));
      const seed = compiler.value(node);
      if (seed.type === STRING) compiler.emit(js`${seed.js}; ${failing('illegalQuantity')};`);
      else compiler.perform(js`${randomize}(${basic}, ${seed.js}, ${isIntegerIfItFits(seed)})`);
    },
  }),
];
