/** Error handling, and the PC's statements that work on variables, memory and the program. */
import type { Expression, Target } from './ast.ts';
import { expression, target } from './expressions.ts';
import { either, optional, part, softWord, token, type Rule } from './syntax.ts';

/** What follows ON ERROR. */
export const handler: Rule<Expression> = {
  name: 'handler',
  syntax: () => ['GOTO', part(expression, 'destination')],
  lower: (tree) => tree.one(expression, 'destination'),
};

/** What follows RESUME. */
export const resumption: Rule<Expression | 'NEXT' | undefined> = {
  name: 'resumption',
  syntax: () => optional(either('NEXT', part(expression, 'destination'))),
  lower: (tree) => (tree.has('NEXT') ? 'NEXT' : tree.maybe(expression, 'destination')),
};

export interface Replacement {
  readonly target: Target;
  readonly start: Expression;
  readonly count: Expression | undefined;
  readonly value: Expression;
}

/** What follows MID$ at the start of a statement. */
export const replacement: Rule<Replacement> = {
  name: 'replacement',
  syntax: () => [
    ['(', part(target, 'target'), ',', part(expression, 'start'), optional(',', part(expression, 'count')), ')'],
    ['=', part(expression, 'value')],
  ],
  lower: (tree) => ({
    target: tree.one(target, 'target'),
    start: tree.one(expression, 'start'),
    count: tree.maybe(expression, 'count'),
    value: tree.one(expression, 'value'),
  }),
};

/** What follows SWAP. */
export const twoTargets: Rule<[Target, Target]> = {
  name: 'twoTargets',
  syntax: () => [part(target, 'first'), ',', part(target, 'second')],
  lower: (tree) => [tree.one(target, 'first'), tree.one(target, 'second')],
};

/** What follows OPTION BASE. */
export const digit: Rule<string | undefined> = {
  name: 'digit',
  syntax: () => token('number', 'digit'),
  lower: (tree) => tree.lexeme('digit')?.text,
};

/** What follows TIME$, DATE$ and DEF USR. */
export const assignedValue: Rule<Expression> = {
  name: 'assignedValue',
  syntax: () => ['=', part(expression, 'value')],
  lower: (tree) => tree.maybe(expression, 'value') ?? tree.fault,
};

/** What follows DEF SEG. */
export const segmentChoice: Rule<Expression | undefined> = {
  name: 'segmentChoice',
  syntax: () => optional(assignedValue.syntax()),
  lower: (tree) => tree.maybe(expression, 'value'),
};

export interface Start {
  /** A line, or a file's name. */
  readonly from: Expression | undefined;
  readonly keepsFiles: boolean;
}

/** What follows RUN. */
export const start: Rule<Start> = {
  name: 'start',
  syntax: () => optional(part(expression, 'from'), optional(',', softWord('R'))),
  lower: (tree) => ({ from: tree.maybe(expression, 'from'), keepsFiles: tree.has('R') }),
};
