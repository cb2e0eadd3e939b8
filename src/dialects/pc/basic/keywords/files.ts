/** Opening, closing and asking about files. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { parameter, text, type Parameter } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Expression } from '#grammar/ast.ts';
import { fileNumbers, opening, type Opening } from '#grammar/pc-files.ts';
import { define, type PcBasic } from '../basic.ts';
import { ESTIMATES } from '../costs.ts';
import { BAD_FILE_MODE } from '../errors.ts';
import type { Mode } from '../files/channel.ts';
import { fileNumber, openFile } from '../files/parameters.ts';
import { byte, integer, INTEGER } from '../types.ts';

function modeOf(letters: Bytes, modes: readonly Mode[]): Mode {
  return modes.find((mode) => mode[0] === letters.charAt(0).toUpperCase()) ?? fail(BAD_FILE_MODE);
}

/** Works out the mode, name and number in the order in which each form has them. */
function compileOperands(compiler: Compiler<PcBasic>, node: Opening): { mode: Js; name: Js; number: Js } {
  const { modes } = compiler.basic.traits.files;
  const keep = (takes: Parameter<unknown>, value: Expression): Js => compiler.keep(compiler.argument(takes, value));
  if (typeof node.mode === 'string') {
    return { mode: js`${node.mode}`, name: keep(text, node.name), number: keep(fileNumber, node.number) };
  }
  const letter = parameter(STRING, (letters: Bytes) => modeOf(letters, modes));
  return { mode: keep(letter, node.mode), number: keep(fileNumber, node.number), name: keep(text, node.name) };
}

function compileOpen(compiler: Compiler<PcBasic>, node: Opening): void {
  const { files, traits } = compiler.basic;
  const isUnknownMode = node.mode === 'BINARY' && !traits.files.modes.includes('BINARY');
  if (isUnknownMode) return compiler.emit(js`${compiler.valueAs(node.name, STRING)}; ${compiler.raise('syntax').js};`);
  const { mode, name, number } = compileOperands(compiler, node);
  const recordLength = node.recordLength && compiler.argument(integer, node.recordLength);
  const claim = js`{ mode: ${mode}, access: ${node.access}, lock: ${node.lock} }`;
  compiler.perform(compiler.fault ? js`${recordLength}` : js.method(files, 'open', number, name, claim, recordLength));
}

function measure(name: string, property: 'location' | 'length', help: string): Keyword<PcBasic> {
  return define.function({
    name,
    syntax: `${name}(file)`,
    help,
    example: `10 OPEN "NOTES" FOR OUTPUT AS #1:PRINT #1,SPACE$(200):PRINT ${name}(1)`,
    cost: 600,
    takes: [byte],
    gives: ({ traits }) => traits.files.positionType,
    run: ({ files }, number) => files.get(number)[property],
  });
}

export const EOF = {
  name: 'EOF',
  syntax: 'EOF(file)',
  help: 'True when there is nothing left to read, or when the last GET went past the end.',
  example: '10 OPEN "O",1,"EMPTY":CLOSE:OPEN "I",1,"EMPTY":PRINT EOF(1)',
  cost: 600,
};

export const fileKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'OPEN',
    syntax: 'OPEN "name" [FOR mode] [ACCESS rights] [SHARED | LOCK rights] AS #file [LEN=length]',
    help: 'Opens a file or device for INPUT, OUTPUT, APPEND or RANDOM. The older form is OPEN "O",#1,"name".',
    example: '10 OPEN "SCORES" FOR OUTPUT AS #1:PRINT #1,100:CLOSE',
    cost: ESTIMATES.findFile,
    rule: opening,
    compile: compileOpen,
  }),
  define.irregularStatement({
    name: 'CLOSE',
    syntax: 'CLOSE [#file, ...]',
    help: 'Closes some files, or all of them.',
    example: '10 OPEN "SCORES" FOR OUTPUT AS #1:CLOSE #1',
    cost: 1000,
    rule: fileNumbers,
    compile(compiler, numbers) {
      const { files } = compiler.basic;
      if (numbers.length === 0 && !compiler.fault) compiler.perform(js.method(files, 'closeAll'));
      for (const number of numbers)
        compiler.perform(js.method(files, 'closeFile', compiler.argument(fileNumber, number)));
    },
  }),
  define.statement({
    name: 'RESET',
    help: 'Closes all files.',
    example: '10 OPEN "SCORES" FOR OUTPUT AS #1:RESET',
    checksEndFirst: true,
    run: ({ files }) => files.closeAll(),
  }),
  define.function({
    ...EOF,
    takes: [byte],
    gives: INTEGER,
    run: ({ files }, number) => (number > 0 && files.get(number).isAtEnd ? -1 : 0),
  }),
  measure('LOC', 'location', 'The last record that was read or written. In a text file, a record is 128 bytes.'),
  measure('LOF', 'length', 'The length of a file in bytes.'),
  define.statement({
    name: 'IOCTL',
    syntax: 'IOCTL #file, text$',
    help: 'Sends a command to a device driver. No device here takes one, so it is an Illegal function call.',
    example: '10 ON ERROR GOTO 20:OPEN "O",1,"NUL":IOCTL #1,"PL66"\n20 PRINT ERR:END',
    takes: [openFile, text],
    run: () => fail('illegalQuantity'),
  }),
  define.function({
    name: 'IOCTL$',
    syntax: 'IOCTL$(#file)',
    help: "A device driver's reply. No device here gives one, so it is an Illegal function call.",
    example: '10 ON ERROR GOTO 20:OPEN "O",1,"NUL":PRINT IOCTL$(1)\n20 PRINT ERR:END',
    takes: [openFile],
    checksArgumentFirst: true,
    gives: STRING,
    run: () => fail('illegalQuantity'),
  }),
];
