/** QBasic's mathematics. A result is a DOUBLE if its argument is a DOUBLE or a LONG, and is not rounded until stored. */
import { optionalDestination } from '../../../../grammar/common.ts';
import { fail } from '../../../core/errors.ts';
import { js } from '../../../core/js.ts';
import type { Keyword } from '../../../core/keyword.ts';
import { optional } from '../../../core/parameters.ts';
import type { Task } from '../../../core/task.ts';
import { STRING } from '../../../core/values.ts';
import { readNumeral } from '../../../numbers/numeral.ts';
import { COSTS } from '../../pc/costs.ts';
import { withArgument } from '../../pc/keywords/numbers.ts';
import { INTEGER, real, SINGLE } from '../../pc/types.ts';
import { define, type QBasic } from '../basic.ts';
import { DOUBLE, fitDouble, LONG, WIDE_SINGLE } from '../types.ts';

function mathematical(
  name: string,
  help: string,
  compute: (x: number) => number,
  cost: number = 4000,
): Keyword<QBasic> {
  return define.irregularFunction({
    name,
    syntax: `${name}(x)`,
    help,
    example: `PRINT ${name}(2); ${name}(2#)`,
    cost,
    compile: (compiler, args) =>
      withArgument(compiler, args, (x) => {
        if (x.type === STRING) return compiler.raise('typeMismatch', args[0]);
        return { js: js`${compute}(${x.js})`, type: x.type === DOUBLE || x.type === LONG ? DOUBLE : WIDE_SINGLE };
      }),
  });
}

function* askForSeed(basic: QBasic): Task<number> {
  const { console } = basic;
  for (;;) {
    console.write('Random-number seed (-32768 to 32767)? ');
    const numeral = readNumeral(yield* console.readLine());
    console.endLine();
    if (!numeral.rest) return basic.valueOfNumeral(numeral, INTEGER);
  }
}

export const mathsKeywords: Keyword<QBasic>[] = [
  mathematical('SQR', 'The square root.', (x) => (x < 0 ? fail('illegalQuantity') : Math.sqrt(x)), 1500),
  mathematical('LOG', 'The natural logarithm.', (x) => (x > 0 ? Math.log(x) : fail('illegalQuantity'))),
  mathematical('EXP', 'e to a power.', (x) => fitDouble(Math.exp(x))),
  mathematical('SIN', 'The sine of an angle in radians.', Math.sin),
  mathematical('COS', 'The cosine of an angle in radians.', Math.cos),
  mathematical('TAN', 'The tangent of an angle in radians.', Math.tan),
  mathematical('ATN', 'The angle, in radians, whose tangent is x.', Math.atan),
  define.irregularFunction({
    name: 'CLNG',
    syntax: 'CLNG(x)',
    help: 'The nearest long integer.',
    example: 'PRINT CLNG(100000.6)',
    cost: COSTS.operator,
    compile: (compiler, args) => withArgument(compiler, args, (x) => ({ js: compiler.convert(x, LONG), type: LONG })),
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
      const seed = node ? compiler.valueAs(node, DOUBLE) : compiler.waitFor(js`${askForSeed}(${basic})`);
      compiler.emit(js`${basic.random}.randomize(${seed});`);
    },
  }),
];
