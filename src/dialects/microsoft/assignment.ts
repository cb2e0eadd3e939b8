/** Giving variables their values. */
import { commas, js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import { assignment, nothing, targets } from '#grammar/common.ts';
import { type Basic, define } from './basic.ts';

function dimension(basic: Basic, array: BasicArray, ...uppers: number[]): void {
  array.dimension(uppers.map((upper) => ({ lower: basic.variables.arrayBase, upper })));
}

export const assignmentKeywords: Keyword<Basic>[] = [
  define.irregularStatement({
    name: 'LET',
    syntax: '[LET] variable = value',
    help: 'Gives a variable a value.',
    example: '10 LET A=6*7:PRINT A',
    rule: assignment,
    compile(compiler, { target, value }) {
      const location = compiler.target(target);
      compiler.assign(location, compiler.value(value));
    },
  }),
  define.irregularStatement({
    name: 'DIM',
    syntax: 'DIM array(highest, ...), ...',
    help: 'Makes arrays. One that is used with no DIM has subscripts up to 10.',
    example: '10 DIM A(20):A(20)=5:PRINT A(20)',
    rule: targets,
    compile(compiler, arrays) {
      const { basic } = compiler;
      for (const each of arrays) {
        if (each.kind === 'fault' || !each.subscripts) {
          compiler.target(each);
          continue;
        }
        const array = basic.variables.array(basic.semantics.typedName(each.name));
        const uppers = each.subscripts.map((upper) => compiler.argument(basic.conventions.subscript, upper));
        compiler.perform(js`${dimension}(${basic}, ${array}, ${commas(uppers)})`);
      }
    },
  }),
  define.statementWithRule({
    name: 'DATA',
    syntax: 'DATA value, ...',
    help: 'Holds values for READ.',
    example: '10 READ A,B$:PRINT A;B$\n20 DATA 7,UP',
    rule: nothing,
  }),
  define.irregularStatement({
    name: 'READ',
    syntax: 'READ variable, ...',
    help: 'Gives variables the next values from the DATA statements.',
    example: '10 READ A,B$:PRINT A;B$\n20 DATA 7,UP',
    rule: targets,
    compile(compiler, variables) {
      const { basic } = compiler;
      for (const variable of variables) {
        const location = compiler.target(variable);
        const { type } = location;
        compiler.assign(location, { js: js.method(basic.data, 'read', type), type });
      }
    },
  }),
];
