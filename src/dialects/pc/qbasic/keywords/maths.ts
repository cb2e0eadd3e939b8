/** QBasic's mathematics. A result is a DOUBLE if its argument is a DOUBLE or a LONG, and is not rounded until stored. */
import { fail } from '#base/errors.ts';
import { COSTS } from '#dialects/pc/basic/costs.ts';
import { pure } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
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
];
