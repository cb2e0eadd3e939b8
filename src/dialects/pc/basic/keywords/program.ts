/** Starting and tracing the program, and leaving BASIC. */
import { destinationOf } from '#dialects/microsoft/jumps.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { operand, optional, type Parameter } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Place } from '#engine/program/places.ts';
import { optionalDestination } from '#grammar/common.ts';
import { start } from '#grammar/pc-language.ts';
import { define, type PcBasic } from '../basic.ts';
import { real } from '../types.ts';
import { runFile } from './program-files.ts';

/** `runtime.start` has asked for a jump to the first line. This asks for another place instead. */
function startFrom(basic: PcBasic, from: Place): Place {
  basic.runtime.goTo(from);
  return from;
}

/** QBasic traced in its editor, so there TRON prints nothing. */
function trace({ program, runtime }: PcBasic, isOn: boolean): void {
  if (isOn !== program.isTraced) runtime.invalidateCode();
  program.isTraced = isOn;
}

const traceExample = '10 TRON\n20 PRINT "TRACED"\n30 TROFF';

const destination: Parameter<Place> = {
  compile: (compiler: Compiler<PcBasic>, line) => js`${destinationOf(compiler, line)}`,
};

export const programKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'RUN',
    syntax: 'RUN [line] | RUN "name"[,R]',
    help: 'Forgets all variables and starts the program, or loads another and starts that. R leaves files open.',
    example: '10 A=1:RUN 20\n20 PRINT A',
    rule: start,
    compile(compiler, { from, keepsFiles }) {
      const { basic } = compiler;
      const namesLine =
        from?.kind === 'number' || (from?.kind === 'reference' && basic.semantics.typeOf(from) !== STRING);
      if (namesLine) {
        // It cleared everything, ON ERROR too, before it looked for the line. Anything may follow the number.
        compiler.perform(js.method(basic.runtime, 'start'));
        compiler.emit(compiler.jump(js`${startFrom}(${basic}, ${destinationOf(compiler, from)})`));
      } else if (!compiler.fault) {
        const name = from && compiler.valueAs(from, STRING);
        compiler.perform(name ? js`${runFile}(${basic}, ${name}, ${keepsFiles})` : js.method(basic.runtime, 'start'));
      }
    },
  }),
  define.statementWithRule({
    name: 'RESTORE',
    syntax: 'RESTORE [line]',
    help: 'Makes READ start again from the first DATA, or the first from a line on.',
    example: '10 READ A:RESTORE:READ B:PRINT A;B\n20 DATA 7',
    rule: optionalDestination,
    takes: (line) => [operand(destination, line)],
    run: ({ data }, place) => data.restore(place),
  }),
  define.statement({
    name: 'CLEAR',
    syntax: 'CLEAR [,memory][,stack]',
    help: 'Forgets all variables, loops and subroutine calls. The sizes have no effect.',
    example: '10 A=1:CLEAR:PRINT A',
    takes: [optional(real), optional(real), optional(real)],
    run: (basic) => basic.runtime.clear(),
  }),
  define.statement({
    name: 'SYSTEM',
    help: 'Leaves BASIC.',
    example: '10 PRINT "GOODBYE":SYSTEM',
    checksEndFirst: true,
    run: (basic) => basic.runtime.halt({ kind: 'ended', isFinal: true }),
  }),
  define.statement({
    name: 'TRON',
    help: 'Makes GW-BASIC print the number of each line as it starts.',
    example: traceExample,
    run: (basic) => trace(basic, true),
  }),
  define.statement({
    name: 'TROFF',
    help: 'Undoes TRON.',
    example: traceExample,
    run: (basic) => trace(basic, false),
  }),
];
