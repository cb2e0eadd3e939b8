/** Splits a row of BASIC as the machine did: by its own tokeniser and scanner. So the Oric's SCORE has an OR in it. */
import type { Lexeme } from '#grammar/tokens.ts';
import { interpreterOf } from '../basic-computer.ts';
import type { Dialect } from '../dialect.ts';
import type { Interpreter } from '../interpreter.ts';
import { LONGEST_LINE } from '../listing/text.ts';
import type { Language } from '../program/language.ts';
import type { Bytes } from '../program/line-store.ts';
import { indexesBetween } from '../program/source-map.ts';
import { NO_ENVIRONMENT } from '../environment.ts';
import type { Lexer, Token } from './guide.ts';
import { BEFORE_TARGETS, wordOf } from './uses.ts';

/** A line's number, with the blanks around it. */
const HEAD = /^(\s*)(\d*)\s*/;
const BEFORE_STATEMENT = /^(?:[:!]|THEN|ELSE)$/;

/** Keeps the row's length. What is not ASCII can only be in a string or a remark, or be a fault. */
const asAscii = (row: string): string =>
  row.replace(/[^\t -~]/g, (character) => (/[“”„]/.test(character) ? '"' : /\s/.test(character) ? ' ' : '~'));

function kindOfWord(language: Language, word: string, startsStatement: boolean): Token['kind'] {
  const { prefix, infix } = language.definition.precedence;
  if (startsStatement && language.statements.has(word)) return 'keyword';
  if (language.functions.has(word) || /\w\($/.test(word)) return 'function';
  if (Object.hasOwn(infix, word) || Object.hasOwn(prefix, word)) return 'operator';
  return /^[A-Z]/.test(word) ? 'keyword' : 'mark';
}

/** The line is read as statements, since that is when a dialect finds the keywords that have no tokens. */
function lexemesOf({ places }: Interpreter, stored: Bytes): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let place = places.setDirectLine(stored);
  for (let statement = places.statementAt(place); statement; statement = places.statementAt(place)) {
    const { keyword, operands, end, next = end } = statement;
    // The Oric's ! may have a whole statement after it.
    const isPrefix = keyword === '!' && operands.length > 0;
    lexemes.push(...statement.lexemes.slice(0, isPrefix ? 1 : undefined));
    if (!isPrefix && next > end) lexemes.push({ kind: 'word', text: ':', offset: end, end: next });
    place = isPrefix ? places.at(place.line, operands[0].offset) : places.after(place);
  }
  return lexemes;
}

function tokensOf(basic: Interpreter, row: string): Token[] {
  const { program, language } = basic;
  const text = asAscii(row.slice(0, LONGEST_LINE));
  const [{ length: head }, indent, number] = HEAD.exec(text) as RegExpExecArray;
  const marks: (number | undefined)[] = [];
  const stored = program.tokenise(text.slice(head), (offset, index) => (marks[offset] = index));
  marks.length = stored.length;
  const indexes = indexesBetween(marks, head, text.length);
  const lexemes = lexemesOf(basic, stored);

  const tokens: Token[] = [];
  const add = (kind: Token['kind'], start: number, after: number, word?: string): void => {
    const written = text.slice(start, after).trimEnd();
    if (written !== '') tokens.push({ kind, text: word ?? written.toUpperCase(), start, end: start + written.length });
  };
  add('label', indent.length, indent.length + number.length);
  // A scanner passes over a label.
  const skipped = text.slice(head, lexemes.length > 0 ? indexes[lexemes[0].offset] : undefined);
  add('label', head, head + skipped.replace(/:\s*$/, '').length);

  let isTarget = false;
  lexemes.forEach(({ kind, text: word, offset, end, raw }: Lexeme, index) => {
    const [start, after] = [indexes[offset], indexes[end]];
    if (kind === 'word' && word !== ',') isTarget = BEFORE_TARGETS.has(word);
    if (kind !== 'word')
      return add(kind === 'field' ? 'name' : kind === 'number' && isTarget ? 'label' : kind, start, after);
    if (word === "'") return add('comment', start, after);
    const startsStatement = index === 0 || BEFORE_STATEMENT.test(wordOf(lexemes[index - 1]));
    const rest = raw ? indexes[end - raw.length] : after;
    add(kindOfWord(language, word, startsStatement), start, rest, word);
    add(word === 'DATA' ? 'string' : 'comment', rest, after);
  });
  return tokens;
}

/** It boots an interpreter of its own, for the sake of the tokeniser. */
export function lexerOf(dialect: Dialect): Lexer {
  const basic = interpreterOf(dialect.boot(NO_ENVIRONMENT));
  return (row) => (basic ? tokensOf(basic, row) : []);
}
