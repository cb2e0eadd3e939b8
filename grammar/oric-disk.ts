/** What follows the commands of Sedoric, the Oric's disk system. */
import type { Expression, Target } from './ast.ts';
import { expression, target } from './expressions.ts';
import { either, many, optional, part, softWord, token, word, type Rule } from './syntax.ts';

export interface DiskOption {
  /** A letter, or AUTO. */
  readonly letter: string;
  readonly value: Expression | undefined;
}

const diskOption: Rule<DiskOption> = {
  name: 'diskOption',
  syntax: () => either(word('AUTO', 'letter'), [token('name', 'letter'), optional(part(expression, 'value'))]),
  lower: (tree) => ({ letter: tree.lexeme('letter')?.text ?? '', value: tree.maybe(expression, 'value') }),
};

export interface DiskFiles {
  readonly name: Expression | undefined;
  readonly newName: Expression | undefined;
  readonly options: readonly DiskOption[];
}

/** `"OLD" TO "NEW",A#9000`, of which any part may be left out. */
export const diskFiles: Rule<DiskFiles> = {
  name: 'diskFiles',
  syntax: () => [
    optional(part(expression, 'name')),
    optional('TO', part(expression, 'newName')),
    many(',', part(diskOption, 'option')),
  ],
  lower: (tree) => ({
    name: tree.maybe(expression, 'name'),
    newName: tree.maybe(expression, 'newName'),
    options: tree.all(diskOption, 'option'),
  }),
};

/** SET or OFF. It gives whether it is SET. */
export const setOrOff: Rule<boolean> = {
  name: 'setOrOff',
  syntax: () => either(softWord('SET'), softWord('OFF')),
  lower: (tree) => tree.has('SET'),
};

/** What follows RESUME. It gives whether that is NEXT. */
export const optionalNext: Rule<boolean> = {
  name: 'optionalNext',
  syntax: () => optional('NEXT'),
  lower: (tree) => tree.has('NEXT'),
};

export interface FieldDefinition {
  readonly field: Target;
  /** `$`, `%`, `!` or `O`. */
  readonly type: string;
  readonly length: Expression | undefined;
}

const fieldDefinition: Rule<FieldDefinition> = {
  name: 'fieldDefinition',
  syntax: () => [
    [part(target, 'field'), 'TO'],
    either(
      [word('$', 'type'), part(expression, 'length')],
      word('%', 'type'),
      word('!', 'type'),
      token('name', 'type'),
    ),
  ],
  lower: (tree) => ({
    field: tree.one(target, 'field'),
    type: tree.lexeme('type')?.text ?? '',
    length: tree.maybe(expression, 'length'),
  }),
};

export type FieldStatement =
  | {
      readonly kind: 'define';
      readonly file: Expression;
      readonly fields: readonly FieldDefinition[];
      /** A comma at the end says that the next FIELD carries on from here. */
      readonly continues: boolean;
    }
  | { readonly kind: 'read'; readonly field: Target; readonly variable: Target };

export const fieldDefinitions: Rule<FieldStatement> = {
  name: 'fieldDefinitions',
  syntax: () => [part(expression, 'file'), many(word(',', 'comma'), optional(part(fieldDefinition, 'field')))],
  lower(tree) {
    const fields = tree.all(fieldDefinition, 'field');
    return {
      kind: 'define',
      file: tree.one(expression, 'file'),
      fields,
      continues: tree.lexemes('comma').length > fields.length,
    };
  },
};

/** `NAME > A$`. */
export const fieldReading: Rule<FieldStatement> = {
  name: 'fieldReading',
  syntax: () => [part(target, 'field'), '>', part(target, 'variable')],
  lower: (tree) => ({ kind: 'read', field: tree.one(target, 'field'), variable: tree.one(target, 'variable') }),
};

/** `NAME < A$`, after LSET or RSET. */
export const fieldWriting: Rule<{ readonly field: Target; readonly value: Expression }> = {
  name: 'fieldWriting',
  syntax: () => [part(target, 'field'), '<', part(expression, 'value')],
  lower: (tree) => ({ field: tree.one(target, 'field'), value: tree.one(expression, 'value') }),
};

export interface BoxInput {
  readonly isPlaced: boolean;
  /** The column and row if it is placed, then any filler, and then the length. */
  readonly values: readonly Expression[];
  readonly variable: Target;
  readonly letters: readonly string[];
}

/** What follows LINPUT. */
export const boxInput: Rule<BoxInput> = {
  name: 'boxInput',
  syntax: () => [
    [optional('@'), part(expression, 'value'), many(',', part(expression, 'value'))],
    [';', part(target, 'variable'), many(',', token('name', 'letter'))],
  ],
  lower: (tree) => ({
    isPlaced: tree.has('@'),
    values: tree.all(expression, 'value'),
    variable: tree.one(target, 'variable'),
    letters: tree.lexemes('letter').map(({ text }) => text),
  }),
};
