/** Tiny BASIC: whole numbers, one statement, on a teletype. It is built from the engine's parts alone. */
import { ASCII } from '#base/charset.ts';
import { Clock } from '#base/clock.ts';
import { fail } from '#base/errors.ts';
import { Keyboard } from '#base/keyboard.ts';
import { BasicComputer } from '#engine/basic-computer.ts';
import { js, pure } from '#engine/compile/js.ts';
import { Definer } from '#engine/compile/keyword.ts';
import { parameter } from '#engine/compile/parameters.ts';
import type { Semantics, ValueType } from '#engine/compile/values.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { Environment } from '#engine/environment.ts';
import { coreParts, type Interpreter } from '#engine/interpreter.ts';
import { readNumberedListing, splitNumber } from '#engine/listing/listing.ts';
import { Language } from '#engine/program/language.ts';
import { LineStore } from '#engine/program/line-store.ts';
import { SURENESS } from '#engine/recogniser.ts';
import { Stack } from '#engine/runtime/stack.ts';
import { Variables } from '#engine/runtime/variables.ts';
import type { Lexeme } from '#grammar/tokens.ts';

const WHOLE: ValueType = { name: 'whole', bank: 'integers', initial: 0 };
const define = new Definer<Interpreter>();

const say = define.statement({
  name: 'SAY',
  syntax: 'SAY number',
  help: 'Prints a number.',
  example: '10 SAY 1+2',
  takes: [parameter<number>(WHOLE)],
  run: ({ environment }, number) => environment.print(`${number.toString(Number(environment.options.base ?? 10))}\n`),
});

function scan(line: string, from: number): Lexeme | undefined {
  const match = /\d+|[A-Z]+|\S/.exec(line.slice(from));
  if (!match) return undefined;
  const [text, offset] = [match[0], from + match.index];
  return { kind: /\d/.test(text) ? 'number' : 'word', text, offset, end: offset + text.length };
}

const language = new Language({ keywords: [say], precedence: { prefix: {}, infix: { '+': 1, '*': 2 } }, scan });

const semantics: Semantics = {
  beginStatement: (compiler) => compiler.charge(100),
  literal: (_, { text }) => ({ js: pure`${Number(text)}`, type: WHOLE }),
  locate: () => fail('syntax'),
  unary: () => fail('syntax'),
  binary: (_, operator, { js: left }, { js: right }) => ({
    js: operator === '+' ? pure`(${left} + ${right})` : pure`(${left} * ${right})`,
    type: WHOLE,
  }),
  convert: (_, value) => value.js,
  isTrue: (_, value) => js`${value.js} !== 0`,
};

/** A line is stored as it was typed. */
class PlainLines extends LineStore {
  tokenise = (text: string) => text;
  detokenise = (tokens: string) => tokens;
}

function load({ program }: Interpreter, file: ProgramFile) {
  const rules = { charset: ASCII, language, highestNumber: 999, split: splitNumber, tokenise: program.tokenise };
  program.listed = readNumberedListing(file, rules);
  program.load(program.listed.map(({ number, text }) => ({ number, tokens: text.trim() })));
}

function boot(environment: Environment) {
  const clock = new Clock(1e6);
  const picture = () => ({ width: 1, height: 1, pixels: new Uint8Array(1), palette: [0], aspect: 1 });
  const machine = { clock, keyboard: new Keyboard(clock), charset: ASCII, picture, screenText: () => [] };
  const basic: Interpreter = {
    ...coreParts(language, environment, machine, new PlainLines()),
    semantics,
    variables: new Variables({ makeRoomForVariable() {}, makeRoomForArray() {} }),
    stack: new Stack(0),
    repl: { readCommand: () => fail('illegalDirect') },
    reporter: { printError: () => 'WHAT?', printBreak() {} },
    toUnicode: ASCII.toUnicode,
  };
  return new BasicComputer(basic, { load, inspect: () => fail('illegalDirect') });
}

export const tiny: Dialect = {
  name: 'tiny',
  title: 'Tiny BASIC',
  language,
  options: { base: { flag: '--base <n>', help: 'the base in which SAY prints', highest: 36 } },
  editor: { endings: ['.tiny'], hasLineNumbers: true },
  recognise: {
    names: /\.tiny$/i,
    words: [/^\d+ SAY /],
    listing: (sample) => (sample.lead(sample.code) > 0 ? SURENESS.likely : SURENESS.no),
  },
  lineNotation: { highest: 999 },
  boot,
};
