/** Starting afresh, and going on to another program. */
import { failing } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import { define, type QBasic } from '../basic.ts';
import { chain } from '../chain.ts';
import { sharedStatement } from './shared.ts';

export const programKeywords: Keyword<QBasic>[] = [
  define.statement({
    name: 'CHAIN',
    syntax: 'CHAIN "name"',
    help: 'Runs another program, which gets the open files and the values of the COMMON variables.',
    example:
      'COMMON score\nscore = 7\nOPEN "NEXT.BAS" FOR OUTPUT AS #1\nPRINT #1, "COMMON n: PRINT n"\nCLOSE\nCHAIN "NEXT"',
    takes: [text],
    checksEndFirst: true,
    run: chain,
  }),
  define.irregularStatement({
    ...sharedStatement('CLEAR'),
    compile(compiler, node) {
      if (compiler.basic.symbols.context.procedure) compiler.perform(failing('illegalQuantity'));
      sharedStatement('CLEAR').compile(compiler, node);
    },
  }),
  define.function({
    name: 'COMMAND$',
    help: 'The arguments of a program that QuickBASIC has compiled. Here there are none.',
    example: 'IF COMMAND$ = "" THEN PRINT "No arguments"',
    gives: STRING,
    run: () => '',
  }),
];
