/** The types of values, and what a dialect decides about them. */
import type { Expression, NumberLiteral, Reference, StringLiteral } from '#grammar/ast.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Compiler } from './compiler.ts';
import type { Js } from './js.ts';

export interface ValueType {
  readonly name: string;
  /** Where variables of this type live: an Int32Array, a Float64Array or a plain array. */
  readonly bank: 'integers' | 'reals' | 'objects';
  /** What a variable holds before it is set. */
  readonly initial: unknown;
}

export const STRING: ValueType = { name: 'string', bank: 'objects', initial: '' };

/** The type of code that always throws. It passes for any other. */
export const NEVER: ValueType = { name: 'never', bank: 'objects', initial: undefined };

/** A compiled expression. Every type is known when it is compiled. */
export interface Code {
  readonly js: Js;
  readonly type: ValueType;
  /** It is meant to be read only when it is used, even if the statement blocks before then. */
  readonly isReadLate?: boolean;
}

/** A compiled variable or array element. */
export interface Location {
  readonly type: ValueType;
  /** Works out any subscripts. It runs once, before `read` or `write`. */
  readonly prepare?: Js;
  /** Brings the variable into being. The originals did that to assign it, but not to read it. */
  readonly create?: Js;
  /** The array that holds the value, and its index there. */
  readonly cell?: { readonly bank: Js; readonly index: Js };
  /** Must follow a change that was made straight to the cell. */
  readonly noteChange?: Js;
  readonly read: Js;
  write(value: Js): Js;
}

/** How a dialect compiles values. No code that reaches it has the type NEVER. */
export interface Semantics<Basic extends Interpreter = Interpreter> {
  /** Adds what every statement costs, and any code that goes before it. */
  beginStatement(compiler: Compiler<Basic>): void;
  /** Turns the cost that the compiler added up into whole clock cycles, where the two differ. */
  priceOf?(cost: number): number;
  /** What those prices depend on, in a machine whose programs can change it. */
  readonly pace?: number;
  /** Wraps the compiling of every node, for a dialect that limits how expressions nest or tracks their values. */
  around?(compiler: Compiler<Basic>, node: Expression, compile: () => Code): Code;
  /** What an operator has done to its left operand by the time that its right one fails. */
  leftOperand?(compiler: Compiler<Basic>, operator: string, left: Code): Code;
  literal(compiler: Compiler<Basic>, node: NumberLiteral | StringLiteral): Code;
  locate(compiler: Compiler<Basic>, reference: Reference): Location;
  /** The value of a name that is no variable: a constant, or a function of the program's own. */
  resultOf?(compiler: Compiler<Basic>, reference: Reference): Code | undefined;
  unary(compiler: Compiler<Basic>, operator: string, operand: Code): Code;
  binary(compiler: Compiler<Basic>, operator: string, left: Code, right: Code): Code;
  /** From one numeric type to another. */
  convert(compiler: Compiler<Basic>, value: Code, type: ValueType): Js;
  /** A JavaScript condition. */
  isTrue(compiler: Compiler<Basic>, value: Code): Js;
}
