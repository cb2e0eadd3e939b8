/** Machine code, which typein cannot run, and what GW-BASIC kept from earlier machines. */
import { failUnsupported, trapped } from '#dialects/pc/basic/keywords/dos.ts';
import { between, byte, INTEGER } from '#dialects/pc/basic/types.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { anyValue, operand, optional } from '#engine/compile/parameters.ts';
import { NEVER, STRING } from '#engine/compile/values.ts';
import { target } from '#grammar/expressions.ts';
import { assignedValue } from '#grammar/pc-language.ts';
import { define, type GwBasic } from '../basic.ts';
import { word } from '../types.ts';

const MACHINE_CODE = '8086 machine code';
const REFUSAL = 'typein runs no machine code, and gives an Illegal function call.';

function call(name: string): Keyword<GwBasic> {
  return define.irregularStatement({
    name,
    syntax: `${name} address[(variable, ...)]`,
    help: `Called a routine in machine code. ${REFUSAL}`,
    example: trapped(`${name} ROUTINE`),
    rule: target,
    checksEndFirst: true,
    compile(compiler, routine) {
      const { basic } = compiler;
      if (routine.kind === 'fault') return compiler.emitFault(routine);
      if (basic.semantics.typedName(routine.name).type === STRING) compiler.emitError('typeMismatch');
      for (const each of routine.subscripts ?? []) {
        if (each.kind === 'reference') compiler.target(each);
        else compiler.emitError('syntax', each);
      }
      compiler.perform(js`${failUnsupported}(${basic}, ${MACHINE_CODE})`);
    },
  });
}

export const systemKeywords: Keyword<GwBasic>[] = [
  call('CALL'),
  call('CALLS'),
  define.statementWithRule({
    name: 'DEF USR',
    syntax: 'DEF USR[digit] = address',
    help: 'Said where the machine code for USR was.',
    example: '10 DEF USR1=&HF000',
    rule: assignedValue,
    takes: (address) => [operand(word, address)],
  }),
  define.function({
    name: 'USR',
    syntax: 'USR[digit](x)',
    help: `Called a function in machine code. ${REFUSAL}`,
    example: trapped('PRINT USR1(0)'),
    takes: [anyValue],
    gives: NEVER,
    run: (basic) => failUnsupported(basic, MACHINE_CODE),
  }),
  define.function({
    name: 'EXTERR',
    syntax: 'EXTERR(n)',
    help: "DOS's details of its last error. There is no DOS here, so it is 0.",
    example: '10 PRINT EXTERR(0)',
    takes: [between(0, 3)],
    gives: INTEGER,
    run: () => 0,
  }),
  define.statement({
    name: 'LCOPY',
    syntax: 'LCOPY [n]',
    help: 'Does nothing, as in GW-BASIC 3.23. Earlier versions printed the screen.',
    example: '10 LCOPY',
    takes: [optional(byte)],
  }),
  define.statement({
    name: 'MOTOR',
    syntax: 'MOTOR [state]',
    help: 'Does nothing, as on a PC with no cassette port.',
    example: '10 MOTOR 1',
    takes: [optional(byte)],
  }),
];
