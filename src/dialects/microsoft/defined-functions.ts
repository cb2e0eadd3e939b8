/** DEF FN as the line-numbered BASICs had it: a statement that notes where a formula is. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, lines, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Place } from '#engine/program/places.ts';
import type { Frame } from '#engine/runtime/stack.ts';
import type { TypedName } from '#engine/runtime/variables.ts';
import { compileFunction } from '#engine/tiers/baseline.ts';
import type { Expression } from '#grammar/ast.ts';
import { definition } from '#grammar/common.ts';
import { type Basic, define } from './basic.ts';

/** Nothing can interrupt a formula, and a few that each call the next several times would never end. */
const MOST_INNER_CALLS = 2000;

type Formula = (...args: unknown[]) => unknown;

/** The parameters are ordinary variables, which get their old values back afterwards. */
function compileFormula(compiler: Compiler<Basic>, result: ValueType, argumentTypes: readonly ValueType[]): Js {
  const { parameters, formula } = compiler.basic.language.parse(compiler.statement, definition).node;
  if (parameters.length !== argumentTypes.length) return js`return ${compiler.raise('syntax').js};`;
  const locations = parameters.map((parameter) => compiler.target(parameter));
  const values = argumentTypes.map((type, index) =>
    compiler.keep(compiler.convert({ js: js`argument${index}`, type }, locations[index].type)),
  );
  const restores = locations.map((location) => js`${location.write(compiler.keep(location.read))};`);
  locations.forEach((location, index) => compiler.perform(location.write(values[index])));
  return js`try { return ${compiler.valueAs(formula, result)}; } finally { ${lines(restores)} }`;
}

/** One FN in the program. It compiles the formula that its name stands for when it is reached. */
class CallSite {
  private place: Place | undefined;
  private formula: Formula | undefined;

  constructor(
    private readonly basic: Basic,
    private readonly name: TypedName,
    private readonly argumentTypes: readonly ValueType[],
    private readonly frame: Frame,
  ) {}

  call(...args: unknown[]): unknown {
    const { basic, name, argumentTypes } = this;
    const place = basic.definitions.places.get(name.name) ?? fail('undefinedFunction');
    if (place !== this.place || !this.formula) {
      const parameters = argumentTypes.map((_, index) => js`argument${index}`);
      this.formula = compileFunction<Basic, Formula>(basic, place, commas(parameters), (compiler) =>
        compileFormula(compiler, name.type, argumentTypes),
      );
      this.place = place;
    }
    const { definitions } = basic;
    definitions.innerCalls = basic.stack.top.kind === this.frame.kind ? definitions.innerCalls + 1 : 0;
    if (definitions.innerCalls > MOST_INNER_CALLS) fail('outOfMemory');
    const depth = basic.stack.depth;
    basic.stack.push(this.frame);
    try {
      return this.formula(...args);
    } finally {
      basic.stack.cutAt(depth);
    }
  }
}

/** @param callBytes The room that a call takes on the stack, which is what ends a recursion. */
export function definedFunctionKeywords(callBytes: number): Keyword<Basic>[] {
  const example = '10 DEF FN S(X)=X*X\n20 PRINT FN S(3)';
  return [
    define.irregularStatement({
      name: 'DEF FN',
      syntax: 'DEF FN name(parameter) = formula',
      help: 'Defines a function. Its formula is not looked at until it is called.',
      example,
      rule: definition,
      compile(compiler, { name, isWhole }) {
        const { basic, place } = compiler;
        if (place.isDirect) compiler.emitError('illegalDirect');
        if (name.kind === 'fault' || !isWhole) return;
        compiler.perform(js.method(basic.definitions.places, 'set', basic.semantics.typedName(name.name).name, place));
        compiler.emit(compiler.jump(compiler.following));
      },
    }),
    define.irregularFunction({
      name: 'FN',
      syntax: 'FN name(argument)',
      help: 'Calls a function that DEF FN has defined.',
      example,
      compile(compiler, [callee]: readonly Expression[]) {
        if (callee.kind !== 'reference') return compiler.value(callee);
        const { basic, place } = compiler;
        const name = basic.semantics.typedName(callee.name);
        const args = (callee.subscripts ?? []).map((each) => compiler.value(each));
        const types = args.map(({ type }) => type);
        const site = new CallSite(basic, name, types, { kind: 'FN', place, bytes: callBytes });
        return { js: js.method(site, 'call', ...args.map((each) => each.js)), type: name.type };
      },
    }),
  ];
}
