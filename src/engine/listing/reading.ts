/** What a stored line says, apart from how it is spelt. */
import { type Language, lexemesOf } from '../program/language.ts';
import type { Bytes } from '../program/line-store.ts';

/** Whether every statement of a line fits the grammar. */
function isSound(language: Language, tokens: Bytes): boolean {
  for (let offset: number | undefined = 0; offset !== undefined;) {
    const statement = language.read(tokens, offset);
    offset = statement.next;
    if (statement.keyword === undefined) continue;
    const keyword = language.statements.get(statement.keyword);
    if (!keyword) return false;
    // A list of parameters is counted only when it is compiled.
    const needsOperand = /^ [a-z]/.test(keyword.syntax.replace(keyword.name, '')) && !('raw' in statement.lexemes[0]);
    if (needsOperand && statement.operands.length === 0) return false;
    const isImplied = statement.operands.length === statement.lexemes.length;
    if (language.parse(statement, (isImplied && keyword.impliedRule) || keyword.rule).fault) return false;
  }
  return true;
}

/** A line's words, names, numbers and DATA, with no text of its strings or remarks. Undefined if it is not sound. */
export function readingOf(language: Language, tokens: Bytes): string | undefined {
  if (!isSound(language, tokens)) return undefined;
  const itemsOf = (data: Bytes): Bytes => data.replace(/"[^"]*"?/g, '"').replace(/ ?, ?/g, ',');
  return lexemesOf(language.definition.scan, tokens)
    .map(({ kind, text, raw = '' }) => (kind === 'string' ? '"' : text === 'DATA' ? itemsOf(raw.trim()) : text))
    .join('\0');
}
