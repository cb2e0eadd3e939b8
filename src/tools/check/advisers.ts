/** Each dialect's own advice. It is joined to its dialect here, so that running a program does not load it. */
import { oricAdviser } from '#dialects/oric/basic/advice/adviser.ts';
import { gwAdviser } from '#dialects/pc/gwbasic/adviser.ts';
import { qbAdviser } from '#dialects/pc/qbasic/adviser.ts';
import type { Adviser } from '#engine/adviser.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import { isGwBasic, isOric, isQBasic } from '../convert/families.ts';

export function adviserFor(basic: Interpreter): Adviser {
  if (isOric(basic)) return oricAdviser(basic);
  if (isGwBasic(basic)) return gwAdviser(basic);
  if (isQBasic(basic)) return qbAdviser(basic);
  return { messageOf: (reason) => (typeof reason === 'string' ? reason : reason.message) };
}
