/** Trapping errors, and the other ways out of a handler or a subroutine. */
import { fail } from '#base/errors.ts';
import { destinationOf, leaveSubroutine } from '#dialects/microsoft/jumps.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optionalDestination } from '#grammar/common.ts';
import { handler, resumption } from '#grammar/pc-language.ts';
import { define, type PcBasic } from '../basic.ts';
import { isLineZero } from '../conventions.ts';
import { errorNumbered } from '../errors.ts';
import { between, INTEGER, SINGLE } from '../types.ts';

const EXAMPLE = '10 ON ERROR GOTO 30\n20 ERROR 53:END\n30 PRINT "ERROR";ERR;"IN";ERL:RESUME NEXT';

export const errorKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'ON ERROR',
    syntax: 'ON ERROR GOTO line | ON ERROR GOTO 0',
    help: 'Names the line to go to when there is an error. With 0, errors stop the program again.',
    example: EXAMPLE,
    rule: handler,
    compile(compiler, line) {
      const { errorTrap } = compiler.basic;
      if (isLineZero(compiler, line)) compiler.perform(js.method(errorTrap, 'turnOff'));
      else compiler.emit(js`${js.field(errorTrap, 'handler')} = ${destinationOf(compiler, line)};`);
    },
  }),
  define.irregularStatement({
    name: 'RESUME',
    syntax: 'RESUME [0 | NEXT | line]',
    help: 'Ends an error handler, and goes back to the statement that failed, to the one after it, or to a line.',
    example: EXAMPLE,
    rule: resumption,
    checksEndFirst: true,
    compile(compiler, where) {
      const { errorTrap, reporter } = compiler.basic;
      const failed = compiler.keep(js.method(errorTrap, 'resume'));
      if (where === 'NEXT') compiler.emit(compiler.jump(js.method(reporter.resumeRules, 'afterFailed', failed)));
      else if (!where || isLineZero(compiler, where)) compiler.emit(compiler.jump(failed));
      else compiler.emit(compiler.jump(destinationOf(compiler, where)));
    },
  }),
  define.statement({
    name: 'ERROR',
    syntax: 'ERROR code',
    help: 'Causes the error that has a code.',
    example: EXAMPLE,
    takes: [between(1, 255)],
    checksEndFirst: true,
    run: (_, code) => fail(errorNumbered(code)),
  }),
  define.function({
    name: 'ERR',
    help: 'The code of the error that is being handled.',
    example: EXAMPLE,
    gives: INTEGER,
    run: ({ errorTrap }) => errorTrap.code,
  }),
  define.function({
    name: 'ERL',
    help: 'The line of the last error, or 65535 if it was in a direct command.',
    example: EXAMPLE,
    gives: SINGLE,
    run: ({ errorTrap }) => errorTrap.line,
  }),
  define.irregularStatement({
    name: 'RETURN',
    syntax: 'RETURN [line]',
    help: 'Ends a subroutine, and goes back to the statement after its GOSUB, or to a line.',
    example: '10 GOSUB 30:PRINT "BACK"\n20 END\n30 RETURN',
    rule: optionalDestination,
    compile(compiler, line) {
      const caller = leaveSubroutine(compiler);
      if (line) compiler.emit(js`${caller}; ${compiler.jump(destinationOf(compiler, line))}`);
      else compiler.emit(compiler.jump(caller));
    },
  }),
];
