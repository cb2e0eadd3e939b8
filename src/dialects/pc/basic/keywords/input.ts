/** INPUT, LINE INPUT and INPUT$, from the keyboard or from a file. */
import { BasicError, fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional, refined } from '#engine/compile/parameters.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { Finished, type Task } from '#engine/runtime/task.ts';
import { fromFileOr, type FileInput } from '#grammar/pc-files.ts';
import { input, lineInput, type Input, type Question } from '#grammar/pc.ts';
import { define, type PcBasic } from '../basic.ts';
import { ESTIMATES } from '../costs.ts';
import { splitItems } from '../data-reader.ts';
import { INPUT_PAST_END, messageOf } from '../errors.ts';
import type { Channel } from '../files/channel.ts';
import { KeyboardFile } from '../files/devices.ts';
import { openFile, usedFile } from '../files/parameters.ts';
import { RandomFile } from '../files/random-file.ts';
import { readCharacters, readItem, readLine, type TextSource } from '../files/text-source.ts';
import { integer, within } from '../types.ts';

type Reading<Result> = Task<Result> | Finished<Result>;

const fitted = ({ traits }: PcBasic, text: Bytes): Bytes => text.slice(0, traits.longestString);

/** One good value for each type, or else any error that the reply met. */
function valuesIn(basic: PcBasic, reply: Bytes, types: readonly ValueType[]): unknown[] | BasicError | undefined {
  const items = splitItems(fitted(basic, reply));
  const values: unknown[] = [];
  try {
    for (const [index, item] of items.slice(0, types.length).entries()) {
      if (types[index] !== STRING && basic.numbers.refusesReply?.(item.text)) return undefined;
      values.push(basic.items.parse(item, types[index]));
      if (values[index] === undefined) return undefined;
    }
    return items.length === types.length ? values : undefined;
  } catch (problem) {
    if (problem instanceof BasicError && basic.traits.asksAgainAfterOverflow) return problem;
    throw problem;
  }
}

function* readReply({ console }: PcBasic, { prompt, staysOnLine }: Question): Task<Bytes> {
  console.write(prompt);
  const reply = yield* console.readLine();
  if (!staysOnLine) console.endLine();
  return reply;
}

/** Asks again until the whole reply is good. No variable changes before that. */
function* ask(basic: PcBasic, question: Input, types: readonly ValueType[]): Task<unknown[]> {
  for (;;) {
    const values = valuesIn(basic, yield* readReply(basic, question), types);
    if (Array.isArray(values)) return values;
    // QBasic left a row empty, and named any error that the reply had met.
    if (basic.traits.asksAgainAfterOverflow) basic.console.list('');
    if (values) basic.console.list(messageOf(values.reason, basic.traits.messages));
    basic.console.list(basic.traits.redo);
  }
}

/** Only the keyboard has to wait before it is read. */
function whenEnough<Result>(
  source: TextSource,
  isEnough: (typed: Bytes) => boolean,
  read: () => Result,
): Reading<Result> {
  return source.gather ? readAfter(source.gather(isEnough), read) : new Finished(read());
}

function* readAfter<Result>(typing: Task, read: () => Result): Task<Result> {
  yield* typing;
  return read();
}

const hasItem = (typed: Bytes): boolean => /^ *(?:"[^"]*"|(?![ "])).*[,\r]/s.test(typed);
const hasLine = (typed: Bytes): boolean => typed.includes('\r');

/** An item that is not a number reads as 0. */
function inputItem({ traits, numbers }: PcBasic, source: TextSource, type: ValueType): Reading<unknown> {
  return whenEnough(source, hasItem, () => {
    const text = readItem(source, type !== STRING, traits.longestString);
    return type === STRING ? text : numbers.valueOfText(text, type);
  });
}

function inputLine({ traits }: PcBasic, source: TextSource, type: ValueType): Reading<Bytes> {
  if (type !== STRING) fail('typeMismatch');
  return whenEnough(source, hasLine, () => readLine(source, traits.longestString));
}

const characterCount = refined(integer, ({ traits }: PcBasic, count) => within(count, 1, traits.longestString));

function* inputCharacters(
  basic: PcBasic,
  count: number,
  channel: Channel = new KeyboardFile(basic.console.keys),
): Task<Bytes> {
  if (channel instanceof RandomFile && channel.mode === 'BINARY') return channel.readBytes(count);
  const source = textOf(basic, channel);
  if (source.gather) yield* source.gather((typed) => typed.length >= count);
  return readCharacters(source, count);
}

function textOf({ traits }: PcBasic, channel: Channel): TextSource {
  const { input } = channel;
  return traits.files.endsInRecord && channel instanceof RandomFile && channel.isAtEnd ? fail(INPUT_PAST_END) : input;
}

/** The forms of INPUT and LINE INPUT that name a file. */
function compileFileInput(compiler: Compiler<PcBasic>, { file, targets }: FileInput, unit: 'item' | 'line'): void {
  const source = compiler.keep(js`${textOf}(${compiler.basic}, ${compiler.argument(openFile, file)})`);
  for (const target of targets) {
    compiler.spend(ESTIMATES.readItem);
    const location = compiler.target(target);
    const read = unit === 'item' ? inputItem : inputLine;
    const { type } = location;
    compiler.assign(location, { js: compiler.waitFor(js`${read}(${compiler.basic}, ${source}, ${type})`), type });
  }
}

export const inputKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'INPUT',
    syntax: 'INPUT [;] ["prompt"{; | ,}] variable, ... | INPUT #file, variable, ...',
    help: 'Asks for values, typed with commas between them. A comma after the prompt leaves out the question mark.',
    example: '10 INPUT "YOUR NAME";N$:PRINT "HELLO ";N$',
    rule: fromFileOr(input, 'several'),
    compile(compiler, node) {
      if ('file' in node) return compileFileInput(compiler, node, 'item');
      const { basic } = compiler;
      if (node.lacksSeparator) return;
      // The original looked at the variables only once it had a reply.
      if (compiler.fault) return void compiler.waitFor(js`${readReply}(${basic}, ${node})`);
      const targets = node.targets.filter((target) => target.kind === 'reference');
      const types = targets.map((target) => basic.semantics.typeOf(target));
      const values = compiler.waitFor(js`${ask}(${basic}, ${node}, ${types})`);
      targets.forEach((target, index) =>
        compiler.assign(compiler.target(target), { js: js`${values}[${index}]`, type: types[index] }),
      );
    },
  }),
  define.irregularStatement({
    name: 'LINE INPUT',
    syntax: 'LINE INPUT [;] ["prompt";] variable$ | LINE INPUT #file, variable$',
    help: 'Reads a whole line, typed or from a file, into a string, commas and quotes too. It adds no question mark.',
    example: '10 LINE INPUT "ADDRESS: ";A$:PRINT A$',
    rule: fromFileOr(lineInput, 'one'),
    compile(compiler, node) {
      if ('file' in node) return compileFileInput(compiler, node, 'line');
      const location = compiler.target(node.target);
      if (location.type !== STRING) return compiler.emitError('typeMismatch', node.target);
      const reply = compiler.waitFor(js`${readReply}(${compiler.basic}, ${node})`);
      const line = js`${fitted}(${compiler.basic}, ${reply})`;
      compiler.assign(compiler.target(node.target), { js: line, type: STRING });
    },
  }),
  define.function({
    name: 'INPUT$',
    syntax: 'INPUT$(count[, #file])',
    help: 'So many characters from a file, or from the keyboard without showing them.',
    example: '10 PRINT "PRESS A KEY":K$=INPUT$(1):PRINT ASC(K$)',
    cost: 900,
    takes: [characterCount, optional(usedFile)],
    gives: STRING,
    wait: inputCharacters,
  }),
];
