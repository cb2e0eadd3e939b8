/** Reads lexemes from a stored line. A number's text is its stored form. */
import { comparisonOf } from '#dialects/microsoft/comparison.ts';
import { matchAt, QUOTED, skipBlanks, wordAt } from '#dialects/microsoft/lexing.ts';
import { lexemesOf } from '#engine/program/language.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import { STORED_NUMBER } from './constants.ts';
import { NUMBER } from './tokeniser.ts';
import type { TokenTable } from './tokens.ts';

const NAME = /[A-Z][A-Z\d.]*[%!#$]?/y;
/** The commonest lexemes, which need no table. A colon may be a part of ELSE (#A1) or of ' (#8F). */
const PLAIN_MARK = /[();]|:(?![\xa1\x8f])/y;
/** #E6 to #E8 are > = <. A sign that comes twice ends the comparison. */
const COMPARISON = /([\xe6-\xe8])(?: *(?!\1)([\xe6-\xe8])(?: *(?!\1|\2)[\xe6-\xe8])?)?/y;

/** These share a token with another word, or with one another. What follows the token tells them apart. */
const SUFFIXES: Readonly<Partial<Record<string, RegExp>>> = {
  ...Object.fromEntries(['INPUT', 'VARPTR', 'ENVIRON', 'ERDEV', 'IOCTL'].map((word) => [word, / *\$/y])),
  USR: / *[\x11-\x1a]/y,
};
/** IF allows a comma before its THEN or GOTO, and a statement after its GOTO. */
const THEN = /, *\xcd|(?:, *)?\x89(?= *[A-Z\x81-\xff])/y;
const COMMA_AND_GOTO = /, *\x89/y;
/** Subscripts may have square brackets. */
const OPENING = /(?<=[A-Z\d.%!#$] *)\[/y;

/** OPEN, FIELD, NAME and OPTION matched these letter by letter, so anything may follow at once, as in `AS#1`. */
const UNRESERVED = /(?:AS|OUTPUT|APPEND|RANDOM|ACCESS|SHARED|BASE)(?=[A-Z\d#])/y;
const BEFORE_UNRESERVED = [')', 'FOR', 'INPUT', 'READ', 'WRITE', 'OPTION'];

/** Whether an offset is in one of those statements, at a place where no value can start. */
function wantsUnreserved(table: TokenTable, tokens: Bytes, offset: number): boolean {
  const before = lexemesOf((line, from) => scanPlainly(table, line, from), tokens).filter(
    (each) => each.offset < offset,
  );
  const opener = before.findLast(
    ({ kind, text }) => kind === 'word' && /^(?:OPEN|FIELD|NAME|OPTION|:|ELSE)$/.test(text),
  );
  const last = before.at(-1);
  if (!last || !opener || opener.text === ':' || opener.text === 'ELSE') return false;
  return last.kind === 'word' ? BEFORE_UNRESERVED.includes(last.text) : last.text !== 'AS';
}

export function scan(table: TokenTable, tokens: Bytes, from: number): Lexeme | undefined {
  const lexeme = scanPlainly(table, tokens, from);
  if (lexeme?.kind !== 'name') return lexeme;
  const { offset } = lexeme;
  const text = matchAt(UNRESERVED, tokens, offset);
  return text && wantsUnreserved(table, tokens, offset) ? { ...lexeme, text, end: offset + text.length } : lexeme;
}

function scanPlainly(table: TokenTable, tokens: Bytes, from: number): Lexeme | undefined {
  const offset = skipBlanks(tokens, from);
  if (offset >= tokens.length) return undefined;
  const match = (pattern: RegExp): Bytes => matchAt(pattern, tokens, offset);

  let stored: Bytes;
  const lexeme = (kind: Lexeme['kind'], text: string): Lexeme => ({ kind, text, offset, end: offset + stored.length });
  if ((stored = match(NAME))) return lexeme('name', stored);
  if ((stored = match(PLAIN_MARK))) return lexeme('word', stored);
  if ((stored = match(STORED_NUMBER) || match(NUMBER))) return lexeme('number', stored);
  if ((stored = match(QUOTED))) return lexeme('string', stored.replaceAll('"', ''));
  if ((stored = match(THEN))) return lexeme('word', 'THEN');
  if ((stored = match(COMMA_AND_GOTO))) return lexeme('word', 'GOTO');
  if ((stored = match(OPENING))) return lexeme('word', '(');
  if (tokens[offset] === ']') return wordAt(tokens, offset, ')', 1);
  if ((stored = match(COMPARISON))) {
    const signs = stored.length === 1 ? table.wordAt(stored, 0)?.word : undefined;
    return lexeme('word', signs ?? comparisonOf(Array.from(stored, (sign) => table.wordAt(sign, 0)?.word).join('')));
  }
  const { word, length } = table.wordAt(tokens, offset) ?? { word: tokens[offset], length: 1 };
  const suffix = SUFFIXES[word] ? matchAt(SUFFIXES[word], tokens, offset + length) : '';
  const text = suffix.endsWith('$') ? `${word}$` : word;
  return wordAt(tokens, offset, text, length + suffix.length);
}
