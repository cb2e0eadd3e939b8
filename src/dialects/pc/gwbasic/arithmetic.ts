/**
 * GW-BASIC's operators. A sum of integers that outgrew 16 bits became a single, and an integer
 * divided by zero gave the largest single, so here all such results count as singles from the start.
 */
import { fail } from '#base/errors.ts';
import { COMPARISONS } from '#dialects/microsoft/comparison.ts';
import { matchAt } from '#dialects/microsoft/lexing.ts';
import { interrupting, js, pure, type Js } from '#engine/compile/js.ts';
import type { Code, ValueType } from '#engine/compile/values.ts';
import { narrow, widen, type Double, type Numeric } from '#numbers/mbf-double.ts';
import * as double from '#numbers/mbf-double.ts';
import { power } from '#numbers/mbf-functions.ts';
import { readMbfNumeral } from '#numbers/mbf-numeral.ts';
import type { Warnings } from '#numbers/mbf-single.ts';
import * as single from '#numbers/mbf-single.ts';
import { format, SILENT, valueOfPlain } from '#numbers/mbf-text.ts';
import { readPlainNumeral } from '#numbers/numeral.ts';
import type { Numbers } from '../basic/basic.ts';
import { LOGIC, truth, type Arithmetic } from '../basic/semantics.ts';
import { INTEGER, SINGLE } from '../basic/types.ts';
import type { GwBasic } from './basic.ts';
import { constantIn, STORED_NUMBER, storeNumber, valueOfNumeral } from './constants.ts';
import { integerFromSingle, SINGLE_OPERATIONS } from './open-code.ts';
import { DOUBLE, toInteger } from './types.ts';

type Operation<Value> = (a: Value, b: Value, warnings: Warnings) => Value;

const DOUBLE_OPERATIONS: Readonly<Record<string, Operation<Double>>> = {
  '+': double.add,
  '-': double.subtract,
  '*': double.multiply,
  '/': double.divide,
};

const INTEGER_DIVISIONS: Readonly<Partial<Record<string, Operation<number>>>> = {
  '\\': (a, b, warnings) => (b === 0 ? single.divideByZero(a, warnings) : (a / b) | 0),
  MOD: (a, b, warnings) => (b === 0 && a !== 0 ? single.divideByZero(a, warnings) : (a % b) | 0),
};

export const existing = (result: number): number => (Number.isNaN(result) ? fail('illegalQuantity') : result);

/** Only RANDOMIZE can tell such a result from a single. */
interface IntegerResult extends Code {
  readonly isFromIntegers?: boolean;
}

export const isIntegerIfItFits = (code: IntegerResult): boolean =>
  code.type === INTEGER || code.isFromIntegers === true;

function singleFrom(operands: readonly Code[], result: Js): IntegerResult {
  return { js: result, type: SINGLE, isFromIntegers: operands.every(isIntegerIfItFits) };
}

const UNARY: Readonly<Record<string, { ofSingle: (x: number) => number; ofDouble: (x: Double) => Double }>> = {
  // Even a zero has its sign bit changed, though only its bytes show that.
  '-': { ofSingle: (x) => -x, ofDouble: ({ head, tail }) => ({ head: -head, tail: 0 - tail }) },
  ABS: { ofSingle: Math.abs, ofDouble: (x) => (x.head <= 0 ? double.negate(x) : x) },
  INT: { ofSingle: Math.floor, ofDouble: double.floor },
  FIX: { ofSingle: (x) => Math.trunc(x) + 0, ofDouble: double.truncate },
};

/** A plain number that has the value's sign. */
const signed = (value: Code): Js => (value.type === DOUBLE ? js.field(value.js as Js<Double>, 'head') : value.js);

export function convertValue(value: Numeric, type: ValueType, warnings: Warnings): Numeric {
  if (type === INTEGER) return toInteger(value);
  return type === SINGLE ? narrow(value, warnings) : widen(value);
}

export const gwArithmetic: Arithmetic<GwBasic> = {
  number(_, text) {
    const stored = matchAt(STORED_NUMBER, text, 0) || (storeNumber(readMbfNumeral(text), SILENT) ?? fail('overflow'));
    const { value, isInteger } = constantIn(stored);
    return { js: pure`${value}`, type: isInteger ? INTEGER : typeof value === 'number' ? SINGLE : DOUBLE };
  },

  unary(compiler, operator, operand) {
    if (operator === 'NOT') return { js: js`(~${compiler.convert(operand, INTEGER)})`, type: INTEGER };
    if (operator === 'SGN') return { js: js`(Math.sign(${signed(operand)}) | 0)`, type: INTEGER };
    if (operator === '-' && isIntegerIfItFits(operand)) return singleFrom([], js`(0 - ${operand.js})`);
    const { ofSingle, ofDouble } = UNARY[operator];
    if (operand.type === DOUBLE) return { js: pure`${ofDouble}(${operand.js})`, type: DOUBLE };
    return singleFrom([operand], pure`${ofSingle}(${operand.js})`);
  },

  binary(compiler, operator, left, right) {
    const { warnings } = compiler.basic;
    const isDouble = left.type === DOUBLE || right.type === DOUBLE;
    const bothAs = (type: ValueType): Js => js`${compiler.convert(left, type)}, ${compiler.convert(right, type)}`;

    const comparison = COMPARISONS[operator];
    if (comparison && isDouble) return truth(comparison(pure`${double.compare}(${bothAs(DOUBLE)})`, js`0`));
    if (comparison) return truth(comparison(left.js, right.js));
    const logic = LOGIC[operator];
    if (logic) return { js: logic(compiler.convert(left, INTEGER), compiler.convert(right, INTEGER)), type: INTEGER };
    const division = INTEGER_DIVISIONS[operator];
    if (division) return singleFrom([], interrupting`${division}(${bothAs(INTEGER)}, ${warnings})`);
    // Powers were worked in single precision, unless GW-BASIC was started with /D.
    if (operator === '^')
      return { js: interrupting`${existing}(${power}(${bothAs(SINGLE)}, ${warnings}))`, type: SINGLE };
    if (left.type === INTEGER && right.type === INTEGER) {
      if (operator === '+') return singleFrom([], js`(${left.js} + ${right.js})`);
      if (operator === '-') return singleFrom([], js`(${left.js} - ${right.js})`);
    }
    if (isDouble)
      return { js: interrupting`${DOUBLE_OPERATIONS[operator]}(${bothAs(DOUBLE)}, ${warnings})`, type: DOUBLE };
    const result = SINGLE_OPERATIONS[operator](
      compiler,
      compiler.convert(left, SINGLE),
      compiler.convert(right, SINGLE),
    );
    return operator === '/' ? { js: result, type: SINGLE } : singleFrom([left, right], result);
  },

  convert(compiler, value, type) {
    const { basic } = compiler;
    if (type === INTEGER)
      return value.type === DOUBLE ? pure`${toInteger}(${value.js})` : integerFromSingle(compiler, value.js);
    if (type === DOUBLE) return pure`${widen}(${value.js})`;
    return value.type === DOUBLE ? interrupting`${narrow}(${value.js}, ${basic.warnings})` : value.js;
  },

  isTrue: (_, value) => js`${signed(value)} !== 0`,
};

/** The tokens of a word, a single and a double. Meeting one lost the digits that had been read. */
const STARTS_STORED_NUMBER = /^[\x1c\x1d\x1f]/;

export const gwNumbers = (warnings: Warnings): Numbers => ({
  toSingle: (value) => single.round(value, warnings),
  format,
  readNumeral: readMbfNumeral,
  refusesReply(text) {
    let isTooLarge = false;
    valueOfNumeral(readMbfNumeral(text), { ...SILENT, overflow: () => (isTooLarge = true) });
    if (isTooLarge) warnings.overflow();
    return isTooLarge;
  },
  // VAL, and a READ or INPUT into a double, take even a short number in double precision.
  valueOfNumeral(numeral, type) {
    if (STARTS_STORED_NUMBER.test(numeral.rest)) return convertValue(0, type, warnings);
    const isDouble = numeral.isDouble || (type === DOUBLE && numeral.suffix !== '!');
    return convertValue(valueOfNumeral({ ...numeral, isDouble }, warnings), type, warnings);
  },
  valueOfText(text, type) {
    const plain = readPlainNumeral(text);
    if (!plain || (type === INTEGER && plain.places > 0)) return this.valueOfNumeral(readMbfNumeral(text), type);
    return convertValue(valueOfPlain(plain), type, warnings);
  },
});
