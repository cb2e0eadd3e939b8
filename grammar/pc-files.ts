/** The PC's statements for files, and for formatted output. */
import type { Expression, Target } from './ast.ts';
import { printItems, type PrintItem } from './common.ts';
import { argumentList, expression, target } from './expressions.ts';
import { missingIn } from './pc.ts';
import { commaSeparated, either, many, optional, part, softWord, word, type Rule, type Syntax } from './syntax.ts';
import type { Tree } from './tree.ts';

/** A word that QBasic reserves and GW-BASIC does not. */
const keyword = (text: string, label: string = text): Syntax => either(word(text, label), softWord(text, label));

/** The `#1,` before what is printed or read. */
const filePrefix: Rule<Expression> = {
  name: 'filePrefix',
  syntax: () => ['#', part(expression, 'file'), ','],
  lower: (tree) => tree.one(expression, 'file'),
};

export interface PrintList {
  readonly items: readonly PrintItem[];
  readonly using: { readonly format: Expression; readonly items: readonly PrintItem[] } | undefined;
}

/** What follows LPRINT. */
export const printList: Rule<PrintList> = {
  name: 'printList',
  syntax: () => [
    part(printItems, 'items'),
    optional('USING', part(expression, 'format'), ';', part(printItems, 'formatted')),
  ],
  lower(tree) {
    const before = tree.maybe(expression, 'format');
    const format = before && !tree.has(';') ? { ...tree.fault, before } : before;
    const using = format && { format, items: tree.one(printItems, 'formatted') };
    return { items: tree.one(printItems, 'items'), using };
  },
};

export interface ForFile<Node> {
  /** Absent for the screen and keyboard. */
  readonly file: Expression | undefined;
  readonly rest: Node;
}

function forFile<Node>(rest: Rule<Node>): Rule<ForFile<Node>> {
  return {
    name: `${rest.name}ForFile`,
    syntax: () => [optional(part(filePrefix, 'file')), part(rest, 'rest')],
    lower: (tree) => ({ file: tree.maybe(filePrefix, 'file'), rest: tree.one(rest, 'rest') }),
  };
}

export const printing = forFile(printList);

const writeList: Rule<Expression[]> = {
  name: 'writeList',
  syntax: () => optional(part(expression, 'value'), many(either(',', ';'), part(expression, 'value'))),
  lower: (tree) => tree.all(expression, 'value'),
};

export const writing = forFile(writeList);

export interface FileInput {
  readonly file: Expression;
  readonly targets: readonly Target[];
}

/** What follows INPUT or LINE INPUT: a file and its variables, or else the keyboard's form. */
export function fromFileOr<Node>(keyboard: Rule<Node>, count: 'one' | 'several'): Rule<FileInput | Node> {
  const variable = part(target, 'target');
  return {
    name: `${keyboard.name}OrFile`,
    syntax: () =>
      either(
        [part(filePrefix, 'file'), count === 'one' ? variable : commaSeparated(variable)],
        part(keyboard, 'keyboard'),
      ),
    lower(tree) {
      const file = tree.maybe(filePrefix, 'file');
      return file ? { file, targets: tree.all(target, 'target') } : tree.one(keyboard, 'keyboard');
    },
  };
}

export interface Opening {
  /** A word after FOR, or the string of the older form. */
  readonly mode: string | Expression;
  readonly name: Expression;
  /** READ, WRITE or READ WRITE; empty if it is not given. */
  readonly access: string;
  /** One of the same, or SHARED; empty if it is not given. */
  readonly lock: string;
  readonly number: Expression;
  readonly recordLength: Expression | undefined;
}

const wordsOf = (tree: Tree, label: string): string =>
  tree
    .lexemes(label)
    .map(({ text }) => text)
    .join(' ');

const fileNumber = (): Syntax => [optional('#'), part(expression, 'number')];

/** `"name" FOR OUTPUT AS #1 LEN=64`, or `"O", #1, "name", 64`. */
export const opening: Rule<Opening> = {
  name: 'opening',
  syntax() {
    const modes = ['OUTPUT', 'APPEND', 'RANDOM', 'BINARY'].map((mode) => keyword(mode, 'mode'));
    const rights = (label: string): Syntax =>
      either([word('READ', label), optional(word('WRITE', label))], word('WRITE', label));
    const recordLength = part(expression, 'recordLength');
    return [
      part(expression, 'first'),
      either(
        [',', fileNumber(), ',', part(expression, 'name'), optional(',', recordLength)],
        [
          optional('FOR', either(word('INPUT', 'mode'), ...modes)),
          optional(keyword('ACCESS'), rights('access')),
          optional(either(keyword('SHARED', 'lock'), ['LOCK', rights('lock')])),
          [keyword('AS'), fileNumber(), optional('LEN', '=', recordLength)],
        ],
      ),
    ];
  },
  lower: (tree) => ({
    mode: tree.has(',') ? tree.one(expression, 'first') : wordsOf(tree, 'mode') || 'RANDOM',
    name: tree.one(expression, tree.has(',') ? 'name' : 'first'),
    access: wordsOf(tree, 'access'),
    lock: wordsOf(tree, 'lock'),
    number: tree.one(expression, 'number'),
    recordLength: tree.maybe(expression, 'recordLength'),
  }),
};

/** What follows CLOSE. */
export const fileNumbers: Rule<Expression[]> = {
  name: 'fileNumbers',
  syntax: () => part(argumentList, 'numbers'),
  lower(tree) {
    const numbers = tree.one(argumentList, 'numbers');
    return numbers.length === 1 && numbers[0].kind === 'omitted' ? [] : numbers;
  },
};

/** The two names of NAME. */
export const renaming: Rule<Expression[]> = {
  name: 'renaming',
  syntax: () => [part(expression, 'old'), keyword('AS'), part(expression, 'new')],
  lower: (tree) => [tree.one(expression, 'old'), tree.one(expression, 'new')],
};

interface Field {
  readonly length: Expression;
  readonly hasAs: boolean;
  readonly variable: Target;
}

const field: Rule<Field> = {
  name: 'field',
  syntax: () => [part(expression, 'length'), keyword('AS'), part(target, 'variable')],
  lower: (tree) => ({
    length: tree.one(expression, 'length'),
    hasAs: tree.has('AS'),
    variable: tree.one(target, 'variable'),
  }),
};

export const fieldList: Rule<{ readonly file: Expression; readonly fields: readonly Field[] }> = {
  name: 'fieldList',
  syntax: () => [fileNumber(), many(',', part(field, 'field'))],
  lower: (tree) => ({ file: tree.one(expression, 'number'), fields: tree.all(field, 'field') }),
};

export interface Transfer {
  readonly file: Expression;
  readonly position: Expression | undefined;
  /** Only QBasic takes one. */
  readonly variable: Target | undefined;
}

/** What follows GET and PUT, for a file. */
const recordTransfer: Rule<Transfer> = {
  name: 'recordTransfer',
  syntax() {
    const variable = [',', part(target, 'variable')];
    return [fileNumber(), optional(',', either(variable, [part(expression, 'position'), optional(variable)]))];
  },
  lower(tree) {
    const variable = tree.maybe(target, 'variable');
    const position = tree.maybe(expression, 'position') ?? (tree.has(',') && !variable ? missingIn(tree) : undefined);
    return { file: tree.one(expression, 'number'), position, variable };
  },
};

export type SpriteOrTransfer<Sprite> = { readonly sprite: Sprite; readonly surplus: Expression | undefined } | Transfer;

/** A bracket after GET or PUT opens a point, and never a file's number. */
export function spriteOrTransfer<Sprite>(rule: Rule<Sprite>): Rule<SpriteOrTransfer<Sprite>> {
  return {
    name: `${rule.name}OrTransfer`,
    syntax: () => [optional(part(rule, 'sprite')), optional(part(recordTransfer, 'transfer'))],
    lower(tree) {
      const sprite = tree.maybe(rule, 'sprite');
      const transfer = tree.maybe(recordTransfer, 'transfer');
      const faulty = (file: Expression): Transfer => ({ file, position: undefined, variable: undefined });
      if (sprite) return { sprite, surplus: transfer?.file };
      return transfer ?? faulty(missingIn(tree));
    },
  };
}

export interface LockRange {
  readonly file: Expression;
  readonly first: Expression | undefined;
  readonly last: Expression | undefined;
}

export const lockRange: Rule<LockRange> = {
  name: 'lockRange',
  syntax() {
    const last = ['TO', part(expression, 'last')];
    return [fileNumber(), optional(',', either(last, [part(expression, 'first'), optional(last)]))];
  },
  lower(tree) {
    const last = tree.maybe(expression, 'last');
    const first = tree.maybe(expression, 'first') ?? (tree.has(',') && !last ? missingIn(tree) : undefined);
    return { file: tree.one(expression, 'number'), first, last };
  },
};

export interface WidthSetting {
  /** What follows LPRINT. */
  readonly printerWidth: Expression | undefined;
  readonly args: readonly Expression[];
}

export const widthSetting: Rule<WidthSetting> = {
  name: 'widthSetting',
  syntax: () => either(['LPRINT', part(expression, 'width')], part(argumentList, 'args')),
  lower: (tree) => ({ printerWidth: tree.maybe(expression, 'width'), args: tree.one(argumentList, 'args') }),
};

export interface NamedFile {
  readonly name: Expression;
  /** The letter after the comma. */
  readonly option: string | undefined;
}

function namedFile(name: string, ...options: string[]): Rule<NamedFile> {
  return {
    name,
    syntax: () => [part(expression, 'name'), optional(',', either(...options.map((each) => softWord(each, 'option'))))],
    lower: (tree) => ({ name: tree.one(expression, 'name'), option: tree.lexeme('option')?.text }),
  };
}

export const fileToLoad = namedFile('fileToLoad', 'R');
export const fileToSave = namedFile('fileToSave', 'A', 'P');
