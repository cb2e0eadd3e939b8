/** DEFINT and its kin hold from their place in the text, whether or not they are reached. The outline sees to that. */
import { fail } from '#base/errors.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { define, type QBasic } from '../basic.ts';
import { QB_TYPE_STATEMENTS } from '../text/outline.ts';

export const typeKeywords: Keyword<QBasic>[] = QB_TYPE_STATEMENTS.map((entry) =>
  define.irregularStatement({
    ...entry,
    compile(_, ranges) {
      if (ranges.includes(undefined)) fail('syntax');
    },
  }),
);
