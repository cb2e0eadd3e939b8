/** Loading and saving. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, lines, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import { arrayOnTape, tapeFile, type TapeFile } from '#grammar/oric-tape.ts';
import { define, type OricBasic } from '../basic.ts';
import { load, recall, save, store } from '../tape/transfers.ts';
import { compileCall } from '../text-pointer.ts';
import { address, typedName } from '../types.ts';

/** Nothing is loaded or saved unless the whole statement is right. */
function compileRequest(compiler: Compiler<OricBasic>, { name, options }: TapeFile, allowed: readonly string[]): Js {
  const given = compiler.value(name);
  const text = given.type === STRING ? given : compiler.raiseAfter([given], 'syntax', name);
  const request = compiler.keep(js`{ name: ${text.js} }`);
  const settings = options.map(({ letter, value }) => {
    const conflicts = letter === 'J' && options.some((other) => other.letter === 'V');
    if (!allowed.includes(letter) || conflicts) return js`${compiler.raise('syntax').js};`;
    return js`${request}[${letter}] = ${value ? compiler.argument(address, value) : true};`;
  });
  compiler.emit(lines(settings));
  if (compiler.fault) compiler.emitFault(compiler.fault);
  return request;
}

function requireDimensioned(array: BasicArray): void {
  if (array.bounds.length === 0) fail('outOfData');
}

function arrayKeyword(
  name: string,
  help: string,
  act: (compiler: Compiler<OricBasic>, array: BasicArray, request: Js) => void,
): Keyword<OricBasic> {
  return define.irregularStatement({
    name,
    syntax: `${name} array, "name" [,S]`,
    help,
    example: '10 DIM A(3):A(2)=7:STORE A,"SCORES"\n20 A(2)=0:RECALL A,"SCORES":PRINT A(2)',
    rule: arrayOnTape,
    compile(compiler, { array: variable, file }) {
      if (variable.kind === 'fault') return;
      const array = compiler.basic.variables.array(typedName(variable.name));
      compiler.perform(js`${requireDimensioned}(${array})`);
      act(compiler, array, compileRequest(compiler, file, ['S']));
    },
  });
}

export const tapeKeywords: Keyword<OricBasic>[] = [
  define.irregularStatement({
    name: 'CLOAD',
    syntax: 'CLOAD "name" [,S] [,J | ,V]',
    help: 'Loads a part of the open tape, or a file from the folder; "" takes the next part. 1.1 can join or verify.',
    example: '10 CSAVE "COPY":CLOAD "COPY"',
    rule: tapeFile,
    compile(compiler, file) {
      const allowed = compiler.basic.version.hasNewerTapeCommands ? ['S', 'AUTO', 'J', 'V'] : ['S', 'AUTO', 'A', 'E'];
      const { basic, following } = compiler;
      const start = compiler.waitFor(js`${load}(${basic}, ${compileRequest(compiler, file, allowed)})`);
      compiler.emit(js`if (${start} === undefined) ${compiler.jump(following)}`);
      compileCall(compiler, start);
    },
  }),
  define.irregularStatement({
    name: 'CSAVE',
    syntax: 'CSAVE "name" [,AUTO] [,S] [,A first, E last]',
    help: 'Saves the program, or a block of memory, as NAME.TAP. A name that ends in .BAS gives a text listing.',
    example: '10 CSAVE "COPY",AUTO',
    rule: tapeFile,
    compile(compiler, file) {
      compiler.perform(js`${save}(${compiler.basic}, ${compileRequest(compiler, file, ['S', 'AUTO', 'A', 'E'])})`);
    },
  }),
];

/** In 1.1 only. */
export const arrayTapeKeywords: Keyword<OricBasic>[] = [
  arrayKeyword('STORE', 'Saves an array as NAME.TAP.', (compiler, array, request) =>
    compiler.perform(js`${store}(${compiler.basic}, ${array}, ${request})`),
  ),
  arrayKeyword(
    'RECALL',
    'Loads an array that STORE saved into one of its type, at least as large.',
    (compiler, array, request) => compiler.waitFor(js`${recall}(${compiler.basic}, ${array}, ${request})`),
  ),
];
