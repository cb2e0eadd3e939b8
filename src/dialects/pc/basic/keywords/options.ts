/** Lists of arguments in which any place may be empty but the last, as in `COLOR ,1`. */
import { fail, type CommonError } from '#base/errors.ts';
import { commas, js } from '#engine/compile/js.ts';
import type { Description, Keyword } from '#engine/compile/keyword.ts';
import { compileList, optional, type Arguments, type Parameters } from '#engine/compile/parameters.ts';
import { argumentList } from '#grammar/expressions.ts';
import { define, type PcBasic } from '../basic.ts';
import { byte, within } from '../types.ts';

export const option = optional(byte);

/** `within`, for an argument that may have been left out. */
export function checkRange(value: number | undefined, lowest: number, highest: number): void {
  if (value !== undefined) within(value, lowest, highest);
}

interface Setting<Takes extends Parameters> extends Description {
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
      const values = commas(compileList(compiler, [...entry.takes, ...surplus], args));
      const run = surplus.length > 0 ? (): never => fail('illegalQuantity') : entry.run;
      compiler.perform(js`${run}(${compiler.basic}, ${values})`);
    },
  });
}
