/** The ways into 8086 code, which lies in the segment that DEF SEG chose. */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { bytesOfWord, signed, wordIn } from '#base/words.ts';
import { DATA_SEGMENT } from '#dialects/pc/basic/segment.ts';
import { INTEGER } from '#dialects/pc/basic/types.ts';
import { readBytes, writeBytes } from '#dialects/pc/hardware/bus.ts';
import type { Call } from '#dialects/pc/machine-code/machine-code.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING, type Code, type ValueType } from '#engine/compile/values.ts';
import type { Expression, Reference, Target } from '#grammar/ast.ts';
import { target } from '#grammar/expressions.ts';
import { assignedValue } from '#grammar/pc-language.ts';
import { fromBytes, toBytes } from '#numbers/mbf-bytes.ts';
import type { Numeric } from '#numbers/mbf-double.ts';
import { define, type GwBasic } from '../basic.ts';
import { sizeOf } from '../memory/memory-map.ts';
import { word } from '../types.ts';
import { compileAddress } from './memory.ts';

/** Where GW-BASIC 3.22 kept an integer's or single's low byte in its accumulator. A double starts 4 bytes sooner. */
const ACCUMULATOR = 0x5f9;
/** Where a string that is no variable's has its descriptor, and here its characters. */
const [DESCRIPTOR, CHARACTERS] = [0x453, 0x600];
/** The stored form of the digit 0. */
const FIRST_DIGIT = 0x11;

const USR_EXAMPLE =
  '10 DEF SEG=&H6000:POKE 0,209:POKE 1,39:POKE 2,203:REM SHL WORD [BX],1\n20 DEF USR1=0:PRINT USR1(21)';

function callRoutine({ machineCode, segment }: GwBasic, offset: number, ...pushed: number[]): Call<void> {
  return machineCode.call({ target: { segment: segment.number, offset }, pushed }, () => {});
}

function compileCall(compiler: Compiler<GwBasic>, routine: Target, isFar: boolean): void {
  const { basic } = compiler;
  if (routine.kind === 'fault') return compiler.emitFault(routine);
  const { subscripts: variables = [] } = routine;
  const offset = compiler.keep(word.compile(compiler, { ...routine, subscripts: undefined }));
  // Every variable is made first, since a new one moves the arrays.
  for (const each of variables) {
    if (each.kind !== 'reference') compiler.emitError('syntax', each);
    else if (!each.subscripts) compiler.target(each);
  }
  const pushed = variables.flatMap((each) => [...(isFar ? [js`${DATA_SEGMENT}`] : []), compileAddress(compiler, each)]);
  compiler.waitFor(js`${callRoutine}(${commas([js`${basic}`, offset, ...pushed])})`);
}

/** AL is the type, and BX points into the accumulator. For a string, DX points to its descriptor. */
function callUser(basic: GwBasic, digit: number, type: ValueType, value: unknown): Call<unknown> {
  const { machineCode, segment, machine } = basic;
  const read = (offset: number, length: number): Uint8Array => readBytes(machine.bus, DATA_SEGMENT, offset, length);
  const write = (offset: number, bytes: ArrayLike<number>): void =>
    writeBytes(machine.bus, DATA_SEGMENT, offset, bytes);
  const offset = machineCode.userRoutines.get(digit) ?? fail('illegalQuantity');
  const size = sizeOf(type);
  const first = size === 8 ? ACCUMULATOR - 4 : ACCUMULATOR;
  const dx = type === STRING && typeof value === 'number' ? value : DESCRIPTOR;
  if (typeof value === 'string') {
    write(CHARACTERS, stringToBytes(value));
    write(DESCRIPTOR, [value.length, ...bytesOfWord(CHARACTERS)]);
  }
  if (type === STRING) write(first, bytesOfWord(dx));
  else write(first, type === INTEGER ? bytesOfWord(value as number) : toBytes(value as Numeric));
  const registers = { al: size, bx: ACCUMULATOR, dx };
  return machineCode.call({ target: { segment: segment.number, offset }, registers }, () => {
    if (type === STRING) return bytesToString(read(wordIn(read(dx + 1, 2)), read(dx, 1)[0]));
    return type === INTEGER ? signed(wordIn(read(first, size))) : fromBytes([...read(first, size)]);
  });
}

/** The digit is part of the last USR that stands before this place in the statement. */
function digitBefore({ basic, place, statement }: Compiler<GwBasic>, offset: number): number {
  const usr = statement.lexemes.findLast(
    (each) => each.kind === 'word' && each.text.endsWith('USR') && each.offset < offset,
  );
  const stored = usr && basic.places.lineOf(place)?.tokens.charCodeAt(usr.end - 1);
  return stored !== undefined && stored - FIRST_DIGIT < 10 ? stored - FIRST_DIGIT : 0;
}

/** A string that is a variable goes as the address of its descriptor. One that was never set has none. */
function compileString(compiler: Compiler<GwBasic>, variable: Reference, value: Js): Js {
  const address = compileAddress(compiler, variable);
  return variable.subscripts ? address : js`(${value} === '' ? '' : ${address})`;
}

function compileUser(compiler: Compiler<GwBasic>, args: readonly Expression[]): Code {
  if (args.length !== 1) return compiler.raise('syntax');
  const [node] = args;
  const { js: value, type } = compiler.value(node);
  const passed = type === STRING && node.kind === 'reference' ? compileString(compiler, node, value) : value;
  const digit = digitBefore(compiler, node.offset);
  const call: Js<Call<unknown>> = js`${callUser}(${compiler.basic}, ${digit}, ${type}, ${passed})`;
  return {
    js: compiler.statement.keyword === 'DEF FN' ? js.method(call, 'runUnbroken') : compiler.waitFor(call),
    type,
  };
}

function calling(name: 'CALL' | 'CALLS', help: string): Keyword<GwBasic> {
  return define.irregularStatement({
    name,
    syntax: `${name} offset[(variable, ...)]`,
    help,
    example: `10 DEF SEG=&H6000:POKE 0,203:REM RETF\n20 ROUTINE=0:${name} ROUTINE:PRINT "BACK"`,
    cost: 500,
    rule: target,
    checksEndFirst: true,
    compile: (compiler, routine) => compileCall(compiler, routine, name === 'CALLS'),
  });
}

export const machineCodeKeywords: Keyword<GwBasic>[] = [
  calling('CALL', "Runs 8086 code at the offset that a variable holds, with each variable's address on the stack."),
  calling('CALLS', "As CALL, but each variable's segment goes on the stack before its address."),
  define.irregularStatement({
    name: 'DEF USR',
    syntax: 'DEF USR[digit] = offset',
    help: 'Says where the 8086 code for one of the ten USR functions is.',
    example: USR_EXAMPLE,
    rule: assignedValue,
    compile(compiler, node) {
      const digit = digitBefore(compiler, node.offset);
      compiler.perform(js.method(compiler.basic.machineCode.userRoutines, 'set', digit, compiler.argument(word, node)));
    },
  }),
  define.irregularFunction({
    name: 'USR',
    syntax: 'USR[digit](x)',
    help: 'Runs the 8086 code that DEF USR named, and gives x as it was left. AL is its type; BX or DX points to it.',
    example: USR_EXAMPLE,
    cost: 500,
    compile: compileUser,
  }),
];
