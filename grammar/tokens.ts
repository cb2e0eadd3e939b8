import { createToken, type TokenType } from 'chevrotain';

/** One token of a stored line, as a dialect's scanner finds it. */
export interface Lexeme {
  /** A `word` is a keyword, an operator or a punctuation mark. */
  readonly kind: 'word' | 'name' | 'field' | 'number' | 'string';
  readonly text: string;
  readonly offset: number;
  readonly end: number;
  /** The text that REM or DATA swallows. */
  readonly raw?: string;
}

export const isWord = (lexeme: Lexeme | undefined, ...words: readonly string[]): boolean =>
  lexeme?.kind === 'word' && words.includes(lexeme.text);

/** How tightly each operator binds; the higher, the tighter. */
export interface Precedence {
  readonly prefix: Readonly<Record<string, number>>;
  readonly infix: Readonly<Record<string, number>>;
}

/** The words that a dialect allows in expressions. */
export interface Words {
  readonly precedence: Precedence;
  readonly functions: readonly string[];
  /** Functions that never take brackets, such as PI. */
  readonly bareFunctions: readonly string[];
}

export type Category = 'name' | 'field' | 'number' | 'string' | 'prefix' | 'infix' | 'function' | 'bareFunction';

/** One dialect's Chevrotain token types. */
export class Vocabulary {
  private readonly types = new Map<string, TokenType>();
  private readonly words = new Map<string, TokenType>();
  private readonly softWords = new Map<string, TokenType>();
  private readonly categories = new Map<string, Category[]>();
  private readonly stranger = this.define('any other word');

  constructor({ precedence, functions, bareFunctions }: Words) {
    const members: [Category, readonly string[]][] = [
      ['prefix', Object.keys(precedence.prefix)],
      ['infix', Object.keys(precedence.infix)],
      ['function', functions],
      ['bareFunction', bareFunctions],
    ];
    for (const [category, words] of members) {
      for (const text of words) this.categories.set(text, [...(this.categories.get(text) ?? []), category]);
    }
    // Words that no rule names, as most functions are, differ only in their categories, and share a type.
    for (const [text, categories] of this.categories) {
      this.words.set(text, this.define(`any ${categories.join(' and ')}`, categories));
    }
  }

  get all(): TokenType[] {
    return [...this.types.values()];
  }

  category(name: Category): TokenType {
    return this.define(name);
  }

  word(text: string): TokenType {
    const type = this.define(`word ${text}`, this.categories.get(text));
    this.words.set(text, type);
    return type;
  }

  /** A name that has a meaning in one statement only, as AS has in OPEN. */
  softWord(text: string): TokenType {
    const type = this.define(`name ${text}`, ['name']);
    this.softWords.set(text, type);
    return type;
  }

  typeOf({ kind, text }: Lexeme): TokenType {
    if (kind === 'word') return this.words.get(text) ?? this.stranger;
    return (kind === 'name' ? this.softWords.get(text) : undefined) ?? this.types.get(kind) ?? this.stranger;
  }

  private define(name: string, categories: readonly Category[] = []): TokenType {
    let type = this.types.get(name);
    if (!type) {
      // The parser completes a plain type by itself. With `createToken` for every word, start-up took 3 ms more.
      const isPlain = categories.length === 0;
      type = isPlain ? { name } : createToken({ name, categories: categories.map((each) => this.category(each)) });
      this.types.set(name, type);
    }
    return type;
  }
}
