/** How much memory there is, where variables are in it, and the bytes that hold a number. */
import { fail } from '#base/errors.ts';
import { bytesOfWord, signed, textOfWord, wordIn } from '#base/words.ts';
import { BAD_FILE_NUMBER } from '#dialects/pc/basic/errors.ts';
import { packingPair } from '#dialects/pc/basic/keywords/packing.ts';
import { between, byte, INTEGER, real, SINGLE } from '#dialects/pc/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { anyValue, optional, parameter } from '#engine/compile/parameters.ts';
import { STRING, type Code } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import type { Variable } from '#engine/runtime/variables.ts';
import type { Expression } from '#grammar/ast.ts';
import { fromBytes, toBytes } from '#numbers/mbf-bytes.ts';
import { define, type GwBasic } from '../basic.ts';
import { fileBlockAddress, HIGHEST_MEMORY, sizeOf } from '../memory/memory-map.ts';
import { DOUBLE, toWord } from '../types.ts';

function fileBlock({ files }: GwBasic, number: number): number {
  if (number > files.highestNumber) fail(BAD_FILE_NUMBER);
  return fileBlockAddress(number);
}

const signedAddress = ({ memoryMap }: GwBasic, owner: Variable | BasicArray, index: number): number =>
  signed(memoryMap.addressOf(owner, index));

function pointer({ memoryMap }: GwBasic, owner: Variable | BasicArray, index: number): Bytes {
  return String.fromCharCode(sizeOf(owner.type)) + textOfWord(memoryMap.addressOf(owner, index));
}

/** Calls `find` with the variable, or the array and index, that is a function's one argument. */
function ofVariable(
  compiler: Compiler<GwBasic>,
  args: readonly Expression[],
  find: typeof pointer | typeof signedAddress,
): Js {
  const { basic } = compiler;
  const [node] = args;
  if (args.length !== 1 || node.kind !== 'reference') return compiler.raise('syntax').js;
  const name = basic.semantics.typedName(node.name);
  const { prepare, cell } = basic.semantics.locate(compiler, node);
  if (!prepare) return js`${find}(${basic}, ${basic.variables.scalar(name)}, 0)`;
  return js`(${prepare}, ${find}(${basic}, ${basic.variables.array(name)}, ${cell?.index}))`;
}

export const compileAddress = (compiler: Compiler<GwBasic>, variable: Expression): Js =>
  ofVariable(compiler, [variable], signedAddress);

function compileVarptr(compiler: Compiler<GwBasic>, args: readonly Expression[]): Code {
  const file = args.length === 1 && args[0].kind === 'fileNumber' ? args[0].number : undefined;
  if (!file) return { js: ofVariable(compiler, args, signedAddress), type: INTEGER };
  return { js: js`${fileBlock}(${compiler.basic}, ${compiler.argument(byte, file)})`, type: INTEGER };
}

const size = optional(parameter(DOUBLE, (value: number) => toWord(value) || fail('illegalQuantity')));

function clear(basic: GwBasic, _: unknown, memory?: number, stack?: number, video?: number): void {
  const { memoryMap } = basic;
  const [memoryBytes, stackBytes] = [memory ?? memoryMap.memoryBytes, stack ?? memoryMap.stackBytes];
  if (memoryBytes > HIGHEST_MEMORY || memoryBytes - stackBytes <= memoryMap.variablesStart) fail('outOfMemory');
  if (video !== undefined) basic.display.shareMemory(video);
  memoryMap.memoryBytes = memoryBytes;
  memoryMap.stackBytes = stackBytes;
  basic.runtime.clear();
}

/** Tandy's CLEAR takes a fourth argument. The first is ignored: in earlier BASICs it set the string space. */
export function clearKeyword(setsVideoMemory: boolean): Keyword<GwBasic> {
  const takes = [optional(between(0, 32767)), size, size] as const;
  return define.statement({
    name: 'CLEAR',
    syntax: `CLEAR [,memory][,stack]${setsVideoMemory ? '[,video memory]' : ''}`,
    help: 'Forgets all variables, loops, calls and traps, closes files, and sets how many bytes BASIC may use.',
    example: '10 CLEAR,32768!:PRINT FRE(0)',
    takes: setsVideoMemory ? [...takes, optional(real)] : takes,
    checksEndFirst: true,
    lastComma: 'syntax',
    run: clear,
  });
}

export const memoryKeywords: Keyword<GwBasic>[] = [
  clearKeyword(false),
  define.function({
    name: 'FRE',
    syntax: 'FRE(0) | FRE("")',
    help: 'How many bytes are free. Given a string, it first takes back the room of strings that are no longer used.',
    example: '10 PRINT FRE("")',
    takes: [anyValue],
    gives: SINGLE,
    run({ strings }, value) {
      strings.watch();
      if (typeof value === 'string') strings.collect();
      return strings.freeBytes;
    },
  }),
  define.irregularFunction({
    name: 'VARPTR',
    syntax: 'VARPTR(variable) | VARPTR(#file)',
    help: "The address of a variable's value, or of a file's control block, in BASIC's own segment.",
    example: '10 A%=65:PRINT PEEK(VARPTR(A%))',
    compile: compileVarptr,
  }),
  define.irregularFunction({
    name: 'VARPTR$',
    syntax: 'VARPTR$(variable)',
    help: "A variable's type and address as three characters, which DRAW and PLAY take in place of its name.",
    example: '10 A%=65:PRINT ASC(VARPTR$(A%))',
    cost: 800,
    compile: (compiler, args) => ({ js: ofVariable(compiler, args, pointer), type: STRING }),
  }),
  ...packingPair('I', INTEGER, { title: 'an integer', pack: bytesOfWord, unpack: (bytes) => signed(wordIn(bytes)) }),
  ...packingPair('S', SINGLE, { title: 'a single', pack: toBytes, unpack: fromBytes }),
  ...packingPair('D', DOUBLE, { title: 'a double', pack: toBytes, unpack: fromBytes }),
];
