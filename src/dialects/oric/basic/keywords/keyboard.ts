/** Reading the keyboard. */
import { Break, fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { waitForKey, type Task } from '#engine/runtime/task.ts';
import { targets } from '#grammar/common.ts';
import { input } from '#grammar/oric.ts';
import { define, type OricBasic } from '../basic.ts';
import { scanItem } from '../items.ts';

const EXTRA_IGNORED = '?EXTRA IGNORED\r\n';

/** What has been typed for one INPUT statement. */
class Reply {
  /** What is still to be read, from the comma before the next value. */
  private rest: Bytes = '';

  constructor(private readonly basic: OricBasic) {}

  /** An empty reply is asked for again, unless it only adds to an earlier one. */
  *ask(prompt: Bytes, acceptsNothing: boolean = false): Task {
    const { console, environment } = this.basic;
    let line: Bytes;
    console.print(prompt);
    do {
      console.print('? ');
      line = yield* this.readLine();
      environment.print(`${this.basic.toUnicode(line)}\n`);
    } while (line === '' && !acceptsNothing);
    this.rest = `,${line}`;
  }

  /** Undefined if the statement must start again. */
  *next(type: ValueType): Task<number | Bytes | undefined> {
    const { basic } = this;
    if (!this.rest.startsWith(',')) yield* this.ask('?', true);
    const item = scanItem(this.rest.slice(1), type, basic.version);
    this.rest = this.rest.slice(1 + item.end);
    const value = basic.items.parse(item, type);
    if (value === undefined) basic.console.print('?REDO FROM START\r\n');
    return value;
  }

  finish(): void {
    if (this.rest !== '') this.basic.console.print(EXTRA_IGNORED);
  }

  /** Ctrl+C ends the program with no message, and CONT asks again. */
  private *readLine(): Task<Bytes> {
    const { basic } = this;
    try {
      return yield* basic.machineCode.interrupting(basic.console.readLine());
    } catch (problem) {
      if (!(problem instanceof Break)) throw problem;
      basic.console.newLine();
      basic.runtime.continuation = basic.places.startOfStatement(basic.runtime.place);
      basic.runtime.halt();
      for (;;) yield { forKey: false, until: 0 };
    }
  }
}

function* getKey(basic: OricBasic, type: ValueType): Task<number | Bytes> {
  const { console, machine, machineCode, places, version } = basic;
  const code = yield* machineCode.interrupting(waitForKey(() => machine.keys.takeLatest()));
  const text = console.visiblePart(String.fromCharCode(code));
  if (type === STRING) return text;
  const item = scanItem(text, type, version);
  if (item.end < text.length) console.print(EXTRA_IGNORED);
  const value = basic.items.parse(item, type);
  if (value !== undefined) return value;
  // The ROM forgets the line before it complains.
  basic.runtime.at = places.setDirectLine('').id;
  return fail(version.badDataError);
}

/** The ROM kept a direct command in the input buffer, where a reply would overwrite it. */
function forbidDirect(compiler: Compiler): void {
  if (compiler.place.isDirect) compiler.emitError('illegalDirect');
}

export const keyboardKeywords: Keyword<OricBasic>[] = [
  define.irregularStatement({
    name: 'INPUT',
    syntax: 'INPUT ["prompt";] variable, ...',
    help: 'Asks for values, typed with commas between them.',
    example: '10 INPUT "YOUR NAME";N$:PRINT "HELLO ";N$',
    rule: input,
    compile(compiler, { prompt, targets: variables }) {
      if ('kind' in variables) return compiler.emitFault(variables);
      forbidDirect(compiler);
      const reply = compiler.keep(js<Reply>`new ${Reply}(${compiler.basic})`);
      compiler.waitFor(js.method(reply, 'ask', prompt));
      for (const variable of variables) {
        const location = compiler.target(variable);
        const value = compiler.waitFor(js.method(reply, 'next', location.type));
        compiler.emit(js`if (${value} === undefined) ${compiler.jump(compiler.place)}`);
        compiler.assign(location, { js: value, type: location.type });
      }
      compiler.perform(js.method(reply, 'finish'));
    },
  }),
  define.irregularStatement({
    name: 'GET',
    syntax: 'GET variable',
    help: 'Waits for one key.',
    example: '10 GET K$:PRINT ASC(K$)',
    cost: 800,
    rule: targets,
    compile(compiler, variables) {
      forbidDirect(compiler);
      for (const variable of variables) {
        const location = compiler.target(variable);
        const { type } = location;
        compiler.assign(location, { js: compiler.waitFor(js`${getKey}(${compiler.basic}, ${type})`), type });
      }
    },
  }),
  define.function({
    name: 'KEY$',
    help: 'The key that was last pressed and not yet read, or an empty string.',
    example: '10 REPEAT:K$=KEY$:UNTIL K$<>"":PRINT K$',
    cost: 500,
    gives: STRING,
    run({ machine }) {
      const code = machine.keys.takeLatest();
      return code === undefined ? '' : String.fromCharCode(code);
    },
  }),
];
