/** A name with no suffix takes its type from its first letter, as DEFINT and its kin have set it. */
import type { Description } from '#engine/compile/keyword.ts';
import type { Language, Statement } from '#engine/program/language.ts';
import { letterRanges, type LetterRange } from '#grammar/pc.ts';
import type { Rule } from '#grammar/syntax.ts';

/** The suffix for each letter from A to Z. */
export type LetterTypes = string;

export const ALL_SINGLE: LetterTypes = '!'.repeat(26);

const FIRST_LETTER = 'A'.charCodeAt(0);

export function withSuffix(written: string, types: LetterTypes): string {
  return /[%&!#$]$/.test(written) ? written : written + types[written.charCodeAt(0) - FIRST_LETTER];
}

export function retyped(types: LetterTypes, { first, last }: LetterRange, suffix: string): LetterTypes {
  return types.replace(/./g, (old, index: number) => {
    const letter = String.fromCharCode(FIRST_LETTER + index);
    return letter >= first && letter <= last ? suffix : old;
  });
}

interface TypeStatement extends Description {
  readonly suffix: string;
  readonly rule: Rule<(LetterRange | undefined)[]>;
}

/** All of such a keyword but its behaviour. */
export function typeStatement(name: string, suffix: string, plural: string): TypeStatement {
  return {
    name,
    suffix,
    syntax: `${name} letter[-letter], ...`,
    help: `Makes ${plural} of the variables that start with these letters and have no suffix.`,
    example: `10 ${name} A-C:A=${suffix === '$' ? '"TEXT"' : '20/3'}:PRINT A${suffix}`,
    rule: letterRanges,
  };
}

export const TYPE_STATEMENTS: readonly TypeStatement[] = [
  typeStatement('DEFINT', '%', 'integers'),
  typeStatement('DEFSNG', '!', 'singles'),
  typeStatement('DEFDBL', '#', 'doubles'),
  typeStatement('DEFSTR', '$', 'strings'),
];

/** The letters' types after a statement, which may be DEFINT or one of its kin. */
export function typesAfter(
  language: Language,
  statement: Statement,
  types: LetterTypes,
  entries: readonly TypeStatement[] = TYPE_STATEMENTS,
): LetterTypes {
  const entry = entries.find(({ name }) => name === statement.keyword);
  if (!entry) return types;
  const ranges = language.parse(statement, entry.rule).node;
  return ranges.reduce((before, range) => (range ? retyped(before, range, entry.suffix) : before), types);
}
