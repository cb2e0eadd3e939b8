/** The irregular statements of the PC's text screen, keyboard and prompt. */
import type { Expression } from './ast.ts';
import { lineRange, type LineRange } from './common.ts';
import { expression } from './expressions.ts';
import { missingIn } from './pc.ts';
import { either, optional, part, token, word, type Rule, type Syntax } from './syntax.ts';

export type KeyUse =
  | { readonly kind: 'ON' | 'OFF' | 'LIST' }
  | { readonly kind: 'text'; readonly key: Expression; readonly text: Expression };

export const keyUse: Rule<KeyUse> = {
  name: 'keyUse',
  syntax: () =>
    either(word('ON', 'kind'), word('OFF', 'kind'), word('LIST', 'kind'), [
      part(expression, 'key'),
      ',',
      part(expression, 'text'),
    ]),
  lower(tree) {
    const kind = (tree.lexeme('kind')?.text ?? 'text') as KeyUse['kind'];
    if (kind !== 'text') return { kind };
    return {
      kind,
      key: tree.has('key') ? tree.one(expression, 'key') : missingIn(tree),
      text: tree.one(expression, 'text'),
    };
  },
};

export interface RowRange {
  readonly top: Expression;
  readonly bottom: Expression;
}

/** What follows VIEW PRINT. */
export const rowRange: Rule<RowRange | undefined> = {
  name: 'rowRange',
  syntax: () => optional(part(expression, 'top'), 'TO', part(expression, 'bottom')),
  lower: (tree) =>
    tree.has('top') ? { top: tree.one(expression, 'top'), bottom: tree.one(expression, 'bottom') } : undefined,
};

export interface Listing extends LineRange {
  readonly file: Expression | undefined;
}

export const listing: Rule<Listing> = {
  name: 'listing',
  syntax: () => [part(lineRange, 'range'), optional(',', part(expression, 'file'))],
  lower: (tree) => ({
    ...tree.one(lineRange, 'range'),
    file: tree.has(',') ? tree.one(expression, 'file') : undefined,
  }),
};

/** What follows AUTO, EDIT and RENUM: up to `count` line numbers. A place that is there but empty is ''. */
export function lineNumbers(count: number): Rule<string[]> {
  const number = (index: number): Syntax => optional(token('number', `number${index}`));
  const from = (index: number): Syntax =>
    index + 1 < count ? [number(index), optional(',', from(index + 1))] : number(index);
  return {
    name: `lineNumbers${count}`,
    syntax: () => from(0),
    lower: (tree) =>
      Array.from({ length: tree.lexemes(',').length + 1 }, (_, index) => tree.lexeme(`number${index}`)?.text ?? ''),
  };
}
