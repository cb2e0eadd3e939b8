/** The ways into machine code. */
import { readAccumulator, setAccumulator } from '#dialects/oric/firmware/routines/accumulator.ts';
import { AMPERSAND_JUMP, BANG_VECTOR, USR_JUMP } from '#dialects/oric/hardware/addresses.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { compileArguments, operand } from '#engine/compile/parameters.ts';
import type { Task } from '#engine/runtime/task.ts';
import { nothing } from '#grammar/common.ts';
import { expression } from '#grammar/expressions.ts';
import { usrAddress } from '#grammar/oric.ts';
import { define, type OricBasic } from '../basic.ts';
import { compileCall } from '../text-pointer.ts';
import { address, number, REAL } from '../types.ts';

function* evaluate({ machine, machineCode, sedoric }: OricBasic, jump: number, argument: number): Task<number> {
  if (jump === AMPERSAND_JUMP && sedoric.channels.size > 0) return sedoric.describe(argument);
  setAccumulator(machine.memory, argument);
  yield* machineCode.call(jump);
  return readAccumulator(machine.memory);
}

function evaluateUnbroken({ machine, machineCode, sedoric }: OricBasic, jump: number, argument: number): number {
  if (jump === AMPERSAND_JUMP && sedoric.channels.size > 0) return sedoric.describe(argument);
  setAccumulator(machine.memory, argument);
  machineCode.callUnbroken(jump);
  return readAccumulator(machine.memory);
}

function functionThrough(jump: number, name: string, help: string, example: string): Keyword<OricBasic> {
  return define.irregularFunction({
    name,
    syntax: `${name}(x)`,
    help,
    example,
    cost: 700,
    compile(compiler, args) {
      const { values, surplus } = compileArguments(compiler, [number], args);
      if (surplus) return compiler.raiseAfter([{ js: values[0], type: REAL }], 'syntax', surplus);
      const call = js`(${compiler.basic}, ${jump}, ${values[0]})`;
      const isInFormula = compiler.statement.keyword === 'DEF FN';
      const result = isInFormula ? js`${evaluateUnbroken}${call}` : compiler.waitFor(js`${evaluate}${call}`);
      return { js: result, type: REAL };
    },
  });
}

export const machineCodeKeywords: Keyword<OricBasic>[] = [
  define.irregularStatement({
    name: 'CALL',
    syntax: 'CALL address',
    help: 'Runs 6502 machine code, or a routine of the ROM. The code may read arguments that follow the address.',
    example: '10 DOKE #400,#41A9:POKE #402,141:DOKE #403,48010:POKE #405,96:CALL #400',
    cost: 100,
    rule: expression,
    compile: (compiler, node) => compileCall(compiler, compiler.argument(address, node)),
  }),
  define.statementWithRule({
    name: 'DEF USR',
    syntax: 'DEF USR = address',
    help: 'Says where the machine code for USR is.',
    example: '10 DOKE #400,#D0E6:POKE #402,96:DEF USR=#400:PRINT USR(21)',
    cost: 300,
    rule: usrAddress,
    takes: (start) => [operand(address, start)],
    run: ({ machine }, start) => machine.setWord(USR_JUMP + 1, start),
  }),
  functionThrough(
    USR_JUMP,
    'USR',
    'Runs the machine code that DEF USR named. It finds x at #D0, and leaves its result there.',
    '10 DOKE #400,#D0E6:POKE #402,96:DEF USR=#400:PRINT USR(21)',
  ),
  functionThrough(
    AMPERSAND_JUMP,
    '&',
    'As USR, for the machine code whose address is at #2FC.',
    '10 DOKE #400,#D0C6:POKE #402,96:DOKE #2FC,#400:PRINT &(10)',
  ),
  define.irregularStatement({
    name: '!',
    syntax: '! [text]',
    help: 'Runs the machine code whose address is at #2F5, which may read the text.',
    example: '10 POKE #400,96:DOKE #2F5,#400:!',
    cost: 100,
    rule: nothing,
    compile: (compiler) => compileCall(compiler, js.method(compiler.basic.machine, 'wordAt', BANG_VECTOR)),
  }),
];
