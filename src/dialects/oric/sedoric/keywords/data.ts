/** Opening, reading and writing data files. */
import { fail } from '#base/errors.ts';
import { define, type OricBasic } from '#dialects/oric/basic/basic.ts';
import { byte, numberOrString, REAL, upTo, word } from '#dialects/oric/basic/types.ts';
import { DISK_CONTROLLER } from '#dialects/oric/hardware/bus.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, lines, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { compileList, optional, text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Expression, Target } from '#grammar/ast.ts';
import { argumentList } from '#grammar/expressions.ts';
import { RecordFile, SequentialFile, type Value } from '../data-files.ts';
import { ERRORS } from '../errors.ts';
import { dataHeader, dataTypeOf, TYPES } from '../files.ts';
import { fileNameOf } from '../names.ts';

export const fileNumber = upTo(63);
const SHORTEST_RECORD = 3;

function sequential({ sedoric }: OricBasic, number: number): SequentialFile {
  const file = sedoric.channel(number);
  return file instanceof SequentialFile ? file : fail(ERRORS.wrongFileType);
}

/** A new file of records needs their length and number, and an old one takes neither. */
function open(
  { sedoric }: OricBasic,
  type: number,
  written: string,
  number: number,
  length?: number,
  count?: number,
): void {
  const { drive, channels } = sedoric;
  const name = fileNameOf(written);
  if (channels.has(number)) fail(ERRORS.alreadyOpen);
  const old = drive.peek(name);
  if (old && dataTypeOf(old) !== type) fail(ERRORS.wrongFileType);
  if (type === TYPES.records && (old ? length !== undefined : count === undefined)) fail('syntax');
  if (length !== undefined && length < SHORTEST_RECORD) fail(ERRORS.illegalQuantity);
  const header = old ?? dataHeader(type, count ?? 0, length ?? 0);
  if (!old) drive.write(name, header);
  channels.set(number, type === TYPES.records ? new RecordFile(drive, name, header) : new SequentialFile(drive, name));
}

function close({ sedoric }: OricBasic, ...numbers: number[]): void {
  for (const number of numbers.length > 0 ? numbers : [...sedoric.channels.keys()]) {
    const file = sedoric.channel(number);
    sedoric.channels.delete(number);
    for (const [name, field] of sedoric.fields) if (field.file === file) sedoric.fields.delete(name);
  }
}

function checked(isString: boolean, value: Value): Value {
  return (typeof value === 'string') === isString ? value : fail('typeMismatch');
}

/** Gives a variable a value whose type is known only when the program runs. */
export function assignValue(compiler: Compiler<OricBasic>, variable: Target, value: Js): void {
  const location = compiler.target(variable);
  const isString = location.type === STRING;
  compiler.assign(location, { js: js`${checked}(${isString}, ${value})`, type: isString ? STRING : REAL });
}

const isRecords = ({ sedoric }: OricBasic, number: number): boolean => sedoric.channel(number) instanceof RecordFile;

function moveRecord({ sedoric }: OricBasic, number: number, act: 'take' | 'put', record: number): void {
  sedoric.channel(number)[act](record);
}

/** What the arguments of TAKE and PUT mean depends on the kind of file, so there is code for both. */
function transfer(
  act: 'take' | 'put',
  compileItem: (compiler: Compiler<OricBasic>, file: Js<SequentialFile>, item: Expression) => void,
) {
  return (compiler: Compiler<OricBasic>, [first, ...items]: readonly Expression[]): void => {
    const { basic } = compiler;
    if (items.length === 0) return compiler.emitError('syntax');
    const number = compiler.keep(compiler.argument(fileNumber, first));
    const isRecord = items.length === 1 && compiler.typeOf(items[0]) !== STRING;
    if (isRecord) {
      const move = js`${moveRecord}(${basic}, ${number}, ${act}, ${compiler.argument(word, items[0])});`;
      compiler.emit(js`if (${isRecords}(${basic}, ${number})) { ${lines([move, compiler.jump(compiler.following)])} }`);
    }
    const file = compiler.keep(js<SequentialFile>`${sequential}(${basic}, ${number})`);
    for (const item of items) {
      if (act === 'put' || item.kind === 'reference' || !isRecord) compileItem(compiler, file, item);
      else compiler.perform(js`${fail}(${'syntax'})`);
    }
  };
}

function type(basic: OricBasic, number: number): void {
  const { console } = basic;
  for (const file = sequential(basic, number); file.nextType !== undefined;) {
    const value = file.take();
    console.print(typeof value === 'string' ? value : console.format(value));
  }
}

const SCORES = '10 OPEN S,"SCORES.DAT",1:PUT 1,"ADA",36:REWIND 1';

export const dataKeywords: Keyword<OricBasic>[] = [
  define.irregularStatement({
    name: 'OPEN',
    syntax: 'OPEN S, "name", file | OPEN R, "name", file [, length, records]',
    help: 'Opens or makes a data file on the disk: S is sequential, and R has records. &(file) tells of its end or its size.',
    example: `${SCORES}\n20 TAKE 1,N$,S:PRINT N$;S;&(1):CLOSE 1`,
    rule: argumentList,
    compile(compiler, [kind, ...args]) {
      const letter = args.length > 0 && kind.kind === 'reference' ? kind.name : '';
      // OPEN D reads and writes the disk's own sectors.
      if (letter === 'D') return compiler.perform(js`${fail}(${DISK_CONTROLLER})`);
      if (letter !== 'S' && letter !== 'R') return compiler.emitError('syntax');
      const takes = letter === 'S' ? [text, fileNumber] : [text, fileNumber, optional(byte), optional(word)];
      const values = commas(compileList(compiler, takes, args));
      compiler.perform(js`${open}(${compiler.basic}, ${letter === 'S' ? TYPES.sequential : TYPES.records}, ${values})`);
    },
  }),
  define.irregularStatement({
    name: 'CLOSE',
    syntax: 'CLOSE [file, ...]',
    help: 'Closes data files: all of them, if none is named.',
    example: `${SCORES}:CLOSE`,
    rule: argumentList,
    compile(compiler, args) {
      const numbers = args.filter(({ kind }) => kind !== 'omitted').map((each) => compiler.argument(fileNumber, each));
      compiler.perform(js`${close}(${commas([js`${compiler.basic}`, ...numbers])})`);
    },
  }),
  define.irregularStatement({
    name: 'TAKE',
    syntax: 'TAKE file, variable, ... | TAKE file, record',
    help: 'Reads the next values of a sequential file, or a record into its fields.',
    example: `${SCORES}\n20 TAKE 1,N$,S:PRINT N$;S`,
    rule: argumentList,
    compile: transfer('take', (compiler, file, item) => {
      if (item.kind === 'reference') assignValue(compiler, item, js.method(file, 'take'));
      else compiler.emitError('syntax', item);
    }),
  }),
  define.irregularStatement({
    name: 'PUT',
    syntax: 'PUT file, value, ... | PUT file, record',
    help: 'Writes values to a sequential file, or the fields as a record.',
    example: `${SCORES}:TYPE 1`,
    rule: argumentList,
    compile: transfer('put', (compiler, file, item) =>
      compiler.perform(js.method(file, 'put', compiler.argument(numberOrString, item))),
    ),
  }),
  define.statement({
    name: 'REWIND',
    syntax: 'REWIND file',
    help: 'Goes back to the start of a sequential file.',
    example: `${SCORES}:TAKE 1,N$:PRINT N$`,
    takes: [fileNumber],
    run: (basic, number) => sequential(basic, number).rewind(),
  }),
  define.statement({
    name: 'APPEND',
    syntax: 'APPEND file',
    help: 'Goes to the end of a sequential file, where PUT adds to it.',
    example: `${SCORES}\n20 APPEND 1:PUT 1,"BOB",12:REWIND 1:TYPE 1`,
    takes: [fileNumber],
    run: (basic, number) => sequential(basic, number).skip(Infinity),
  }),
  define.statement({
    name: 'JUMP',
    syntax: 'JUMP file, count',
    help: 'Passes over values in a sequential file.',
    example: `${SCORES}\n20 JUMP 1,1:TAKE 1,S:PRINT S`,
    takes: [fileNumber, word],
    run: (basic, number, count) => sequential(basic, number).skip(count),
  }),
  define.statement({
    name: 'TYPE',
    syntax: 'TYPE file',
    help: 'Prints the rest of a sequential file.',
    example: `${SCORES}:TYPE 1`,
    takes: [fileNumber],
    run: type,
  }),
];
