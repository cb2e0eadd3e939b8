/** What a keyword takes: each parameter converts and checks its argument, left to right. */
import type { Expression } from '#grammar/ast.ts';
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

export function optional<Value>(required: Parameter<Value>): Parameter<Value | undefined> {
  return { ...required, isOptional: true };
}

export const text: Parameter<string> = parameter<string>(STRING);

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
