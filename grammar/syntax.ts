/**
 * The notation that rules are written in. It is Chevrotain's own (consume, subrule, option, many,
 * or) as data, so that a dialect's parser can be put together from its table of keywords.
 */
import type { Category } from './tokens.ts';
import type { Tree } from './tree.ts';

/** A plain string is that word or mark, and an array is a sequence. */
export type Syntax =
  | string
  | readonly Syntax[]
  | { readonly kind: 'word' | 'softWord'; readonly text: string; readonly label: string }
  | { readonly kind: 'token'; readonly category: Category; readonly label: string }
  | { readonly kind: 'rule'; readonly rule: Rule<unknown>; readonly label: string }
  | { readonly kind: 'optional' | 'many'; readonly body: Syntax }
  | { readonly kind: 'either'; readonly choices: readonly Syntax[] };

/** A rule has no actions: `lower` turns its finished tree, whole or cut short, into a typed node. */
export interface Rule<Node> {
  readonly name: string;
  /** A function, so that rules can refer to one another. One token decides each choice. */
  syntax(): Syntax;
  lower(tree: Tree): Node;
}

export const word = (text: string, label: string): Syntax => ({ kind: 'word', text, label });

/** A word that the original did not reserve, so that elsewhere it is still a name. */
export const softWord = (text: string, label: string = text): Syntax => ({ kind: 'softWord', text, label });

export const token = (category: Category, label: string): Syntax => ({ kind: 'token', category, label });

export const part = (rule: Rule<unknown>, label: string): Syntax => ({ kind: 'rule', rule, label });

export const optional = (...body: Syntax[]): Syntax => ({ kind: 'optional', body });

export const many = (...body: Syntax[]): Syntax => ({ kind: 'many', body });

export const either = (...choices: Syntax[]): Syntax => ({ kind: 'either', choices });

export const commaSeparated = (item: Syntax): Syntax => [item, many(',', item)];
