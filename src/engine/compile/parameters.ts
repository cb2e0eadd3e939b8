/** What a keyword takes: each parameter converts and checks its argument, left to right. */
import type { Expression } from '#grammar/ast.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Compiler } from './compiler.ts';
import { js, pure, type Js } from './js.ts';
import { STRING, type ValueType } from './values.ts';

export interface Parameter<Value> {
  readonly isOptional?: boolean;
  compile(compiler: Compiler, argument: Expression): Js;
  /** Never set: it carries the type that the keyword's behaviour receives. */
  readonly value?: Value;
}

export type Parameters = readonly Parameter<unknown>[];

export type Arguments<Takes extends Parameters> = {
  -readonly [Index in keyof Takes]: Takes[Index] extends Parameter<infer Value> ? Value : never;
};

/** A value of one type. `check` may refuse it or make something else of it, and must be pure. */
export function parameter<Value, Checked = Value>(
  type: ValueType,
  check?: (value: Value) => Checked,
): Parameter<Checked> {
  return {
    compile(compiler, argument) {
      const value = compiler.valueAs(argument, type);
      return check ? pure`${check}(${value})` : value;
    },
  };
}

/** Hands a parameter's value to a function that looks at the interpreter, before the next argument is worked out. */
export function refined<Basic extends Interpreter, Value, Refined>(
  plain: Parameter<Value>,
  refine: (basic: Basic, value: Value) => Refined,
): Parameter<Refined> {
  return { compile: (compiler, node) => js`${refine}(${compiler.basic}, ${plain.compile(compiler, node)})` };
}

export function optional<Value>(required: Parameter<Value>): Parameter<Value | undefined> {
  return { ...required, isOptional: true };
}

export const text: Parameter<string> = parameter<string>(STRING);

/** A string or a number of any type, as it is. */
export const anyValue: Parameter<unknown> = { compile: (compiler, node) => compiler.value(node).js };

/** An expression that a grammar rule found, and the parameter that takes it. Left out, it gives undefined. */
export class Operand<Value> {
  constructor(
    readonly parameter: Parameter<Value>,
    readonly node: Expression | undefined,
  ) {}
}

export function operand<Value>(takes: Parameter<Value>, node: Expression): Operand<Value>;
export function operand<Value>(takes: Parameter<Value>, node: Expression | undefined): Operand<Value | undefined>;
export function operand<Value>(takes: Parameter<Value>, node: Expression | undefined): Operand<Value> {
  return new Operand(takes, node);
}

export interface CompiledArguments {
  readonly values: Js[];
  /** The first argument that no parameter takes. */
  readonly surplus: Expression | undefined;
}

export function compileArguments(
  compiler: Compiler,
  takes: Parameters,
  args: readonly Expression[],
): CompiledArguments {
  const values = takes.map((each, index) => {
    const argument = args.at(index);
    if (each.isOptional && (!argument || argument.kind === 'omitted')) return js`undefined`;
    return argument ? compiler.argument(each, argument) : compiler.raise('syntax').js;
  });
  const hasNone = args.length === 1 && args[0].kind === 'omitted';
  return { values, surplus: hasNone ? undefined : args.at(takes.length) };
}

/** What a comma at the end of a list is: one of two errors, or nothing. */
export type LastComma = 'missingOperand' | 'syntax' | 'ignored';

/** A list in which places may be empty, as in `COLOR ,1`. A mistake in it is met before the call. */
export function compileList(
  compiler: Compiler,
  takes: Parameters,
  args: readonly Expression[],
  lastComma: LastComma = 'missingOperand',
): Js[] {
  const gap = args.at(-1)?.kind === 'omitted' ? args.at(-1) : undefined;
  const { values, surplus } = compileArguments(
    compiler,
    takes,
    gap && lastComma === 'ignored' ? args.slice(0, -1) : args,
  );
  const mistake = surplus ?? (lastComma === 'syntax' && args.length > 1 ? gap : undefined);
  if (mistake) values.push(compiler.raise('syntax', mistake).js);
  else if (gap && lastComma === 'missingOperand') values.push(compiler.value(gap).js);
  return values;
}
