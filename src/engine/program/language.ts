import { OPAQUE } from '#base/snapshot.ts';
import { Parser, type Parsed } from '#grammar/parser.ts';
import type { Rule } from '#grammar/syntax.ts';
import { isWord, type Lexeme, type Precedence } from '#grammar/tokens.ts';
import type { FunctionKeyword, Keyword, Keywords, StatementKeyword } from '../compile/keyword.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Bytes } from './line-store.ts';

/** The part of a line that runs as a unit. `IF A THEN` and `ELSE` are statements of their own. */
export interface Statement {
  /** The name of its keyword; undefined for an empty statement. */
  readonly keyword: string | undefined;
  readonly lexemes: readonly Lexeme[];
  /** The lexemes after the keyword. */
  readonly operands: readonly Lexeme[];
  readonly offset: number;
  readonly end: number;
  /** Where the line's next statement starts, if it has one. */
  readonly next: number | undefined;
  /** Kept by `Language.parse`. */
  parsed?: Parsed<unknown>;
}

/** Gives the first lexeme at or after an offset in a stored line. */
export type Scanner = (tokens: Bytes, offset: number) => Lexeme | undefined;

export function lexemesOf(scan: Scanner, tokens: Bytes, from: number = 0): Lexeme[] {
  const lexemes: Lexeme[] = [];
  for (let next = scan(tokens, from); next; next = scan(tokens, next.end)) lexemes.push(next);
  return lexemes;
}

export interface LanguageDefinition<Basic extends Interpreter> {
  /** A later entry replaces an earlier one of the same name and kind. */
  readonly keywords: Keywords<Basic>;
  readonly precedence: Precedence;
  readonly scan: Scanner;
  /** The keyword of a statement that starts with none; LET if this is absent. */
  implied?(lexemes: readonly Lexeme[]): string;
}

/** A dialect's keywords and the parser that follows from them. All its sessions share one. */
export class Language<Basic extends Interpreter = Interpreter> {
  readonly [OPAQUE] = true;
  readonly statements = new Map<string, StatementKeyword<Basic>>();
  readonly functions = new Map<string, FunctionKeyword<Basic>>();
  private parser: Parser | undefined;

  constructor(readonly definition: LanguageDefinition<Basic>) {
    let keywords: Keyword<Basic>[] = [];
    for (const entry of definition.keywords) {
      if (typeof entry === 'function') keywords = keywords.map(entry);
      else keywords.push(entry);
    }
    for (const keyword of keywords) {
      if (keyword.kind === 'statement') this.statements.set(keyword.name, keyword);
      else this.functions.set(keyword.name, keyword);
    }
  }

  get keywords(): Keyword<Basic>[] {
    return [...this.statements.values(), ...this.functions.values()];
  }

  /**
   * Finds where a statement ends without parsing it, as the originals did when they skipped one.
   * So a fault in one statement never spoils the next.
   */
  read(tokens: Bytes, offset: number): Statement {
    const lexemes: Lexeme[] = [];
    let lexeme = this.definition.scan(tokens, offset);
    while (lexeme && !isWord(lexeme, ':') && !this.startsStatement(lexeme, lexemes)) {
      lexemes.push(lexeme);
      lexeme = this.definition.scan(tokens, lexeme.end);
    }
    const next = isWord(lexeme, ':') ? lexeme?.end : lexeme?.offset;
    const [keyword, length] = this.keywordOf(lexemes);
    const end = lexeme?.offset ?? tokens.length;
    return { keyword, lexemes, operands: lexemes.slice(length), offset, end, next, parsed: undefined };
  }

  /** @param rule That of the statement's keyword. */
  parse<Node>(statement: Statement, rule: Rule<Node>): Parsed<Node> {
    this.parser ??= this.buildParser(false);
    statement.parsed ??= this.parser.parse(rule, statement.operands, statement.end);
    return statement.parsed as Parsed<Node>;
  }

  buildParser(validate: boolean): Parser {
    const functions = [...this.functions.values()].filter(({ name }) => name !== 'FN');
    const words = {
      precedence: this.definition.precedence,
      functions: functions.filter(({ isBare }) => !isBare).map(({ name }) => name),
      bareFunctions: functions.filter(({ isBare }) => isBare).map(({ name }) => name),
    };
    const rules = [...this.statements.values()].flatMap(({ rule, impliedRule = rule }) => [rule, impliedRule]);
    return new Parser(words, rules, validate);
  }

  private startsStatement(lexeme: Lexeme, before: readonly Lexeme[]): boolean {
    if (before.length === 0) return false;
    if (before.length === 1 && this.isPhrase(before[0], lexeme)) return false;
    if (isWord(lexeme, 'ELSE', "'")) return true;
    const last = before[before.length - 1];
    return isWord(last, 'THEN', 'ELSE') && lexeme.kind !== 'number';
  }

  /** Whether two lexemes name one keyword, as LINE INPUT and DEF SEG do. */
  private isPhrase(first: Lexeme, second: Lexeme | undefined): boolean {
    if (first.kind !== 'word' || !second || second.kind === 'string') return false;
    return this.statements.has(`${first.text} ${second.text}`);
  }

  /** The keyword's name, and how many lexemes spell it. */
  private keywordOf(lexemes: readonly Lexeme[]): [string | undefined, number] {
    if (lexemes.length === 0) return [undefined, 0];
    const [first, second] = lexemes;
    if (this.isPhrase(first, second)) return [`${first.text} ${second.text}`, 2];
    if (first.kind === 'word') return [first.text, 1];
    return [this.definition.implied?.(lexemes) ?? 'LET', 0];
  }
}
