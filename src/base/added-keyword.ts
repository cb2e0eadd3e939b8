/** A keyword that was written outside the package. These types are public. */

export type ValueKind = 'number' | 'string';

/** A string holds the machine's own character codes. */
export type Value = number | string;

export interface KeywordDefinition {
  /** Capital letters and digits; a function that gives a string ends in `$`. */
  readonly name: string;
  readonly takes: readonly ValueKind[];
  /** What a function gives. A statement has none. */
  readonly gives?: ValueKind;
  run(...args: Value[]): Value | void;
}
