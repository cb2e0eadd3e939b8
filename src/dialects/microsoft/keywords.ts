import { nothing } from '#grammar/common.ts';
import { define } from './basic.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { assignmentKeywords } from './assignment.ts';
import type { Basic } from './basic.ts';
import { jumpKeywords } from './jumps.ts';
import { stringKeywords } from './strings.ts';

/** Starting, stopping and forgetting a program, and remarks. */
const commandKeywords: Keyword<Basic>[] = [
  define.statement({
    name: 'END',
    help: 'Ends the program.',
    example: '10 PRINT "DONE":END\n20 PRINT "NEVER"',
    checksEndFirst: true,
    run: (basic) => basic.runtime.end(),
  }),
  define.statement({
    name: 'STOP',
    help: 'Breaks off the program and says where, so that CONT can go on.',
    example: '10 PRINT "PAUSING":STOP',
    checksEndFirst: true,
    run({ reporter, runtime }) {
      reporter.printBreak('STOP');
      runtime.pause();
    },
  }),
  define.statement({
    name: 'CONT',
    help: 'Typed after STOP, END or Ctrl+C, goes on from there.',
    example: '10 PRINT "NOW TYPE CONT":STOP\n20 PRINT "THANK YOU"',
    checksEndFirst: true,
    run: (basic) => basic.runtime.resume(),
  }),
  define.statement({
    name: 'NEW',
    help: 'Forgets the program and its variables.',
    example: '10 NEW',
    checksEndFirst: true,
    run(basic) {
      basic.program.replace([]);
      basic.runtime.programReplaced();
      basic.runtime.halt();
    },
  }),
  ...['REM', "'"].map((name) =>
    define.statementWithRule({
      name,
      syntax: `${name} remark`,
      help: 'Makes the rest of the line a remark.',
      example: `10 PRINT "HELLO"${name === 'REM' ? ':' : ' '}${name} GREET THE READER`,
      rule: nothing,
    }),
  ),
];

/** The keywords that every dialect has. */
export const commonKeywords: Keyword<Basic>[] = [
  ...assignmentKeywords,
  ...jumpKeywords,
  ...commandKeywords,
  ...stringKeywords,
];
