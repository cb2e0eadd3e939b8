/** How a dialect says that a file is its own. Names are tried first, then bytes, and then the file as a listing. */
import type { ProgramFile } from './computer.ts';

/** The surest dialect wins, or of two that are as sure, the later in the list. After `certain`, no other is asked. */
export const SURENESS = { no: 0, possible: 1, likely: 2, certain: 3 };

/** A text file that is being recognised. */
export interface Sample {
  readonly lines: readonly string[];
  /** The lines in its Markdown code blocks, or all if it has none. */
  readonly body: readonly string[];
  /** The numbered lines of `body`, with their strings emptied and no remarks. */
  readonly code: readonly string[];
  /** The name of the surest dialect so far. */
  readonly leader?: string;
  /** By how many votes this dialect's `words` beat those of every other family. It is negative if they lose. */
  lead(code: readonly string[]): number;
  /** The program that the named dialect makes of the file, if it loads there and would start. */
  listingIn(dialect: string): string[] | undefined;
}

export interface Recogniser {
  readonly names?: RegExp;
  bytes?(file: ProgramFile): number;
  listing?(sample: Sample): number;
  /** A line gives a vote for each of these that it matches. The dialects of a family share one array. */
  readonly words?: readonly RegExp[];
  /** Whether a listing that was taken for this dialect may only lack any word that tells of the other. */
  yieldsTo?(other: string): boolean;
}

export const countLines = (lines: readonly string[], pattern: RegExp): number =>
  lines.filter((line) => pattern.test(line)).length;

export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Matches a word only where a statement starts, and not as the start of a variable being assigned. */
export function startingWith(words: string): RegExp {
  const start = String.raw`(?:^\s*\d*|:|THEN|ELSE)\s*`;
  return new RegExp(`${start}(?:${words.replaceAll(' ', '|')})(?![\\w.]*[$%!#]?\\s*(?:\\([^:]*\\)\\s*)?=)`);
}
