/** What a dialect tells an editor, beyond its analysis. */
import type { KeywordEntry } from '../compile/keyword.ts';
import type { Dialect } from '../dialect.ts';
import type { Analyser } from './analysis.ts';

/** A part of one row of text. */
export interface Token {
  readonly kind: 'keyword' | 'function' | 'operator' | 'mark' | 'name' | 'label' | 'number' | 'string' | 'comment';
  /** As the machine reads it: in capitals, and PRINT for `?`. */
  readonly text: string;
  /** Counted from 0, in UTF-16. */
  readonly start: number;
  readonly end: number;
}

/** It takes any text, and each row by itself. */
export type Lexer = (row: string) => Token[];

export interface Address {
  /** In decimal and in the machine's hexadecimal. */
  readonly title: string;
  readonly description: string;
  /** The number is unlikely to be in a program for any other reason. */
  readonly isLandmark: boolean;
}

/** What a dialect's `analysis` imports. */
export interface Guide {
  readonly analyse: Analyser;
  /** For a machine with no BASIC. A BASIC's come from its language. */
  readonly lexer?: Lexer;
  readonly entries?: readonly KeywordEntry[];
  /** @param written A number, as a program has it. */
  readonly addressAt?: (written: string, dialect: Dialect) => Address | undefined;
}
