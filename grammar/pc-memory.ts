/** The PC's statements about memory. */
import type { Expression } from './ast.ts';
import { expression } from './expressions.ts';
import { optional, part, type Rule } from './syntax.ts';

/** What follows DEF SEG. */
export const segmentChoice: Rule<Expression | undefined> = {
  name: 'segmentChoice',
  syntax: () => optional('=', part(expression, 'segment')),
  lower: (tree) => tree.maybe(expression, 'segment'),
};
