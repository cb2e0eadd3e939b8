/** The irregular statements that only GW-BASIC has. */
import type { Expression } from './ast.ts';
import { lineRange, type LineRange } from './common.ts';
import { expression } from './expressions.ts';
import { either, optional, part, softWord, word, type Rule } from './syntax.ts';

export interface Chain {
  readonly merges: boolean;
  readonly name: Expression;
  readonly line: Expression | undefined;
  readonly passesAll: boolean;
  readonly deleted: LineRange | undefined;
  /** Whether a comma follows the range. GW-BASIC ignored whatever came after it. */
  readonly ignoresRest: boolean;
}

export const chain: Rule<Chain> = {
  name: 'chain',
  syntax: () => {
    const deletion = ['DELETE', part(lineRange, 'deleted'), optional(word(',', 'rest'))];
    const options = either([softWord('ALL'), optional(',', deletion)], deletion);
    return [
      optional('MERGE'),
      part(expression, 'name'),
      optional(',', optional(part(expression, 'line')), optional(',', options)),
    ];
  },
  lower: (tree) => ({
    merges: tree.has('MERGE'),
    name: tree.one(expression, 'name'),
    line: tree.maybe(expression, 'line'),
    passesAll: tree.has('ALL'),
    deleted: tree.maybe(lineRange, 'deleted'),
    ignoresRest: tree.has('rest'),
  }),
};

/** The same rule, with a closing bracket allowed at its end. */
export function mayEndInBracket<Node>(name: string, rule: Rule<Node>): Rule<Node> {
  return {
    name: `listOf${name}`,
    syntax: () => [part(rule, 'list'), optional(')')],
    lower: (tree) => tree.one(rule, 'list'),
  };
}
