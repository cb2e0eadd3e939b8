/** Strings, variables and costs, which the two families treat alike. Each brings its own arithmetic. */
import { COMPARISONS } from '#dialects/microsoft/comparison.ts';
import { concatenate } from '#dialects/microsoft/strings.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, pure, type Js } from '#engine/compile/js.ts';
import { STRING, type Code, type Semantics } from '#engine/compile/values.ts';
import type { PcBasic, Traits } from './basic.ts';
import { asLiteral, costFor, costOfBinary, costOfConverting, costOfReference } from './costs.ts';
import { INTEGER } from './types.ts';

/** No string reaches these. ABS, INT, FIX and SGN count as unary operators, since they keep their operand's type. */
export interface Arithmetic<Basic extends PcBasic> extends Omit<
  Semantics<Basic>,
  'beginStatement' | 'literal' | 'locate'
> {
  number(compiler: Compiler<Basic>, stored: string): Code;
}

export const LOGIC: Readonly<Partial<Record<string, (left: Js, right: Js) => Js>>> = {
  AND: (left, right) => js`(${left} & ${right})`,
  OR: (left, right) => js`(${left} | ${right})`,
  XOR: (left, right) => js`(${left} ^ ${right})`,
  EQV: (left, right) => js`(~(${left} ^ ${right}))`,
  IMP: (left, right) => js`(~${left} | ${right})`,
};

export const truth = (test: Js): Code => ({ js: js`(${test} ? -1 : 0)`, type: INTEGER });

export function pcSemantics<Basic extends PcBasic>(arithmetic: Arithmetic<Basic>, traits: Traits): Semantics<Basic> {
  const { costs, longestString } = traits;
  const mismatch = (compiler: Compiler, ...values: Code[]): Code => compiler.raiseAfter(values, 'typeMismatch');

  return {
    beginStatement(compiler) {
      const { offset, end } = compiler.statement;
      compiler.spend(costs.statement + (end - offset) * costs.byte);
    },

    literal(compiler, node) {
      if (node.kind === 'number')
        return compiler.constant(node, () => asLiteral(compiler, costs, arithmetic.number(compiler, node.text)));
      if (node.text.length > longestString) return compiler.raise('stringTooLong', node);
      return asLiteral(compiler, costs, { js: js`${node.text}`, type: STRING });
    },

    locate(compiler, reference) {
      const { semantics, conventions, variables } = compiler.basic;
      const name = semantics.typedName(reference.name);
      compiler.spend(costOfReference(costs, reference, name.type));
      if (!reference.subscripts) return variables.locateScalar(variables.scalar(name));
      const values = reference.subscripts.map((each) => compiler.argument(conventions.subscript, each));
      return variables.locateElement(variables.array(name), values, compiler.temporary());
    },

    unary(compiler, operator, operand) {
      if (operator === '+') return operand;
      compiler.spend(costFor(operand.type, costs.unary));
      return operand.type === STRING ? mismatch(compiler, operand) : arithmetic.unary(compiler, operator, operand);
    },

    binary(compiler, operator, left, right) {
      compiler.spend(costOfBinary(costs, operator, left, right));
      if (left.type !== STRING && right.type !== STRING) return arithmetic.binary(compiler, operator, left, right);
      const compare = COMPARISONS[operator];
      if (left.type !== right.type || (!compare && operator !== '+')) return mismatch(compiler, left, right);
      if (compare) return truth(compare(left.js, right.js));
      return { js: pure`${concatenate}(${left.js}, ${right.js}, ${longestString})`, type: STRING };
    },

    convert(compiler, value, type) {
      compiler.spend(costOfConverting(costs, value, type));
      return arithmetic.convert(compiler, value, type);
    },

    isTrue: (compiler, value) =>
      value.type === STRING ? mismatch(compiler, value).js : arithmetic.isTrue(compiler, value),
  };
}
