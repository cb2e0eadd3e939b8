/** DEFINT and its kin, which act when they are reached. */
import { retyped, TYPE_STATEMENTS } from '#dialects/pc/basic/names.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { define, type GwBasic } from '../basic.ts';

export const typeKeywords: Keyword<GwBasic>[] = TYPE_STATEMENTS.map((entry) =>
  define.irregularStatement({
    ...entry,
    compile(compiler, ranges) {
      const { defaultTypes } = compiler.basic;
      for (const range of ranges) {
        if (!range || range.first > range.last) return compiler.emitError('syntax');
        const types = js`${retyped}(${js.field(defaultTypes, 'byLetter')}, ${range}, ${entry.suffix})`;
        compiler.perform(js.method(defaultTypes, 'set', types));
      }
    },
  }),
);
