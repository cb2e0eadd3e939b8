/** The keywords that take a whole array. */
import { integer, INTEGER } from '#dialects/pc/basic/types.ts';
import { js, pure } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { Target } from '#grammar/ast.ts';
import { targets } from '#grammar/common.ts';
import { digit } from '#grammar/pc-language.ts';
import { define, type QBasic } from '../basic.ts';
import { arrayNamed, arrayOf } from '../compile/references.ts';
import { reject } from '../errors.ts';
import { sharedStatement } from './shared.ts';

function bound(name: string, side: 'lower' | 'upper', help: string): Keyword<QBasic> {
  return define.irregularFunction({
    name,
    syntax: `${name}(array[, dimension])`,
    help,
    example: `DIM a(-3 TO 8)\nPRINT ${name}(a)`,
    compile(compiler, args) {
      const { basic } = compiler;
      if (args.length === 0 || args.length > 2) return compiler.raise('syntax');
      const array = arrayOf(basic, arrayNamed(basic, args[0]));
      const dimension = args.length > 1 ? compiler.argument(integer, args[1]) : js`1`;
      return { js: pure.field(pure.method(array, 'boundsOf', dimension), side), type: INTEGER };
    },
  });
}

export const arrayKeywords: Keyword<QBasic>[] = [
  bound('LBOUND', 'lower', "An array's lowest subscript."),
  bound('UBOUND', 'upper', "An array's highest subscript."),
  define.irregularStatement<Target[]>({
    ...sharedStatement('ERASE'),
    help: 'Empties the elements of a static array, and gives up the room of a dynamic one.',
    example: 'DIM a(5)\na(1) = 7\nERASE a\nPRINT a(1)',
    rule: targets,
    compile(compiler, arrays) {
      const { basic } = compiler;
      for (const each of arrays) compiler.perform(js.method(arrayOf(basic, arrayNamed(basic, each)), 'erase'));
    },
  }),
  define.irregularStatement({
    ...sharedStatement('OPTION BASE'),
    rule: digit,
    compile({ statement }, base) {
      // The base holds from its place in the text, so `outline.ts` applies it.
      if (base !== '0' && base !== '1') reject('syntax', statement.operands.at(0) ?? statement);
    },
  }),
];
