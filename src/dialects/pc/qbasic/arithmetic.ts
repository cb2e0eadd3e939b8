/** QBasic's operators, and the types of their results. `precision.ts` says how many bits each result has. */
import { fail } from '#base/errors.ts';
import { COMPARISONS } from '#dialects/microsoft/comparison.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, pure, type Js } from '#engine/compile/js.ts';
import type { Code, ValueType } from '#engine/compile/values.ts';
import { extended } from '#numbers/extended.ts';
import { compareWide } from '#numbers/wide.ts';
import type { PcBasic } from '../basic/basic.ts';
import { LOGIC, truth, type Arithmetic } from '../basic/semantics.ts';
import { fitInteger, INTEGER, SINGLE } from '../basic/types.ts';
import { literalOf } from './numerals.ts';
import { quickPower, widePower } from './power.ts';
import { beyondDoubt, doubtOf, headAndTail, quickResult, wideResult, withAllBits, type WideCode } from './precision.ts';
import { conversionTo, DOUBLE, fitLong, LONG, WIDE_SINGLE } from './types.ts';

const checkDivisor = (a: number, b: number): number => (b !== 0 ? b : fail(a === 0 ? 'overflow' : 'divisionByZero'));
const divide = (a: number, b: number): number => a / checkDivisor(a, b);
const divideWide = (a: number, aTail: number, b: number, bTail: number): number =>
  extended.divide(a, aTail, checkDivisor(a, b), bTail);

const QUICK_OPERATIONS: Readonly<Record<string, (a: Js, b: Js) => Js>> = {
  '+': (a, b) => js`(${a} + ${b})`,
  '-': (a, b) => js`(${a} - ${b})`,
  '*': (a, b) => js`(${a} * ${b})`,
  '/': (a, b) => pure`${divide}(${a}, ${b})`,
  '^': (a, b) => pure`${quickPower}(${a}, ${b})`,
};

const WIDE_OPERATIONS: Readonly<Record<string, Js>> = {
  '+': pure.field(extended, 'add'),
  '-': pure.field(extended, 'subtract'),
  '*': pure.field(extended, 'multiply'),
  '/': pure`${divideWide}`,
  '^': pure`${widePower}`,
};

const WIDE_UNARIES: Readonly<Record<string, (head: number, tail: number) => number>> = {
  '-': (head, tail) => extended.subtract(0, 0, head, tail),
  ABS: (head, tail) => extended.multiply(head, tail, Math.sign(head), 0),
  INT: (head, tail) => extended.floor(head, tail),
  FIX: (head, tail) =>
    head < 0 ? extended.subtract(0, 0, extended.floor(-head, -tail), extended.tail) : extended.floor(head, tail),
};

const QUICK_UNARIES: Readonly<Record<string, (value: Js) => Js>> = {
  '-': (value) => js`(0 - ${value})`,
  ABS: (value) => js`Math.abs(${value})`,
  INT: (value) => js`Math.floor(${value})`,
  // Adding 0 turns -0 into 0.
  FIX: (value) => js`(Math.trunc(${value}) + 0)`,
};

const checkWhole = (divisor: number): number => (divisor === 0 ? fail('divisionByZero') : divisor);
/** The processor had one trap for a divisor of 0 and for a quotient that does not fit. */
const checkShort = (a: number, b: number): number =>
  a === -32768 && b === -1 ? fail('divisionByZero') : checkWhole(b);

/** For INTEGERs and for LONGs. */
const INTEGER_DIVISIONS: Readonly<Partial<Record<string, readonly ((a: number, b: number) => number)[]>>> = {
  '\\': [(a, b) => (a / checkShort(a, b)) | 0, (a, b) => (a / checkWhole(b)) | 0],
  MOD: [(a, b) => (a % checkShort(a, b)) | 0, (a, b) => (a % checkWhole(b)) | 0],
};

const isWhole = ({ type }: Code): boolean => type === INTEGER || type === LONG;
const fitted = (value: Js, type: ValueType): Code => ({
  js: pure`${type === INTEGER ? fitInteger : fitLong}(${value})`,
  type,
});

/** A head that is exactly a half goes the way that its tail points. */
const offHalf = (head: number, tail: number): number =>
  Math.abs(head - Math.trunc(head)) === 0.5 ? head + Math.sign(tail) / 4 : head;

/** A SINGLE cannot hold every LONG, so the two together make a DOUBLE. */
function resultType(operator: string, left: Code, right: Code): ValueType {
  const has = (type: ValueType): boolean => left.type === type || right.type === type;
  if (isWhole(left) && isWhole(right) && operator !== '/' && operator !== '^') return has(LONG) ? LONG : INTEGER;
  return has(DOUBLE) || has(LONG) ? DOUBLE : WIDE_SINGLE;
}

function calculate(compiler: Compiler, operator: string, left: WideCode, right: WideCode): WideCode {
  const type = resultType(operator, left, right);
  const compileWide = (): WideCode => {
    const [a, b] = [left, right].map((each) => headAndTail(withAllBits(each)));
    return wideResult(compiler, pure`${WIDE_OPERATIONS[operator]}(${a}, ${b})`, type);
  };
  if (type === DOUBLE || left.tail || right.tail) return compileWide();
  const quick = QUICK_OPERATIONS[operator](left.js, right.js);
  if (type !== WIDE_SINGLE) return fitted(quick, type);
  const isRough = operator === '^' || doubtOf(left) !== 'none' || doubtOf(right) !== 'none';
  return quickResult(quick, isRough ? 'rough' : operator === '/' ? 'quotient' : 'none', compileWide);
}

function compare(comparison: (a: Js, b: Js) => Js, ...operands: readonly WideCode[]): Code {
  const isWide = operands.some((each) => each.type === DOUBLE || each.tail !== undefined || doubtOf(each) === 'rough');
  const [left, right] = isWide ? operands.map(withAllBits) : operands;
  if (!left.tail && !right.tail) return truth(comparison(left.js, right.js));
  return truth(comparison(pure`${compareWide}(${headAndTail(left)}, ${headAndTail(right)})`, js`0`));
}

/** Negation, ABS, INT and FIX. */
function adjust(compiler: Compiler, operator: string, operand: WideCode): WideCode {
  const { type, tail, refinement } = operand;
  const isCut = operator === 'INT' || operator === 'FIX';
  const compileWide = (): WideCode =>
    wideResult(compiler, pure`${WIDE_UNARIES[operator]}(${headAndTail(withAllBits(operand))})`, type);
  if (tail || (isCut && doubtOf(operand) === 'rough')) {
    const result = compileWide();
    return isCut && type !== DOUBLE ? { js: result.js, type } : result;
  }
  const quick = QUICK_UNARIES[operator](operand.js);
  if (isWhole(operand)) return fitted(quick, type);
  return refinement && !isCut ? quickResult(quick, refinement.doubt, compileWide) : { js: quick, type };
}

export const qbArithmetic: Arithmetic<PcBasic> = {
  number: (_, text) => literalOf(text),

  unary(compiler, operator, operand) {
    if (operator === 'SGN') return { js: js`Math.sign(${beyondDoubt(operand).js})`, type: INTEGER };
    if (operator !== 'NOT') return adjust(compiler, operator, operand);
    const type = operand.type === INTEGER ? INTEGER : LONG;
    return { js: js`(~${compiler.convert(operand, type)})`, type };
  },

  binary(compiler, operator, left, right) {
    const comparison = COMPARISONS[operator];
    if (comparison) return compare(comparison, left, right);
    const logic = LOGIC[operator];
    const division = INTEGER_DIVISIONS[operator];
    if (!logic && !division) return calculate(compiler, operator, left, right);
    const type = left.type === INTEGER && right.type === INTEGER ? INTEGER : LONG;
    const [a, b] = [compiler.convert(left, type), compiler.convert(right, type)];
    return { js: logic ? logic(a, b) : pure`${division?.[type === INTEGER ? 0 : 1]}(${a}, ${b})`, type };
  },

  convert(_, value, type) {
    if (value.type === INTEGER) return value.js;
    const convert = conversionTo(type);
    if (type === SINGLE) return pure`${convert}(${value.js})`;
    if (type === DOUBLE) return pure`${convert}(${withAllBits(value).js})`;
    const sure = beyondDoubt(value);
    return pure`${convert}(${sure.tail ? pure`${offHalf}(${headAndTail(sure)})` : sure.js})`;
  },

  isTrue: (_, value) => js`${beyondDoubt(value).js} !== 0`,
};
