/** The irregular statements of Oric BASIC. */
import type { Expression, Fault, Target } from './ast.ts';
import { printItem, targets, type PrintItem } from './common.ts';
import { expression } from './expressions.ts';
import { either, many, optional, part, token, type Rule } from './syntax.ts';
import type { Precedence } from './tokens.ts';

const COMPARISONS = ['=', '<', '>', '<=', '>=', '<>', '<=>'];

export const ORIC_PRECEDENCE: Precedence = {
  prefix: { '-': 7, '+': 9, NOT: 3 },
  infix: {
    '^': 8,
    '*': 6,
    '/': 6,
    '+': 5,
    '-': 5,
    ...Object.fromEntries(COMPARISONS.map((operator) => [operator, 4])),
    AND: 2,
    OR: 1,
  },
};

/** `@x,y;` among the items of PRINT. */
export interface Position {
  readonly kind: '@';
  readonly column: Expression;
  readonly row: Expression;
}

const positionOrItem: Rule<Position | PrintItem> = {
  name: 'positionOrItem',
  syntax: () => either(['@', part(expression, 'column'), ',', part(expression, 'row'), ';'], part(printItem, 'item')),
  lower: (tree) =>
    tree.has('@')
      ? { kind: '@', column: tree.one(expression, 'column'), row: tree.one(expression, 'row') }
      : tree.one(printItem, 'item'),
};

export const positionedItems: Rule<(Position | PrintItem)[]> = {
  name: 'positionedItems',
  syntax: () => many(part(positionOrItem, 'item')),
  lower: (tree) => tree.all(positionOrItem, 'item'),
};

export interface Input {
  readonly prompt: string;
  /** A fault here, when no semicolon follows the prompt, comes before anything is asked. */
  readonly targets: readonly Target[] | Fault;
}

export const input: Rule<Input> = {
  name: 'input',
  syntax: () => [optional(token('string', 'prompt'), ';'), part(targets, 'targets')],
  lower: (tree) => ({
    prompt: tree.lexeme('prompt')?.text ?? '',
    targets: tree.maybe(targets, 'targets') ?? tree.fault,
  }),
};

/** What follows DEF USR. */
export const usrAddress: Rule<Expression> = {
  name: 'usrAddress',
  syntax: () => ['=', part(expression, 'address')],
  lower: (tree) => tree.one(expression, 'address'),
};
