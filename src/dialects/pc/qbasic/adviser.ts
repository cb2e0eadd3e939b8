import type { Adviser } from '#engine/adviser.ts';
import { messageOf } from '../basic/errors.ts';
import { lackingOnPc } from '../basic/lacking.ts';
import type { QBasic } from './basic.ts';
import { QB_MESSAGES } from './errors.ts';

export function qbAdviser(basic: QBasic): Adviser {
  return {
    messageOf: (reason) => messageOf(reason, QB_MESSAGES),
    originOf: (line) => basic.program.originOf(line),
    problems: () => basic.symbols.module.faults,
    lacking(_, statement) {
      const isAbsolute = statement.keyword === 'CALL' && statement.operands.at(0)?.text === 'ABSOLUTE';
      return isAbsolute && !basic.program.definesSub('ABSOLUTE') ? '8086 code' : lackingOnPc(statement);
    },
  };
}
