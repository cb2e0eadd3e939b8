/** Which words a dialect has, and which of them a mistyped one stands for. */
import distance from 'damerau-levenshtein';
import type { Dialect } from '../dialect.ts';
import type { Language } from '../program/language.ts';

/** Characters that are taken for one another in a printed listing. */
export const LOOK_ALIKES: Readonly<Partial<Record<string, string>>> = {
  O: '0',
  o: '0',
  0: 'O',
  l: '1I',
  I: '1',
  1: 'I',
  S: '5$',
  5: 'S',
  B: '8',
  8: 'B',
  Z: '2',
  2: 'Z',
};

/** It is many times quicker than working out the distance, and one slip is nearly all that is asked about. */
function isOneSlipFrom(typed: string, word: string): boolean {
  if (typed === word) return false;
  let [start, typedEnd, wordEnd] = [0, typed.length, word.length];
  while (typed[start] === word[start]) start++;
  while (typedEnd > start && wordEnd > start && typed[typedEnd - 1] === word[wordEnd - 1]) {
    typedEnd--;
    wordEnd--;
  }
  if (Math.max(typedEnd, wordEnd) === start + 1) return true;
  const isPair = typedEnd === start + 2 && wordEnd === start + 2;
  return isPair && typed[start] === word[start + 1] && typed[start + 1] === word[start];
}

/**
 * The words that are within so many slips of a typed one, the nearest first. A slip is a character
 * that is changed, added, dropped or swapped with its neighbour.
 */
export function nearMisses(typed: string, words: Iterable<string>, most: number = 1): string[] {
  const candidates = [...words].filter((word) => Math.abs(word.length - typed.length) <= most);
  if (most === 1) return candidates.filter((word) => isOneSlipFrom(typed, word));
  return candidates
    .map((word) => ({ word, slips: distance(typed, word).steps }))
    .filter(({ slips }) => slips > 0 && slips <= most)
    .sort((a, b) => a.slips - b.slips)
    .map(({ word }) => word);
}

/** The words of a language's keywords and operators, with those that only join the parts of a statement. */
export function wordsOf({ keywords, definition: { precedence } }: Language): Set<string> {
  const operators = Object.keys({ ...precedence.prefix, ...precedence.infix });
  const written = [...keywords.flatMap(({ name, syntax }) => [name, syntax]), ...operators];
  return new Set(written.join(' ').match(/\b[A-Z]{2,}\b\$?/g));
}

export const titlesOf = (dialects: readonly Dialect[]): string =>
  new Intl.ListFormat('en-GB').format(dialects.map(({ title }) => title));
