/** INPUT and LINE INPUT. */
import { BasicError } from '#base/errors.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import { fromFileOr } from '#grammar/pc-files.ts';
import { input, lineInput, type Input, type Question } from '#grammar/pc.ts';
import { define, type PcBasic } from '../basic.ts';
import { splitItems } from '../data-reader.ts';
import { compileFileInput } from './file-input.ts';

const fitted = ({ traits }: PcBasic, text: Bytes): Bytes => text.slice(0, traits.longestString);

/** Undefined unless the reply has one good value for each type. */
function valuesIn(basic: PcBasic, reply: Bytes, types: readonly ValueType[]): unknown[] | undefined {
  const items = splitItems(reply);
  if (items.length !== types.length) return undefined;
  try {
    const values = items.map((item, index) =>
      basic.items.parse({ ...item, text: fitted(basic, item.text) }, types[index]),
    );
    return values.includes(undefined) ? undefined : values;
  } catch (problem) {
    if (problem instanceof BasicError) return undefined;
    throw problem;
  }
}

function* readReply({ console }: PcBasic, { prompt, staysOnLine }: Question): Task<Bytes> {
  console.write(prompt);
  const reply = yield* console.readLine();
  if (!staysOnLine) console.endLine();
  return reply;
}

/** No variable changes until the whole reply will do. */
function* ask(basic: PcBasic, question: Input, types: readonly ValueType[]): Task<unknown[]> {
  for (;;) {
    const values = valuesIn(basic, yield* readReply(basic, question), types);
    if (values) return values;
    basic.console.list(basic.traits.redo);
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
    help: 'Reads a whole line, typed or from a file, into a string, commas and quotes included. It adds no question mark.',
    example: '10 LINE INPUT "ADDRESS: ";A$:PRINT A$',
    rule: fromFileOr(lineInput, 'one'),
    compile(compiler, node) {
      if ('file' in node) return compileFileInput(compiler, node, 'line');
      const location = compiler.target(node.target);
      if (location.type !== STRING) return compiler.emitError('typeMismatch', node.target);
      const reply = compiler.waitFor(js`${readReply}(${compiler.basic}, ${node})`);
      compiler.assign(compiler.target(node.target), {
        js: js`${fitted}(${compiler.basic}, ${reply})`,
        type: STRING,
      });
    },
  }),
];
