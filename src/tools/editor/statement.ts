/** Finds the statement and the keyword that a cursor is in, from a row's tokens alone. */
import type { Token } from '#engine/analysis/guide.ts';
import type { KeywordEntry } from '#engine/compile/keyword.ts';
import type { Kit } from './document.ts';

export const isWord = ({ kind }: Token): boolean => kind === 'keyword' || kind === 'function' || kind === 'operator';

export const isMark = (token: Token | undefined, mark: string): boolean =>
  token?.kind === 'mark' && token.text === mark;

const endsStatement = (token: Token): boolean =>
  isMark(token, ':') || (token.kind === 'keyword' && /^(?:THEN|ELSE|!)$/.test(token.text));

/** Of a row's tokens up to some place, those of the statement that the place is in. */
export function statementIn(before: readonly Token[]): Token[] {
  const statement = before.slice(before.findLastIndex(endsStatement) + 1);
  const start = statement.findIndex(({ kind }) => kind !== 'label');
  return start < 0 ? [] : statement.slice(start);
}

export function entriesNamed({ entries }: Kit, kind: KeywordEntry['kind'], name: string): KeywordEntry[] {
  return entries.filter((entry) => entry.kind === kind && entry.name === name);
}

/** The entries of the keyword that starts a statement, and how many tokens spell it: two for LINE INPUT. */
export function keywordOf(kit: Kit, [first, second]: readonly (Token | undefined)[]): [KeywordEntry[], number] {
  if (!first || first.kind === 'name') return [[], 0];
  const phrase = second ? entriesNamed(kit, 'statement', `${first.text} ${second.text}`) : [];
  return phrase.length > 0 ? [phrase, 2] : [entriesNamed(kit, 'statement', first.text), 1];
}
