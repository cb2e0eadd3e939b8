import { js } from '../../../core/js.ts';
import type { Semantics } from '../../../core/values.ts';
import { COSTS } from '../../pc/costs.ts';
import { pcSemantics } from '../../pc/semantics.ts';
import { qbArithmetic } from '../arithmetic.ts';
import type { QBasic } from '../basic.ts';
import { refuse } from '../errors.ts';
import { LIMITS } from '../types.ts';
import { compileCall } from './calls.ts';
import { find, functionNamed, isWholeArray, locate } from './references.ts';

export const qbSemantics: Semantics<QBasic> = {
  ...pcSemantics<QBasic>(qbArithmetic, LIMITS),

  /** The few keywords that take a whole record find it for themselves. */
  locate(compiler, reference) {
    const stored = locate(compiler, reference);
    return stored.layout.fields ? refuse('typeMismatch', reference) : stored;
  },

  resultOf(compiler, reference) {
    const { name, subscripts } = reference;
    const procedure = functionNamed(compiler.basic, reference);
    if (procedure) return compileCall(compiler, procedure, (!isWholeArray(reference) && subscripts) || [], reference);
    const named = subscripts ? undefined : find(compiler.basic, name, false);
    if (named?.kind !== 'constant') return undefined;
    compiler.spend(COSTS.literal);
    return { js: js`${named.value}`, type: named.layout.type };
  },
};
