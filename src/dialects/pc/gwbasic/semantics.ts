/** GW-BASIC's names and statements. Its operators are in `arithmetic.ts`. */
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { Runtime } from '#engine/runtime/runtime.ts';
import type { TypedName } from '#engine/runtime/variables.ts';
import type { PcSemantics, Traits } from '../basic/basic.ts';
import { ALL_SINGLE, withSuffix, type LetterTypes } from '../basic/names.ts';
import { LOGIC, pcSemantics } from '../basic/semantics.ts';
import { INTEGER } from '../basic/types.ts';
import { gwArithmetic } from './arithmetic.ts';
import { compileImage } from './array-image.ts';
import type { GwBasic } from './basic.ts';
import { withAccounting } from './memory/accounting.ts';
import { TYPES_BY_SUFFIX } from './types.ts';

const SIGNIFICANT_LETTERS = 40;

/** These never looked whether they had a number, and left a string as it was. */
const BLIND_TO_STRINGS = ['-', 'ABS', 'INT'];

/** The types that DEFINT and its kin have given to names with no suffix. */
export class DefaultTypes implements Part {
  byLetter = ALL_SINGLE;

  constructor(private readonly runtime: Runtime) {}

  /** Compiled code has the old types built in, so it goes. */
  set(types: LetterTypes): void {
    if (types !== this.byLetter) this.runtime.invalidateCode();
    this.byLetter = types;
  }

  clear(): void {
    this.set(ALL_SINGLE);
  }
}

export function gwSemantics(traits: Traits, defaultTypes: DefaultTypes): PcSemantics {
  const shared = pcSemantics(gwArithmetic, traits);
  const typedName = (written: string): TypedName => {
    const whole = withSuffix(written, defaultTypes.byLetter);
    const suffix = whole.slice(-1);
    return { name: whole.slice(0, -1).slice(0, SIGNIFICANT_LETTERS) + suffix, type: TYPES_BY_SUFFIX[suffix] };
  };
  return {
    ...withAccounting(shared),
    typedName,
    typeOf: ({ name }) => typedName(name).type,
    arrayBytes: compileImage,
    beginStatement(compiler: Compiler<GwBasic>) {
      const { basic, place } = compiler;
      shared.beginStatement(compiler);
      if (!basic.program.isTraced || place.offset > 0 || place.isDirect) return;
      compiler.perform(js.method(basic.console, 'write', `[${basic.places.lineOf(place)?.number}]`));
    },
    leftOperand: (compiler, operator, left) =>
      LOGIC[operator] || operator === 'MOD' || operator === '\\'
        ? { js: compiler.convert(left, INTEGER), type: INTEGER }
        : left,
    unary: (compiler: Compiler<GwBasic>, operator, operand) =>
      operand.type === STRING && BLIND_TO_STRINGS.includes(operator)
        ? operand
        : shared.unary(compiler, operator, operand),
  };
}
