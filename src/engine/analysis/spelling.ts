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

/**
 * The words that are within so many slips of a typed one, the nearest first. A slip is a character
 * that is changed, added, dropped or swapped with its neighbour.
 */
export function nearMisses(typed: string, words: Iterable<string>, most: number = 1): string[] {
  return [...words]
    .filter((word) => Math.abs(word.length - typed.length) <= most)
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
