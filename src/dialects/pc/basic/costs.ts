/**
 * A dialect's table of costs, and what the parts of an expression come to by it. Costs are in an XT's microseconds, and
 * the compiler adds them up.
 *
 * The tables are fitted to the originals' counts of instructions: see docs/pc-pace.md. A keyword that a table leaves
 * out has an estimate in its own entry.
 */
import { COMPARISONS } from '#dialects/microsoft/comparison.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { STRING, type Code, type ValueType } from '#engine/compile/values.ts';
import type { Reference } from '#grammar/ast.ts';

/** What a number of each type costs. A dialect with no LONG leaves it out. */
interface ByType {
  readonly integer: number;
  readonly long?: number;
  readonly single: number;
  readonly double: number;
}

type ByName<Cost> = Readonly<Partial<Record<string, Cost>>>;

export interface Costs {
  readonly statement: number;
  /** For each byte of a statement as it is stored, remarks and spaces too. */
  readonly byte: number;
  readonly literal: ByType;
  /** To fetch one or to store one. */
  readonly variable: ByType;
  readonly string: Readonly<Record<'literal' | 'variable' | 'join' | 'compare', number>>;
  readonly subscript: number;
  /** By the wider of its operands. `operators` has those that cost more than an addition. */
  readonly operator: ByType;
  readonly operators: ByName<ByType>;
  readonly comparison: ByType;
  readonly unary: ByType;
  /** Between a whole number and a floating-point one, either way. */
  readonly conversion: number;
  /** By the type of its counter. */
  readonly next: ByType;
  readonly jump: number;
  /** To turn a number into text. */
  readonly format: ByType;
  /** For READ or INPUT to turn text into a number, beyond what any item costs. */
  readonly readNumber: number;
  /** For each character that is printed on the screen, beyond the screen's own cost. */
  readonly character: number;
  /** Apart from their arguments. */
  readonly keywords: ByName<number>;
}

/** These were not measured, and are the same in every dialect. */
export const ESTIMATES = {
  readItem: 2000,
  /** On a hard disk. */
  findFile: 30_000,
};

export function costFor({ name, bank }: ValueType, costs: ByType): number {
  if (bank === 'integers') return (name === 'long' ? costs.long : undefined) ?? costs.integer;
  return name === 'double' ? costs.double : costs.single;
}

/** A number that is written out has its type changed before the run, and then costs as a literal of that type. */
interface Operand extends Code {
  readonly isLiteral?: boolean;
}

const isWhole = ({ bank }: ValueType): boolean => bank === 'integers';

/** Keywords such as PEEK ask for floating point where the originals took a whole number, so that way is free. */
export function costOfConverting(costs: Costs, value: Operand, type: ValueType): number {
  if (value.isLiteral) return costFor(type, costs.literal) - costFor(value.type, costs.literal);
  return isWhole(type) && !isWhole(value.type) ? costs.conversion : 0;
}

export function costOfBinary(costs: Costs, operator: string, left: Operand, right: Operand): number {
  if (left.type === STRING || right.type === STRING) return operator === '+' ? costs.string.join : costs.string.compare;
  const byType = costs.operators[operator] ?? (operator in COMPARISONS ? costs.comparison : costs.operator);
  // A whole power was found by multiplying, so there the exponent alone decides.
  const cost = Math.max(operator === '^' ? 0 : costFor(left.type, byType), costFor(right.type, byType));
  if (isWhole(left.type) === isWhole(right.type)) return cost;
  const [whole, other] = isWhole(left.type) ? [left, right] : [right, left];
  return cost + (whole.isLiteral ? costOfConverting(costs, whole, other.type) : costs.conversion);
}

export function costOfReference(costs: Costs, { subscripts = [] }: Reference, type: ValueType): number {
  return (
    (type === STRING ? costs.string.variable : costFor(type, costs.variable)) + subscripts.length * costs.subscript
  );
}

/** A literal, or the value of a CONST. */
export function asLiteral(compiler: Compiler, costs: Costs, value: Code): Operand {
  compiler.spend(value.type === STRING ? costs.string.literal : costFor(value.type, costs.literal));
  return { ...value, isLiteral: true };
}
