/** The parser and the compiler recurse, so a statement must stay within what JavaScript's stack can hold. */
import type { Lexeme } from './tokens.ts';

/** About four times what a line of 255 characters can hold. */
const MOST_LEXEMES = 1000;
const DEEPEST_BRACKETS = 100;

/** The index of the first lexeme that is past a limit, or -1. */
export function firstPastLimit(lexemes: readonly Lexeme[]): number {
  let depth = 0;
  return lexemes.findIndex(({ kind, text }, index) => {
    if (kind === 'word' && text === '(') depth++;
    if (kind === 'word' && text === ')') depth--;
    return depth > DEEPEST_BRACKETS || index >= MOST_LEXEMES;
  });
}
