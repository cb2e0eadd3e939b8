/** DEF FN, and DEFINT and its kin. DEF FN read no further than its parameters, and took a place among the variables. */
import { retyped, TYPE_STATEMENTS } from '#dialects/pc/basic/names.ts';
import { definedFunctionKeywords } from '#dialects/microsoft/defined-functions.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { failing, js, lines } from '#engine/compile/js.ts';
import type { Keywords } from '#engine/compile/keyword.ts';
import type { Code } from '#engine/compile/values.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Place } from '#engine/program/places.ts';
import type { Reference } from '#grammar/ast.ts';
import { definition } from '#grammar/common.ts';
import { isWord } from '#grammar/tokens.ts';
import { define, type GwBasic } from '../basic.ts';

/** What a call took on the stack, with the expression that waited for it. */
const CALL_BYTES = 128;

/** The top bit of its first letter told a function from a variable. */
const marked = (name: string): string => String.fromCharCode(name.charCodeAt(0) | 0x80) + name.slice(1);

/** The DEF FN of a name, if its formula waits for keys and calls no other function. */
function waitingDefinition(basic: GwBasic, name: string): [Place, Statement] | undefined {
  return basic.program
    .linesWith(['DEF', 'INPUT'])
    .flatMap((line) => [...basic.places.from(basic.places.at(line, 0), line)])
    .find(([, { keyword, operands }]) => {
      const has = (word: string): boolean => operands.some((each) => isWord(each, word));
      if (keyword !== 'DEF FN' || !has('INPUT$') || has('FN')) return false;
      return basic.semantics.typedName(operands[0].text).name === name;
    });
}

/** Only a statement can wait, so such a formula is compiled into the statement that calls it. */
function compileInline(compiler: Compiler<GwBasic>, callee: Reference, [place, statement]: [Place, Statement]): Code {
  const { basic } = compiler;
  const { name, type } = basic.semantics.typedName(callee.name);
  const { parameters, formula } = basic.language.parse(statement, definition).node;
  const args = callee.subscripts ?? [];
  const defined = js.method(basic.definitions.places, 'get', name);
  compiler.emit(js`${defined} === ${place} || ${failing('undefinedFunction')};`);
  if (args.length !== parameters.length) return compiler.raise('syntax', callee);
  const locations = parameters.map((parameter) => compiler.target(parameter));
  const values = locations.map((location, index) => compiler.keep(compiler.valueAs(args[index], location.type)));
  const restores = locations.map((location) => js`${location.write(compiler.keep(location.read))};`);
  locations.forEach((location, index) => compiler.perform(location.write(values[index])));
  const result = compiler.keep(compiler.valueAs(formula, type));
  compiler.emit(lines(restores));
  return { js: result, type };
}

function isCutInParameters({ statement: { operands }, fault }: Compiler<GwBasic>): boolean {
  if (!fault || operands.at(1)?.text !== '(') return false;
  return !operands.some(({ text, offset }) => text === ')' && offset < fault.offset);
}

export const definitionKeywords: Keywords<GwBasic> = [
  ...definedFunctionKeywords(CALL_BYTES),

  define.amendedFunction('FN', (compiler, [callee], compileShared) => {
    if (callee.kind !== 'reference') return compileShared();
    const { basic } = compiler;
    const { name } = basic.semantics.typedName(callee.name);
    const waiting = waitingDefinition(basic, name);
    if (waiting) return compileInline(compiler, callee, waiting);
    // The function was looked for before its arguments were worked out.
    const check = js`${js.method(basic.definitions.places, 'has', name)} || ${failing('undefinedFunction')}`;
    const code = compileShared();
    return { ...code, js: js`(${check}, ${code.js})` };
  }),
  define.irregularStatement({
    name: 'DEF FN',
    syntax: 'DEF FN name[(parameter, ...)] = formula',
    help: 'Defines a function, whose type is that of its name. Its formula is not looked at until it is called.',
    example: '10 DEF FNMEAN(A,B)=(A+B)/2\n20 PRINT FNMEAN(3,8)',
    rule: definition,
    compile(compiler, node) {
      const { basic, place } = compiler;
      if (node.name.kind === 'fault' || isCutInParameters(compiler)) return;
      if (place.isDirect) return compiler.emitError('illegalDirect');
      const { name, type } = basic.semantics.typedName(node.name.name);
      compiler.perform(js.method(basic.variables, 'create', basic.variables.scalar({ name: marked(name), type })));
      compiler.perform(js.method(basic.definitions.places, 'set', name, place));
      for (const parameter of node.parameters) compiler.target(parameter);
      compiler.emit(compiler.jump(compiler.following));
    },
  }),
  // DEFINT and its kin act when they are reached.
  ...TYPE_STATEMENTS.map((entry) =>
    define.irregularStatement({
      ...entry,
      compile(compiler, ranges) {
        const { defaultTypes } = compiler.basic;
        for (const range of ranges) {
          if (!range || range.first > range.last) return compiler.emitError('syntax');
          const types = js`${retyped}(${js.field(defaultTypes, 'byLetter')}, ${range}, ${entry.suffix})`;
          compiler.perform(js.method(defaultTypes, 'set', types));
        }
      },
    }),
  ),
];
