/** The irregular statements that GW-BASIC and QBasic share. */
import type { Expression, Target } from './ast.ts';
import { targets } from './common.ts';
import { target } from './expressions.ts';
import { commaSeparated, either, optional, part, token, word, type Rule } from './syntax.ts';
import type { Precedence } from './tokens.ts';
import type { Tree } from './tree.ts';

const COMPARISONS = ['=', '<', '>', '<=', '>=', '<>', '<=>'];

export const PC_PRECEDENCE: Precedence = {
  prefix: { '-': 12, '+': 12, NOT: 6 },
  infix: {
    '^': 13,
    '*': 11,
    '/': 11,
    '\\': 10,
    MOD: 9,
    '+': 8,
    '-': 8,
    ...Object.fromEntries(COMPARISONS.map((operator) => [operator, 7])),
    AND: 5,
    OR: 4,
    XOR: 3,
    EQV: 2,
    IMP: 1,
  },
};

/** The fault for a value that is wanted where parsing stopped. */
export const missingIn = (tree: Tree): Expression => ({
  ...tree.fault,
  reason: tree.parse.reachedEnd ? 'missingOperand' : 'syntax',
});

export interface Question {
  /** With its question mark, if it gets one. */
  readonly prompt: string;
  /** Enter leaves the cursor where it is. */
  readonly staysOnLine: boolean;
}

export interface Input extends Question {
  readonly targets: readonly Target[];
  /** No semicolon or comma follows the prompt, so nothing is asked. */
  readonly lacksSeparator: boolean;
}

const QUESTION = [optional(word(';', 'stay')), optional(token('string', 'prompt'), either(';', ','))];

export const input: Rule<Input> = {
  name: 'input',
  syntax: () => [QUESTION, part(targets, 'targets')],
  lower: (tree) => ({
    prompt: (tree.lexeme('prompt')?.text ?? '') + (tree.has(',') ? '' : '? '),
    staysOnLine: tree.has('stay'),
    targets: tree.maybe(targets, 'targets') ?? [],
    lacksSeparator: tree.has('prompt') && !tree.has(';') && !tree.has(','),
  }),
};

export interface LineInput extends Question {
  readonly target: Target;
}

export const lineInput: Rule<LineInput> = {
  name: 'lineInput',
  syntax: () => [QUESTION, part(target, 'target')],
  lower: (tree) => ({
    prompt: tree.lexeme('prompt')?.text ?? '',
    staysOnLine: tree.has('stay'),
    target: tree.one(target, 'target'),
  }),
};

export interface LetterRange {
  readonly first: string;
  readonly last: string;
}

/** Undefined if it is not made of single letters. */
const letterRange: Rule<LetterRange | undefined> = {
  name: 'letterRange',
  syntax: () => [token('name', 'letter'), optional('-', token('name', 'letter'))],
  lower(tree) {
    const letters = tree.lexemes('letter').map(({ text }) => text);
    if (tree.isCut || letters.some((letter) => letter.length > 1)) return undefined;
    return { first: letters[0], last: letters[letters.length - 1] };
  },
};

/** What follows DEFINT and its kin. */
export const letterRanges: Rule<(LetterRange | undefined)[]> = {
  name: 'letterRanges',
  syntax: () => commaSeparated(part(letterRange, 'range')),
  lower: (tree) => tree.all(letterRange, 'range'),
};
