/** QBasic's declarations, procedures and calls. A statement with a fault is never run, so no node here holds one. */
import type { Expression } from './ast.ts';
import { assignment, type Assignment } from './common.ts';
import { expression } from './expressions.ts';
import { commaSeparated, either, optional, part, token, word, type Rule, type Syntax } from './syntax.ts';
import type { Lexeme } from './tokens.ts';
import type { Tree } from './tree.ts';

export interface Name {
  /** With any suffix. */
  readonly name: string;
  readonly offset: number;
}

function nameIn(tree: Tree): Name {
  const { text = '', offset = tree.fault.offset } = tree.lexeme('name') ?? {};
  return { name: text, offset };
}

/** What follows TYPE. */
export const soleName: Rule<Name> = { name: 'soleName', syntax: () => token('name', 'name'), lower: nameIn };

export interface TypeName extends Name {
  /** What follows `STRING *`. */
  readonly length: Expression | undefined;
}

const typeName: Rule<TypeName> = {
  name: 'typeName',
  syntax: () =>
    either(
      ...['INTEGER', 'LONG', 'SINGLE', 'DOUBLE', 'ANY'].map((type) => word(type, 'name')),
      [word('STRING', 'name'), optional('*', part(expression, 'length'))],
      token('name', 'name'),
    ),
  lower: (tree) => ({ ...nameIn(tree), length: tree.maybe(expression, 'length') }),
};

export interface Range {
  readonly lower: Expression | undefined;
  readonly upper: Expression;
}

const range: Rule<Range> = {
  name: 'subscriptRange',
  syntax: () => [part(expression, 'first'), optional('TO', part(expression, 'last'))],
  lower(tree) {
    const first = tree.one(expression, 'first');
    const last = tree.maybe(expression, 'last');
    return last ? { lower: first, upper: last } : { lower: undefined, upper: first };
  },
};

export interface Declaration extends Name {
  /** Present for an array, and empty for `a()`. */
  readonly ranges: readonly Range[] | undefined;
  readonly type: TypeName | undefined;
}

const bracketed = (item: Syntax): Syntax => optional('(', optional(commaSeparated(item)), ')');

export const declaration: Rule<Declaration> = {
  name: 'declaration',
  syntax: () => [token('name', 'name'), bracketed(part(range, 'range')), optional('AS', part(typeName, 'type'))],
  lower: (tree) => ({
    ...nameIn(tree),
    ranges: tree.has('(') ? tree.all(range, 'range') : undefined,
    type: tree.maybe(typeName, 'type'),
  }),
};

export const declarations: Rule<Declaration[]> = {
  name: 'declarations',
  syntax: () => commaSeparated(part(declaration, 'item')),
  lower: (tree) => tree.all(declaration, 'item'),
};

export interface SharedDeclarations {
  readonly isShared: boolean;
  readonly items: readonly Declaration[];
}

/** What follows DIM and REDIM. */
export const sharedDeclarations: Rule<SharedDeclarations> = {
  name: 'sharedDeclarations',
  syntax: () => [optional('SHARED'), declarations.syntax()],
  lower: (tree) => ({ isShared: tree.has('SHARED'), items: declarations.lower(tree) }),
};

/** What follows COMMON. A block with a name is not passed on by CHAIN. */
export const commonBlock: Rule<SharedDeclarations & { readonly block: string }> = {
  name: 'commonBlock',
  syntax: () => [optional('SHARED'), optional('/', token('name', 'block'), '/'), declarations.syntax()],
  lower: (tree) => ({ ...sharedDeclarations.lower(tree), block: tree.lexeme('block')?.text ?? '' }),
};

/** What follows CONST. */
export const constants: Rule<Assignment[]> = {
  name: 'constants',
  syntax: () => commaSeparated(part(assignment, 'constant')),
  lower: (tree) => tree.all(assignment, 'constant'),
};

export interface Heading extends Name {
  /** Absent if there are no brackets. */
  readonly parameters: readonly Declaration[] | undefined;
  readonly isStatic: boolean;
  /** The whole of a DEF FN that takes one line. */
  readonly formula: Expression | undefined;
}

const signature = (): Syntax => [token('name', 'name'), bracketed(part(declaration, 'parameter'))];

/** What follows SUB and FUNCTION. */
export const heading: Rule<Heading> = {
  name: 'heading',
  syntax: () => [signature(), optional('STATIC')],
  lower: (tree) => ({
    ...nameIn(tree),
    parameters: tree.has('(') ? tree.all(declaration, 'parameter') : undefined,
    isStatic: tree.has('STATIC'),
    formula: tree.maybe(expression, 'formula'),
  }),
};

/** What follows DEF. */
export const formulaHeading: Rule<Heading> = {
  ...heading,
  name: 'formulaHeading',
  syntax: () => [signature(), optional('=', part(expression, 'formula'))],
};

/** What follows DECLARE. CDECL, ALIAS, BYVAL and SEG told QuickBASIC how to call another language's procedure. */
export const announcement: Rule<Heading & { readonly keyword: string }> = {
  name: 'announcement',
  syntax: () => [
    either('SUB', 'FUNCTION'),
    token('name', 'name'),
    optional('CDECL'),
    optional('ALIAS', token('string', 'alias')),
    bracketed([optional(either('BYVAL', 'SEG')), part(declaration, 'parameter')]),
  ],
  lower: (tree) => ({ ...heading.lower(tree), keyword: tree.has('SUB') ? 'SUB' : 'FUNCTION' }),
};

export interface Invocation extends Name {
  readonly args: readonly Expression[];
  /** The first BYVAL or SEG, which only machine code can take. */
  readonly modifier: Lexeme | undefined;
}

const modifier = optional(either(word('BYVAL', 'modifier'), word('SEG', 'modifier')));

/** What follows CALL. */
export const invocation: Rule<Invocation> = {
  name: 'invocation',
  syntax: () => [token('name', 'name'), bracketed([modifier, part(expression, 'argument')])],
  lower: (tree) => ({ ...nameIn(tree), args: tree.all(expression, 'argument'), modifier: tree.lexeme('modifier') }),
};

/** Without CALL, the arguments have no brackets. */
export const bareInvocation: Rule<Invocation> = {
  ...invocation,
  name: 'bareInvocation',
  syntax: () => [token('name', 'name'), optional(commaSeparated([modifier, part(expression, 'argument')]))],
};
