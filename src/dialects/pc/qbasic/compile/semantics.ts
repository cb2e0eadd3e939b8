import type { PcSemantics } from '#dialects/pc/basic/basic.ts';
import { asLiteral } from '#dialects/pc/basic/costs.ts';
import { withSuffix } from '#dialects/pc/basic/names.ts';
import { pcSemantics } from '#dialects/pc/basic/semantics.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import { qbArithmetic } from '../arithmetic.ts';
import type { QBasic } from '../basic.ts';
import { QB_COSTS } from '../costs.ts';
import { layoutByName } from '../data/layouts.ts';
import { reject } from '../errors.ts';
import { withAllBits } from '../precision.ts';
import type { Procedure } from '../text/outline.ts';
import { QB_TRAITS } from '../traits.ts';
import { compileArraySpan } from './array-bytes.ts';
import { compileCall } from './calls.ts';
import { valueInOrder } from './order.ts';
import { find, functionNamed, isWholeArray, locate, resolve } from './references.ts';
import { compileTransfer } from './transfer.ts';

const PRINTING: readonly (string | undefined)[] = ['PRINT', 'LPRINT', 'WRITE'];

const shared = pcSemantics<QBasic>(qbArithmetic, QB_TRAITS);

/** DEF FN had to come before any use in the main program, so it could not call itself. */
function isAhead({ basic, place }: Compiler<QBasic>, procedure: Procedure): boolean {
  const user = basic.symbols.context.procedure;
  if (procedure.keyword !== 'DEF FN' || place.isDirect || (user && user.keyword !== 'DEF FN')) return false;
  return user === procedure || place.isBefore(procedure.place);
}

/** @param parts Gives the interpreter that these semantics will be a part of. */
export const qbSemantics = (parts: () => QBasic): PcSemantics => ({
  ...shared,
  arrayBytes: compileArraySpan,
  compileTransfer,
  typeOf(reference) {
    const named = reference.subscripts ? undefined : find(parts(), reference.name, false);
    return (named?.kind === 'constant' ? named : resolve(parts(), reference)[1]).layout.type;
  },
  typedName(written) {
    const { letterTypes } = parts().symbols.context;
    const { type } = find(parts(), written, false)?.layout ?? layoutByName(written, letterTypes);
    return { name: withSuffix(written, letterTypes), type };
  },
  beginStatement(compiler: Compiler<QBasic>) {
    shared.beginStatement(compiler);
    compiler.basic.symbols.moveTo(compiler.place);
  },

  around(compiler: Compiler<QBasic>, node, compile) {
    const code = valueInOrder(compiler, node, compile);
    // Printing is slow in any case, and would show a difference that ought to be 0.
    return PRINTING.includes(compiler.statement.keyword) ? withAllBits(code) : code;
  },

  /** The few keywords that take a whole record find it for themselves. */
  locate(compiler: Compiler<QBasic>, reference) {
    const stored = locate(compiler, reference);
    return stored.layout.fields ? reject('typeMismatch', reference) : stored;
  },

  resultOf(compiler: Compiler<QBasic>, reference) {
    const { name, subscripts } = reference;
    const procedure = functionNamed(compiler.basic, reference);
    if (procedure && isAhead(compiler, procedure)) reject('undefinedFunction', reference);
    if (procedure) return compileCall(compiler, procedure, (!isWholeArray(reference) && subscripts) || [], reference);
    const named = subscripts ? undefined : find(compiler.basic, name, false);
    if (named?.kind !== 'constant') return undefined;
    return asLiteral(compiler, QB_COSTS, { js: js`${named.value}`, type: named.layout.type });
  },
});
