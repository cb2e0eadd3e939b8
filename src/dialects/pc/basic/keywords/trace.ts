/** TRON and TROFF. QBasic traced in its editor, so there they print nothing. */
import type { Keyword } from '#engine/compile/keyword.ts';
import { define, type PcBasic } from '../basic.ts';

function trace({ program, runtime }: PcBasic, isOn: boolean): void {
  program.isTraced = isOn;
  runtime.invalidateCode();
}

const example = '10 TRON\n20 PRINT "TRACED"\n30 TROFF';

export const traceKeywords: Keyword<PcBasic>[] = [
  define.statement({
    name: 'TRON',
    help: 'Makes GW-BASIC print the number of each line as it starts.',
    example,
    run: (basic) => trace(basic, true),
  }),
  define.statement({
    name: 'TROFF',
    help: 'Undoes TRON.',
    example,
    run: (basic) => trace(basic, false),
  }),
];
