/** Reading text from files. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional } from '#engine/compile/parameters.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { FileInput } from '#grammar/pc-files.ts';
import { readNumeral } from '#numbers/numeral.ts';
import { define, type PcBasic } from '../basic.ts';
import { COSTS } from '../costs.ts';
import type { Channel } from '../files/channel.ts';
import { KeyboardFile } from '../files/devices.ts';
import { openFile } from '../files/parameters.ts';
import { RandomFile } from '../files/random-file.ts';
import { readCharacters, readItem, readLine, type TextSource } from '../files/text-source.ts';
import { integer } from '../types.ts';

/** What is no number reads as 0. */
function* inputItem(basic: PcBasic, source: TextSource, type: ValueType): Task<unknown> {
  if (source.gather) yield* source.gather((typed) => /^ *(?:"[^"]*"|(?![ "])).*[,\r]/s.test(typed));
  const text = readItem(source, type !== STRING, basic.traits.longestString);
  return type === STRING ? text : basic.numbers.valueOfNumeral(readNumeral(text), type);
}

function* inputLine(basic: PcBasic, source: TextSource, type: ValueType): Task<Bytes> {
  if (type !== STRING) fail('typeMismatch');
  if (source.gather) yield* source.gather((typed) => typed.includes('\r'));
  return readLine(source, basic.traits.longestString);
}

function* inputCharacters(
  basic: PcBasic,
  count: number,
  channel: Channel = new KeyboardFile(basic.console.keys),
): Task<Bytes> {
  if (count < 1 || count > basic.traits.longestString) fail('illegalQuantity');
  if (channel instanceof RandomFile && channel.mode === 'BINARY') return channel.readBytes(count);
  const source = channel.input;
  if (source.gather) yield* source.gather((typed) => typed.length >= count);
  return readCharacters(source, count);
}

/** The forms of INPUT and LINE INPUT that name a file. */
export function compileFileInput(
  compiler: Compiler<PcBasic>,
  { file, targets }: FileInput,
  unit: 'item' | 'line',
): void {
  const source = compiler.keep(js.field(compiler.argument(openFile, file), 'input'));
  for (const target of targets) {
    compiler.spend(COSTS.readItem);
    const location = compiler.target(target);
    const read = unit === 'item' ? inputItem : inputLine;
    const { type } = location;
    compiler.assign(location, { js: compiler.waitFor(js`${read}(${compiler.basic}, ${source}, ${type})`), type });
  }
}

export const fileInputKeywords: Keyword<PcBasic>[] = [
  define.function({
    name: 'INPUT$',
    syntax: 'INPUT$(count[, #file])',
    help: 'So many characters from a file, or from the keyboard without showing them.',
    example: '10 PRINT "PRESS A KEY":K$=INPUT$(1):PRINT ASC(K$)',
    cost: 900,
    takes: [integer, optional(openFile)],
    gives: STRING,
    wait: inputCharacters,
  }),
];
