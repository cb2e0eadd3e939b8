/** Running and listing the program. */
import { Break, fail } from '#base/errors.ts';
import { CODES } from '#dialects/oric/firmware/codes.ts';
import { TEXT_MARGIN } from '#dialects/oric/firmware/text-screen.ts';
import { COLUMNS } from '#dialects/oric/hardware/addresses.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword, Keywords } from '#engine/compile/keyword.ts';
import type { Line } from '#engine/program/line-store.ts';
import { sleepUntil, waitForKey, type Task } from '#engine/runtime/task.ts';
import { lineRange, optionalDestination } from '#grammar/common.ts';
import { define, type OricBasic } from '../basic.ts';
import { noteIfMissing } from '../conventions.ts';
import { TRACE_FLAG } from '../pointers.ts';
import { HIGHEST_LINE } from '../program.ts';
import { address } from '../types.ts';

const CURSOR_UP = String.fromCharCode(CODES.up);

function showLine({ console, program }: OricBasic, { number = 0, tokens }: Line): void {
  console.printLine(`${console.format(number)} ${program.detokenise(tokens)}`);
}

/** The space bar pauses a listing, and any key lets it go on. */
function* list(basic: OricBasic, first: number, last: number): Task {
  const { console, program, clock, machine } = basic;
  console.newLine();
  for (const line of program.between(first, last)) {
    if (machine.keyboard.takeUrgent((key) => key === ' ')) {
      if ((yield* waitForKey(() => machine.keys.takeLatest())) === CODES.break) throw new Break();
    }
    showLine(basic, line);
    // A pause of one cycle lets each line be seen as it comes, and Ctrl+C stop the rest.
    yield* sleepUntil(clock, clock.cycles + 1);
  }
  basic.runtime.halt();
}

/** 1.0 puts the cursor on the first row of the line, and 1.1 on the last. */
function edit(basic: OricBasic, number: number): void {
  const { console, places, program, version } = basic;
  const line = places.lineOf(places.ofLine(number)) as Line;
  const rows = version.knowsColumns ? 1 : Math.floor(program.textOf(line).length / (COLUMNS - TEXT_MARGIN)) + 1;
  console.newLine();
  showLine(basic, line);
  console.print(CURSOR_UP.repeat(rows));
  basic.repl.skipsNextReady = true;
  basic.runtime.halt();
}

/** LIST and EDIT take only plain digits. */
function lineNumber(text: string | undefined, otherwise: number): number {
  if (text === undefined) return otherwise;
  return /^\d+$/.test(text) && Number(text) <= HIGHEST_LINE ? Number(text) : fail('syntax');
}

function listing(name: 'LIST' | 'LLIST', help: string): Keyword<OricBasic> {
  return define.irregularStatement({
    name,
    syntax: `${name} [first][-[last]]`,
    help,
    example: `10 ${name}`,
    rule: lineRange,
    checksEndFirst: true,
    compile(compiler, { first, last }) {
      const { basic } = compiler;
      if (name === 'LLIST') compiler.perform(js.method(basic.console, 'usePrinter', true));
      compiler.waitFor(js`${list}(${basic}, ${lineNumber(first, 0)}, ${lineNumber(last, Infinity)})`);
    },
  });
}

export const programKeywords: Keywords<OricBasic> = [
  define.amendedStatement('NEW', (compiler, _, compileShared) => {
    compileShared();
    compiler.perform(js.method(compiler.basic.ram, 'poke', TRACE_FLAG, 0));
  }),

  define.irregularStatement({
    name: 'RUN',
    syntax: 'RUN [line]',
    help: 'Forgets all variables and starts the program.',
    example: '10 A=1:RUN 20\n20 PRINT A',
    rule: optionalDestination,
    compile(compiler, line) {
      const { basic } = compiler;
      // The variables have gone by the time the line's number is worked out.
      compiler.perform(js.method(basic.runtime, 'start'));
      if (!line) return;
      noteIfMissing(compiler, line);
      const place = js.method(basic.places, 'ofLine', compiler.argument(address, line));
      compiler.perform(js.method(basic.runtime, 'goTo', place));
    },
  }),
  listing('LIST', 'Shows the program, or some of its lines.'),
  listing('LLIST', 'Lists the program on the printer.'),
  define.irregularStatement({
    name: 'EDIT',
    syntax: 'EDIT line',
    help: 'Shows a line with the cursor on it. Ctrl+A copies what is under the cursor into the line being typed.',
    example: '10 EDIT 10',
    rule: lineRange,
    compile(compiler, { first }) {
      compiler.emit(js`${edit}(${compiler.basic}, ${lineNumber(first, 0)}); return;`);
    },
  }),
  define.statement({
    name: 'TRON',
    help: 'Makes each statement print its line number as it starts.',
    example: '10 TRON\n20 PRINT "A"',
    run: (basic) => basic.ram.poke(TRACE_FLAG, 0x80),
  }),
  define.statement({
    name: 'TROFF',
    help: 'Ends what TRON started.',
    example: '10 TRON\n20 PRINT "A":TROFF\n30 PRINT "B"',
    run: (basic) => basic.ram.poke(TRACE_FLAG, 0),
  }),
  define.statement({
    name: 'CLEAR',
    help: 'Forgets all variables, loops and subroutine calls.',
    example: '10 A=1:CLEAR:PRINT A',
    checksEndFirst: true,
    run: (basic) => basic.runtime.clear(),
  }),
  define.statement({
    name: 'RESTORE',
    help: 'Makes READ start again from the first DATA.',
    example: '10 READ A:RESTORE:READ B:PRINT A;B\n20 DATA 7',
    run: ({ data }) => data.clear(),
  }),
];
