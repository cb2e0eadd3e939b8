/** The irregular statements that every dialect has. Each rule starts after its keyword. */
import type { Expression, Target } from './ast.ts';
import { argumentList, expression, plainVariable, target } from './expressions.ts';
import { commaSeparated, either, many, optional, part, token, word, type Rule } from './syntax.ts';

export const nothing: Rule<undefined> = { name: 'nothing', syntax: () => [], lower: () => undefined };

export interface Assignment {
  readonly target: Target;
  readonly value: Expression;
}

export const assignment: Rule<Assignment> = {
  name: 'assignment',
  syntax: () => [part(target, 'target'), '=', part(expression, 'value')],
  lower: (tree) => ({ target: tree.one(target, 'target'), value: tree.one(expression, 'value') }),
};

export const targets: Rule<Target[]> = {
  name: 'targets',
  syntax: () => commaSeparated(part(target, 'target')),
  lower: (tree) => tree.all(target, 'target'),
};

export interface ForLoop {
  readonly counter: Target;
  readonly start: Expression;
  readonly limit: Expression;
  readonly step: Expression | undefined;
}

export const forLoop: Rule<ForLoop> = {
  name: 'forLoop',
  syntax: () => [
    [part(plainVariable, 'counter'), '=', part(expression, 'start')],
    ['TO', part(expression, 'limit')],
    optional('STEP', part(expression, 'step')),
  ],
  lower: (tree) => ({
    counter: tree.one(plainVariable, 'counter'),
    start: tree.one(expression, 'start'),
    limit: tree.one(expression, 'limit'),
    step: tree.maybe(expression, 'step'),
  }),
};

/** What follows NEXT. */
export const counters: Rule<Target[]> = {
  name: 'counters',
  syntax: () => optional(commaSeparated(part(plainVariable, 'counter'))),
  lower: (tree) => tree.all(plainVariable, 'counter'),
};

export interface Condition {
  readonly condition: Expression;
  /** Where `THEN 100` or `GOTO 100` leads. Statements after THEN stand on their own. */
  readonly destination: Expression | undefined;
}

export const condition: Rule<Condition> = {
  name: 'condition',
  syntax: () => [
    part(expression, 'condition'),
    either(['THEN', optional(part(expression, 'destination'))], ['GOTO', part(expression, 'destination')]),
  ],
  lower(tree) {
    const before = tree.one(expression, 'condition');
    const isWhole = tree.has('THEN') || tree.has('GOTO');
    return {
      condition: isWhole ? before : { ...tree.fault, before },
      destination: tree.maybe(expression, 'destination'),
    };
  },
};

/** What follows ELSE. */
export const optionalDestination: Rule<Expression | undefined> = {
  name: 'optionalDestination',
  syntax: () => optional(part(expression, 'destination')),
  lower: (tree) => tree.maybe(expression, 'destination'),
};

export interface Branch {
  readonly selector: Expression;
  readonly isCall: boolean;
  readonly destinations: readonly Expression[];
}

/** What follows ON. */
export const branch: Rule<Branch> = {
  name: 'branch',
  syntax: () => [part(expression, 'selector'), either('GOTO', 'GOSUB'), part(argumentList, 'destinations')],
  lower: (tree) => ({
    selector: tree.one(expression, 'selector'),
    isCall: tree.has('GOSUB'),
    destinations: tree.maybe(argumentList, 'destinations') ?? [],
  }),
};

export interface LineRange {
  readonly first: string | undefined;
  readonly last: string | undefined;
}

/** `10`, `10-`, `-50`, `10-50` or nothing. */
export const lineRange: Rule<LineRange> = {
  name: 'lineRange',
  syntax: () => [optional(token('number', 'first')), optional('-', optional(token('number', 'last')))],
  lower: (tree) => ({
    first: tree.lexeme('first')?.text,
    last: tree.lexeme(tree.has('-') ? 'last' : 'first')?.text,
  }),
};

export type PrintItem =
  { readonly kind: ',' | ';' } | { readonly kind: 'value' | 'TAB(' | 'SPC('; readonly value: Expression };

export const printItem: Rule<PrintItem> = {
  name: 'printItem',
  syntax: () =>
    either(
      word(',', 'kind'),
      word(';', 'kind'),
      [either(word('TAB(', 'kind'), word('SPC(', 'kind')), part(expression, 'value'), ')'],
      part(expression, 'value'),
    ),
  lower(tree) {
    const kind = (tree.lexeme('kind')?.text ?? 'value') as PrintItem['kind'];
    if (kind === ',' || kind === ';') return { kind };
    const value = tree.one(expression, 'value');
    return { kind, value: tree.isCut ? { ...tree.fault, before: value } : value };
  },
};

export const printItems: Rule<PrintItem[]> = {
  name: 'printItems',
  syntax: () => many(part(printItem, 'item')),
  lower: (tree) => tree.all(printItem, 'item'),
};

export interface Definition {
  readonly name: Target;
  readonly parameters: readonly Target[];
  /** Whether the definition was parsed as far as its `=`. */
  readonly isWhole: boolean;
  readonly formula: Expression;
}

/** What follows DEF FN. */
export const definition: Rule<Definition> = {
  name: 'definition',
  syntax: () => [
    part(plainVariable, 'name'),
    optional('(', commaSeparated(part(plainVariable, 'parameter')), ')'),
    ['=', part(expression, 'formula')],
  ],
  lower(tree) {
    const formula = tree.one(expression, 'formula');
    return {
      name: tree.one(plainVariable, 'name'),
      parameters: tree.all(plainVariable, 'parameter'),
      isWhole: tree.has('='),
      formula: tree.isCut || tree.parse.reachedEnd ? formula : { ...tree.fault, before: formula },
    };
  },
};
