/** Exchanging variables, and managing arrays. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { NEVER } from '#engine/compile/values.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import type { Target } from '#grammar/ast.ts';
import { counters } from '#grammar/common.ts';
import { digit, twoTargets } from '#grammar/pc-language.ts';
import { define, type PcBasic } from '../basic.ts';
import { cellOf } from '../files/fields.ts';

function erase(array: BasicArray): void {
  if (array.bounds.length === 0) fail('illegalQuantity');
  array.erase();
}

function setBase({ variables }: PcBasic, base: number): void {
  const isSettled = variables.isBaseDeclared || variables.dimensioned.length > 0;
  if (isSettled && base !== variables.arrayBase) fail('redimensioned');
  variables.arrayBase = base;
  variables.isBaseDeclared = true;
}

/** @param check A last test before the exchange. */
export function compileSwap(compiler: Compiler<PcBasic>, targets: readonly Target[], check?: Js): void {
  const [first, second] = targets.map((target) => compiler.target(target));
  if (first.type === NEVER || second.type === NEVER) return;
  if (first.type !== second.type) return compiler.emitError('typeMismatch');
  if (check) compiler.emit(check);
  const [one, other] = [first, second].map(cellOf);
  if (one && other) return compiler.perform(js.method(compiler.basic.files.fields, 'swap', one, other));
  const kept = compiler.keep(first.read);
  compiler.emit(js`${first.write(second.read)}; ${second.write(kept)};`);
}

export const variableKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'SWAP',
    syntax: 'SWAP variable, variable',
    help: 'Exchanges the values of two variables of the same type.',
    example: '10 A=1:B=2:SWAP A,B:PRINT A;B',
    rule: twoTargets,
    compile: compileSwap,
  }),
  define.irregularStatement({
    name: 'ERASE',
    syntax: 'ERASE array, ...',
    help: 'Forgets arrays, so that DIM can make them again.',
    example: '10 DIM A(5):ERASE A:DIM A(50)',
    rule: counters,
    compile(compiler, arrays) {
      const { basic } = compiler;
      if (arrays.length === 0) compiler.emitError('syntax');
      for (const each of arrays) {
        if (each.kind === 'fault') return;

        compiler.perform(js`${erase}(${basic.variables.array(basic.semantics.typedName(each.name))})`);
      }
    },
  }),
  define.irregularStatement({
    name: 'OPTION BASE',
    syntax: 'OPTION BASE {0 | 1}',
    help: 'Sets the lowest subscript. It must come before any array is made.',
    example: '10 OPTION BASE 1:DIM A(3):A(1)=5:PRINT A(1)',
    rule: digit,
    compile(compiler, base) {
      if (base === '0' || base === '1') compiler.perform(js`${setBase}(${compiler.basic}, ${Number(base)})`);
      else compiler.emitError('syntax');
    },
  }),
];
