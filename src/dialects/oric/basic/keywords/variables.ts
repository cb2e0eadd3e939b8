/** Assignments that mind where a string's text lies, and DEF FN's entry among the variables. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { interrupting, js } from '#engine/compile/js.ts';
import type { Keywords } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Variable } from '#engine/runtime/variables.ts';
import type { Target } from '#grammar/ast.ts';
import type { Assignment, Definition } from '#grammar/common.ts';
import { define, type OricBasic } from '../basic.ts';
import { isString, withoutBrackets } from '../nesting.ts';
import type { OricLocation } from '../semantics.ts';
import { FUNCTION, typedName } from '../types.ts';

const locate = (compiler: Compiler<OricBasic>, target: Target): OricLocation => compiler.target(target) as OricLocation;

function defineFunction(
  { variables, storage, machine }: OricBasic,
  name: Variable,
  parameter: Variable,
  formula: number,
): void {
  variables.create(name);
  variables.create(parameter);
  const value = storage.addressOfVariable(parameter);
  variables.set(name, [formula, formula >> 8, value, value >> 8, machine.memory[formula]]);
}

export const variableKeywords: Keywords<OricBasic> = [
  define.amendedStatement<Assignment>('LET', (compiler, { target, value }) => {
    const { program, storage, semantics } = compiler.basic;
    const location = locate(compiler, target);
    const source = withoutBrackets(value);
    const isShared = location.type === STRING && !compiler.place.isDirect;
    if (isShared && source.kind === 'string') {
      const at = program.addressOf(compiler.place.line, source.offset + 1);
      compiler.emit(js`${location.read} = ${compiler.value(value).js}; ${location.address} = ${at};`);
    } else if (location.type === STRING && source.kind === 'reference' && source.name.endsWith('$')) {
      const from = semantics.locate(compiler, source);
      const at = interrupting.method(storage.heap, 'copy', from.read, js`${from.address} ?? 0`);
      compiler.emit(js`${from.prepare}; ${location.address} = ${at}; ${location.read} = ${from.read};`);
    } else compiler.assign(location, compiler.value(value));
  }),
  define.amendedStatement<Target[]>('READ', (compiler, variables) => {
    const { basic } = compiler;
    for (const variable of variables) {
      const { type, read, address: at } = locate(compiler, variable);
      if (variable.kind === 'fault') return;
      compiler.emit(js`${read} = ${js.method(basic.data, 'read', type)};`);
      if (type === STRING) compiler.emit(js`${at} = ${js.field(basic.data, 'address')};`);
    }
  }),
  define.amendedStatement<Definition>('DEF FN', (compiler, node, compileShared) => {
    const { name, parameters, formula } = node;
    const { basic, place } = compiler;
    const [parameter] = parameters;
    if (name.kind === 'fault' || place.isDirect) return compileShared();
    if ([name, ...parameters.slice(0, 1)].some(isString)) fail('typeMismatch');
    if (parameters.length !== 1 || parameter.kind === 'fault' || /%/.test(name.name + parameter.name)) fail('syntax');
    const entry = basic.variables.scalar({ name: `FN ${typedName(name.name).name}`, type: FUNCTION });
    const variable = basic.variables.scalar(typedName(parameter.name));
    const start = basic.program.addressOf(place.line, formula.offset);
    compiler.perform(js`${defineFunction}(${basic}, ${entry}, ${variable}, ${start})`);
    compileShared();
  }),
];
