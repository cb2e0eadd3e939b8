import { analyserOf } from '#engine/analysis/basic.ts';
import { messageOf } from '../basic/errors.ts';
import { lackingOnPc } from '../basic/keywords/dos.ts';
import { identify, partsOf } from './advice/symbols.ts';
import { headingFor, unsharedVariables } from './advice/procedures.ts';
import type { QBasic } from './basic.ts';
import { QB_MESSAGES } from './errors.ts';
import type { SourceLine } from './text/program.ts';
import { labelOf } from './text/scanner.ts';

export const analyse = analyserOf(({ program, places, symbols: { module }, toUnicode }: QBasic) => ({
  messageOf: (reason) => messageOf(reason, QB_MESSAGES),
  originOf(line) {
    const { row, text } = program.originOf(line);
    const source = toUnicode(text);
    return { row, typed: source, source };
  },
  labelOf: (tokens) => labelOf(tokens)?.name,
  identify: (name) => identify(module, name),
  partsOf: (name) => partsOf(module, name),
  hiddenUseOf: () =>
    program.lines.some((line: SourceLine) => line.lacksInclude) ? 'a file that it includes is missing' : undefined,
  problems: module.faults,
  explain: (problem) => headingFor(module, places, problem),
  warnings: (survey) => unsharedVariables(module, survey),
  lacking: (_, statement) => lackingOnPc(statement),
}));
