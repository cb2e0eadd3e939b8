/** What follows the Oric's tape keywords. */
import type { Expression, Target } from './ast.ts';
import { expression, plainVariable } from './expressions.ts';
import { either, many, optional, part, softWord, word, type Rule, type Syntax } from './syntax.ts';

interface TapeOption {
  /** A letter, or AUTO. */
  readonly letter: string;
  readonly value: Expression | undefined;
}

export interface TapeFile {
  readonly name: Expression;
  readonly options: readonly TapeOption[];
}

const letters = (...each: string[]): Syntax => either(...each.map((one) => softWord(one, 'letter')));

const tapeOption: Rule<TapeOption> = {
  name: 'tapeOption',
  syntax: () => either(word('AUTO', 'letter'), letters('S', 'J', 'V'), [letters('A', 'E'), part(expression, 'value')]),
  lower: (tree) => ({ letter: tree.lexeme('letter')?.text ?? '', value: tree.maybe(expression, 'value') }),
};

export const tapeFile: Rule<TapeFile> = {
  name: 'tapeFile',
  syntax: () => [part(expression, 'name'), many(',', optional(part(tapeOption, 'option')))],
  lower: (tree) => ({ name: tree.one(expression, 'name'), options: tree.all(tapeOption, 'option') }),
};

export const arrayOnTape: Rule<{ readonly array: Target; readonly file: TapeFile }> = {
  name: 'arrayOnTape',
  syntax: () => [part(plainVariable, 'array'), ',', part(tapeFile, 'file')],
  lower: (tree) => ({ array: tree.one(plainVariable, 'array'), file: tree.one(tapeFile, 'file') }),
};
