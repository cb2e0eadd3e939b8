import { askForSeed } from '#dialects/pc/basic/keywords/numbers.ts';
import { real, SINGLE } from '#dialects/pc/basic/types.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional } from '#engine/compile/parameters.ts';
import { optionalDestination } from '#grammar/common.ts';
import { define, type QBasic } from '../basic.ts';
import { DOUBLE } from '../types.ts';

export const randomKeywords: Keyword<QBasic>[] = [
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
