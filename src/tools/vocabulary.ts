/** Which dialects have which words. */
import { DIALECTS } from '#dialects/index.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { Language } from '#engine/program/language.ts';

/** The words of a language's keywords and operators, with those that only join the parts of a statement. */
export function wordsOf({ keywords, definition }: Language): Set<string> {
  const written = [
    ...keywords.flatMap(({ name, syntax }) => [name, syntax]),
    ...Object.keys({ ...definition.precedence.prefix, ...definition.precedence.infix }),
  ];
  return new Set(written.join(' ').match(/\b[A-Z]{2,}\b\$?/g));
}

/** The dialects with a keyword that is, or starts with, a word. */
export function dialectsWith(word: string): Dialect[] {
  return DIALECTS.filter(({ language }) => language?.keywords.some(({ name }) => `${name} `.startsWith(`${word} `)));
}

export const titlesOf = (dialects: readonly Dialect[]): string =>
  new Intl.ListFormat('en-GB').format(dialects.map(({ title }) => title));
