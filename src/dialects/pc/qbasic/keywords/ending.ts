import type { Keyword } from '#engine/compile/keyword.ts';
import { nothing } from '#grammar/common.ts';
import { define, type QBasic } from '../basic.ts';

/** The end of a block, which does nothing. */
export function ending(name: string, help: string, example: string): Keyword<QBasic> {
  return define.statementWithRule({ name, help, example, rule: nothing });
}
