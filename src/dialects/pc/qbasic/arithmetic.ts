/**
 * QBasic's operators. It worked in the 8087's 80 bits and rounded only to store. Here a DOUBLE result
 * has that 64-bit mantissa, as a head and a tail, and a SINGLE result has JavaScript's 53 bits.
 */
import { fail } from '#base/errors.ts';
import { COMPARISONS } from '#dialects/microsoft/comparison.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, pure, type Js } from '#engine/compile/js.ts';
import type { Code, ValueType } from '#engine/compile/values.ts';
import { format, valueOf } from '#numbers/ieee.ts';
import { readNumeral, type Numeral } from '#numbers/numeral.ts';
import { compareWide, WideArithmetic } from '#numbers/wide.ts';
import type { Numbers, PcBasic } from '../basic/basic.ts';
import { LOGIC, truth, type Arithmetic } from '../basic/semantics.ts';
import { fitInteger, INTEGER, SINGLE } from '../basic/types.ts';
import {
  conversionTo,
  convertValue,
  DOUBLE,
  fitDouble,
  fitLong,
  LONG,
  toSingle,
  TYPES_BY_SUFFIX,
  WIDE_SINGLE,
} from './types.ts';

/** `js` gives the head, which is the value rounded for storing. `tail` is good once that has run. */
interface WideCode extends Code {
  readonly tail?: Js;
}

const wide = new WideArithmetic(64);

const checkDivisor = (a: number, b: number): number => (b !== 0 ? b : fail(a === 0 ? 'overflow' : 'divisionByZero'));
const divide = (a: number, b: number): number => a / checkDivisor(a, b);
const divideWide = (a: number, aTail: number, b: number, bTail: number): number =>
  wide.divide(a, aTail, checkDivisor(a, b), bTail);

function power(base: number, exponent: number): number {
  const result = base ** exponent;
  return Number.isNaN(result) || (base === 0 && exponent < 0) ? fail('illegalQuantity') : fitDouble(result);
}

const OPERATIONS: Readonly<Record<string, { plain: (a: Js, b: Js) => Js; wide: Js }>> = {
  '+': { plain: (a, b) => js`(${a} + ${b})`, wide: pure.field(wide, 'add') },
  '-': { plain: (a, b) => js`(${a} - ${b})`, wide: pure.field(wide, 'subtract') },
  '*': { plain: (a, b) => js`(${a} * ${b})`, wide: pure.field(wide, 'multiply') },
  '/': { plain: (a, b) => pure`${divide}(${a}, ${b})`, wide: pure`${divideWide}` },
};

const INTEGER_DIVISIONS: Readonly<Partial<Record<string, (a: number, b: number) => number>>> = {
  '\\': (a, b) => (b === 0 ? fail('divisionByZero') : Math.trunc(a / b)),
  MOD: (a, b) => (b === 0 ? fail('divisionByZero') : a % b),
};

const isWhole = ({ type }: Code): boolean => type === INTEGER || type === LONG;
const headAndTail = (code: WideCode): Js => js`${code.js}, ${code.tail ?? 0}`;
const fitted = (value: Js, type: ValueType): Code => ({
  js: pure`${type === INTEGER ? fitInteger : fitLong}(${value})`,
  type,
});

/** Takes the result of an operation of `wide`. */
function wideResult(compiler: Compiler, operation: Js): WideCode {
  const [head, tail] = [compiler.temporary(), compiler.temporary()];
  return {
    js: pure`(${head} = ${operation}, ${tail} = ${pure.field(wide, 'tail')}, ${fitDouble}(${head}))`,
    type: DOUBLE,
    tail,
  };
}

function typeOfLiteral({ suffix, radix, digits, isWhole, isDouble }: Numeral, value: number): ValueType {
  if (suffix) return TYPES_BY_SUFFIX[suffix];
  if (radix !== 10) return parseInt(digits, radix) > 0xffff ? LONG : INTEGER;
  if (isWhole && value < 2 ** 31) return value < 2 ** 15 ? INTEGER : LONG;
  return isDouble ? DOUBLE : SINGLE;
}

const WIDE_UNARIES: Readonly<Record<string, (head: number, tail: number) => number>> = {
  '-': (head, tail) => wide.subtract(0, 0, head, tail),
  ABS: (head, tail) => wide.multiply(head, tail, Math.sign(head), 0),
  INT: (head, tail) => wide.floor(head, tail),
  FIX: (head, tail) => (head < 0 ? wide.subtract(0, 0, wide.floor(-head, -tail), wide.tail) : wide.floor(head, tail)),
};

function calculate(compiler: Compiler, operator: string, left: Code, right: Code): Code {
  const has = (type: ValueType): boolean => left.type === type || right.type === type;
  const givesFraction = operator === '/' || operator === '^';
  const isDouble = has(DOUBLE) || (givesFraction && has(LONG));
  if (operator === '^') return { js: pure`${power}(${left.js}, ${right.js})`, type: isDouble ? DOUBLE : WIDE_SINGLE };
  const operation = OPERATIONS[operator];
  if (isDouble) return wideResult(compiler, pure`${operation.wide}(${headAndTail(left)}, ${headAndTail(right)})`);
  const result = operation.plain(left.js, right.js);
  if (givesFraction || !isWhole(left) || !isWhole(right)) return { js: result, type: WIDE_SINGLE };
  return fitted(result, has(LONG) ? LONG : INTEGER);
}

export const qbArithmetic: Arithmetic<PcBasic> = {
  number(_, text) {
    const numeral = readNumeral(text);
    const value = valueOf(numeral);
    const type = typeOfLiteral(numeral, value);
    return { js: js`${convertValue(value, type)}`, type };
  },

  unary(compiler, operator, operand) {
    if (operator === 'SGN') return { js: js`Math.sign(${operand.js})`, type: INTEGER };
    if (operator === 'NOT') {
      const type = operand.type === INTEGER ? INTEGER : LONG;
      return { js: js`(~${compiler.convert(operand, type)})`, type };
    }
    if (operand.type === DOUBLE) return wideResult(compiler, pure`${WIDE_UNARIES[operator]}(${headAndTail(operand)})`);
    // Adding 0 turns -0 into 0.
    if (operator === 'FIX') return { js: js`(Math.trunc(${operand.js}) + 0)`, type: operand.type };
    const result =
      operator === '-' ? js`(0 - ${operand.js})` : pure`${operator === 'INT' ? Math.floor : Math.abs}(${operand.js})`;
    return isWhole(operand) ? fitted(result, operand.type) : { js: result, type: operand.type };
  },

  binary(compiler, operator, left: WideCode, right: WideCode) {
    const comparison = COMPARISONS[operator];
    if (comparison) {
      if (!left.tail && !right.tail) return truth(comparison(left.js, right.js));
      return truth(comparison(pure`${compareWide}(${headAndTail(left)}, ${headAndTail(right)})`, js`0`));
    }
    const logic = LOGIC[operator];
    const division = INTEGER_DIVISIONS[operator];
    if (!logic && !division) return calculate(compiler, operator, left, right);
    const type = left.type === INTEGER && right.type === INTEGER ? INTEGER : LONG;
    const [a, b] = [compiler.convert(left, type), compiler.convert(right, type)];
    return logic ? { js: logic(a, b), type } : fitted(pure`${division}(${a}, ${b})`, type);
  },

  convert: (_, value, type) => (value.type === INTEGER ? value.js : pure`${conversionTo(type)}(${value.js})`),

  isTrue: (_, value) => js`${value.js} !== 0`,
};

export const qbNumbers: Numbers = {
  toSingle,
  format: (value: number, type) =>
    type === WIDE_SINGLE ? format(toSingle(value), false) : format(value, type === DOUBLE || type.bank === 'integers'),
  valueOfNumeral: (numeral, type) => convertValue(valueOf(numeral), type),
};
