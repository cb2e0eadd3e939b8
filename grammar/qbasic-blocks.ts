/** QBasic's loops and choices. */
import type { Expression } from './ast.ts';
import { expression } from './expressions.ts';
import { commaSeparated, either, optional, part, word, type Rule } from './syntax.ts';

export interface LoopTest {
  readonly isUntil: boolean;
  readonly condition: Expression;
}

/** What follows DO and LOOP. */
export const loopTest: Rule<LoopTest | undefined> = {
  name: 'loopTest',
  syntax: () => optional(either('WHILE', 'UNTIL'), part(expression, 'condition')),
  lower(tree) {
    const condition = tree.maybe(expression, 'condition');
    return condition && { isUntil: tree.has('UNTIL'), condition };
  },
};

/** What follows ELSEIF. */
export const alternative: Rule<Expression> = {
  name: 'alternative',
  syntax: () => [part(expression, 'condition'), 'THEN'],
  lower: (tree) => tree.one(expression, 'condition'),
};

/** `1 TO 5` is a test with two comparisons. */
export type CaseTest = readonly { readonly operator: string; readonly value: Expression }[];

const caseTest: Rule<CaseTest> = {
  name: 'caseTest',
  syntax() {
    const comparison = either(...['=', '<>', '<', '>', '<=', '>='].map((sign) => word(sign, 'operator')));
    // IS is optional, since QBasic's editor inserted it when it was left out.
    return either(
      [optional('IS'), comparison, part(expression, 'value')],
      [part(expression, 'value'), optional('TO', part(expression, 'last'))],
    );
  },
  lower(tree) {
    const value = tree.one(expression, 'value');
    const last = tree.maybe(expression, 'last');
    if (!last) return [{ operator: tree.lexeme('operator')?.text ?? '=', value }];
    return [
      { operator: '>=', value },
      { operator: '<=', value: last },
    ];
  },
};

export const caseTests: Rule<CaseTest[]> = {
  name: 'caseTests',
  syntax: () => commaSeparated(part(caseTest, 'test')),
  lower: (tree) => tree.all(caseTest, 'test'),
};

/** What follows EXIT. */
export const exited: Rule<string | undefined> = {
  name: 'exited',
  syntax: () => either(...['FOR', 'DO', 'SUB', 'FUNCTION', 'DEF'].map((block) => word(block, 'block'))),
  lower: (tree) => tree.lexeme('block')?.text,
};
