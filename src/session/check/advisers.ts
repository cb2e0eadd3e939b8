/** Each dialect's own advice. It is joined to its dialect here, so that running a program does not load it. */
import type { Adviser } from '../../core/checking.ts';
import type { Interpreter } from '../../core/interpreter.ts';
import { gwAdviser } from '../../dialects/gwbasic/adviser.ts';
import { GwBasic } from '../../dialects/gwbasic/basic.ts';
import { oricAdviser } from '../../dialects/oric/advice/adviser.ts';
import { OricBasic } from '../../dialects/oric/basic.ts';
import { qbAdviser } from '../../dialects/qbasic/adviser.ts';
import { QBasic } from '../../dialects/qbasic/basic.ts';

export function adviserFor(basic: Interpreter): Adviser {
  if (basic instanceof OricBasic) return oricAdviser(basic);
  if (basic instanceof GwBasic) return gwAdviser(basic);
  if (basic instanceof QBasic) return qbAdviser(basic);
  return { messageOf: (reason) => (typeof reason === 'string' ? reason : reason.message) };
}
