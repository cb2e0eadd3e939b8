/** Lists of arguments in which any place may be empty but the last, as in `COLOR ,1`. */
import { fail, type CommonError } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import type { Keyword, KeywordEntry } from '#engine/compile/keyword.ts';
import { compileArguments, optional, type Arguments, type Parameters } from '#engine/compile/parameters.ts';
import type { Expression } from '#grammar/ast.ts';
import { argumentList } from '#grammar/expressions.ts';
import { define, type PcBasic } from '../basic.ts';
import { byte, within } from '../types.ts';

export const option = optional(byte);

/** The arguments of a call. A fault among them or after them is met before the call is made. */
export function compileOptions(compiler: Compiler, takes: Parameters, args: readonly Expression[]): Js {
  const { values, surplus } = compileArguments(compiler, takes, args);
  const last = args.at(-1);
  if (surplus) values.push(compiler.raise('syntax', surplus).js);
  else if (last?.kind === 'omitted') values.push(compiler.value(last).js);
  return commas(values);
}

/** `within`, for an argument that may have been left out. */
export function checkRange(value: number | undefined, lowest: number, highest: number): void {
  if (value !== undefined) within(value, lowest, highest);
}

const failIllegal = (): never => fail('illegalQuantity');

interface Setting<Takes extends Parameters> extends Omit<KeywordEntry, 'kind'> {
  readonly takes: Takes;
  /** The error when it is given nothing. */
  readonly ifEmpty: (basic: PcBasic) => CommonError;
  readonly run: (basic: PcBasic, ...args: Arguments<Takes>) => void;
}

/** A statement that leaves alone whatever it is not given, but must be given something. It reads its whole list first. */
export function setting<const Takes extends Parameters>(entry: Setting<Takes>): Keyword<PcBasic> {
  return define.irregularStatement({
    ...entry,
    rule: argumentList,
    compile(compiler, args) {
      const isEmpty = args.length === 1 && args[0].kind === 'omitted';
      if (isEmpty) return compiler.emitError(entry.ifEmpty(compiler.basic));
      const surplus = args.slice(entry.takes.length).map(() => option);
      const values = compileOptions(compiler, [...entry.takes, ...surplus], args);
      compiler.emit(js`${surplus.length > 0 ? failIllegal : entry.run}(${compiler.basic}, ${values});`);
    },
  });
}
