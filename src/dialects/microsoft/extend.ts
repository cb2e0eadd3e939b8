/** Makes a dialect from another one and some keywords that were written outside the package. */
import type { KeywordDefinition, Value } from '#base/added-keyword.ts';
import { fail, InputError } from '#base/errors.ts';
import type { BasicComputer } from '#engine/basic-computer.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { compileArguments, text, type Parameter } from '#engine/compile/parameters.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Computer } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { Language } from '#engine/program/language.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import { define, type Basic } from './basic.ts';

const NAME = /^[A-Z][A-Z\d]*\$?$/;
const PART_OF_NAME = /[A-Za-z\d.$%!#&]/;

/** Whatever type the dialect gives to a fraction. */
const realType = (compiler: Compiler): ValueType => compiler.typeOf({ kind: 'number', text: '.5', offset: 0 });

const real: Parameter<number> = { compile: (compiler, argument) => compiler.valueAs(argument, realType(compiler)) };

/** A number is read as a DATA item would be, so it has the dialect's own digits and range. */
function resultOf(basic: Basic, type: ValueType, value: Value): unknown {
  if (type === STRING) return String(value).replace(/[^\0-\xff]/gu, '?');
  if (!Number.isFinite(value)) fail('illegalQuantity');
  return basic.items.parse({ text: String(value).toUpperCase(), isQuoted: false, isMalformed: false }, type);
}

function keywordOf(definition: KeywordDefinition): Keyword<Basic> {
  const { name, gives } = definition;
  const entry = { name, syntax: name, help: '', example: '' };
  const takes = definition.takes.map((kind) => (kind === 'string' ? text : real));
  const run = (_: Basic, ...args: Value[]): Value | void => definition.run(...args);
  if (!gives) return define.statement({ ...entry, takes, run });
  return define.irregularFunction({
    ...entry,
    isBare: takes.length === 0,
    compile(compiler, args) {
      const { basic } = compiler;
      const { values, surplus } = compileArguments(compiler, takes, args);
      if (surplus) return compiler.raise('syntax', surplus);
      const type = gives === 'string' ? STRING : realType(compiler);
      return { js: js`${resultOf}(${basic}, ${type}, ${run}(${commas([js`${basic}`, ...values])}))`, type };
    },
  });
}

/** @param computer One that `base` has booted. */
export function extend(
  base: Dialect,
  name: string,
  keywords: readonly KeywordDefinition[],
  computer: Computer,
): Dialect {
  if (!base.language) throw new InputError(`${base.name} has no BASIC to add to`);
  const misnamed = keywords.find((keyword) => !NAME.test(keyword.name));
  if (misnamed) throw new InputError(`${misnamed.name} cannot be a keyword: use capital letters and digits`);
  const { definition } = base.language;
  const { program } = (computer as BasicComputer).basic;
  // The original has no token for a new word, so it is known by the bytes that it is stored as.
  const words = keywords.map((keyword) => ({ text: keyword.name, stored: program.tokenise(keyword.name) }));

  function scan(tokens: Bytes, from: number): Lexeme | undefined {
    const lexeme = definition.scan(tokens, from);
    if (!lexeme) return undefined;
    const { offset } = lexeme;
    const word = words.find(({ stored }) => {
      const end = offset + stored.length;
      return tokens.slice(offset, end).toUpperCase() === stored.toUpperCase() && !PART_OF_NAME.test(tokens.charAt(end));
    });
    return word ? { kind: 'word', text: word.text, offset, end: offset + word.stored.length } : lexeme;
  }

  const all = [...definition.keywords, ...keywords.map(keywordOf)];
  const language = new Language<Basic>({ ...definition, keywords: all, scan });
  return { ...base, name, language, boot: (environment) => base.boot(environment, language) };
}
