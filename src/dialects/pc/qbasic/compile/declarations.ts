/** What a declaration says: the name, the layout and any constant in it. */
import { withSuffix, type LetterTypes } from '#dialects/pc/basic/names.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import { compileFunction } from '#engine/tiers/baseline.ts';
import type { Expression } from '#grammar/ast.ts';
import type { Declaration } from '#grammar/qbasic-declarations.ts';
import type { QBasic } from '../basic.ts';
import {
  fixedString,
  layoutByName,
  layoutFor,
  LAYOUTS_BY_SUFFIX,
  SIMPLE_LAYOUTS,
  type DataLayout,
} from '../data/layouts.ts';
import { suffixOf, type Constant, type Declared } from '../data/scope.ts';
import { DUPLICATE_DEFINITION, ILLEGAL_SUFFIX, INVALID_CONSTANT, reject, UNDEFINED_TYPE } from '../errors.ts';
import type { Procedure, Signature } from '../text/outline.ts';
import { LONGEST_STRING } from '../types.ts';

/** Each is made into a function of its own, and run, on loading. */
const MOST_CONSTANTS = 10_000;

export function isConstant(basic: QBasic, node: Expression): boolean {
  const { scope, letterTypes } = basic.symbols.context;
  switch (node.kind) {
    case 'reference':
      return !node.subscripts && scope.find(node.name, letterTypes, false)?.kind === 'constant';
    case 'group':
      return isConstant(basic, node.inner);
    case 'unary':
      return isConstant(basic, node.operand);
    case 'binary':
      return isConstant(basic, node.left) && isConstant(basic, node.right);
    default:
      return node.kind === 'number' || node.kind === 'string';
  }
}

/** Works an expression out now, at no cost in machine time. With no layout, it keeps its own type. */
export function constantOf({ basic, place }: Compiler<QBasic>, node: Expression, wanted?: DataLayout): Constant {
  const { constants } = basic.symbols.module;
  const known = constants.get(node);
  if (known) return known;
  if (!isConstant(basic, node)) reject(INVALID_CONSTANT, node);
  if (basic.symbols.module.evaluations++ >= MOST_CONSTANTS) reject('outOfMemory', node);
  const build = (compiler: Compiler<QBasic>): Js => {
    const code = compiler.value(node);
    const layout = wanted ?? layoutFor(code.type);
    const value = compiler.convert(code, layout.type);
    return js`return { kind: 'constant', layout: ${layout}, value: ${value} };`;
  };
  const constant = compileFunction<QBasic, () => Constant>(basic, place, js``, build, true)();
  constants.set(node, constant);
  return constant;
}

export const integerOf = (compiler: Compiler<QBasic>, node: Expression): number =>
  constantOf(compiler, node, LAYOUTS_BY_SUFFIX['%']).value as number;

/** For a parameter, which cannot be a string of fixed length. */
export function plainLayoutOf(basic: QBasic, { name, type, offset }: Declaration, types: LetterTypes): DataLayout {
  // A syntax error can leave it with no name, and is reported where it stands.
  if (name === '') return LAYOUTS_BY_SUFFIX['!'];
  if (!type) return layoutByName(name, types);
  if (suffixOf(name)) reject(ILLEGAL_SUFFIX, { offset });
  const simple = SIMPLE_LAYOUTS.find((layout) => layout.name === type.name);
  return simple ?? basic.symbols.module.records.get(type.name) ?? reject(UNDEFINED_TYPE, type);
}

export function layoutOf(compiler: Compiler<QBasic>, declaration: Declaration): DataLayout {
  const { basic } = compiler;
  const layout = plainLayoutOf(basic, declaration, basic.symbols.context.letterTypes);
  const written = declaration.type?.length;
  if (!written) return layout;
  const length = integerOf(compiler, written);
  return length > 0 && length <= LONGEST_STRING ? fixedString(length) : reject(INVALID_CONSTANT, written);
}

/** What a scope knows it by. */
export const nameOf = ({ name, type }: Declaration, types: LetterTypes): string =>
  type ? name : withSuffix(name, types);

/** Gives the parameters and the result their places in the procedure's frame. */
export function signatureOf(basic: QBasic, procedure: Procedure): Signature {
  if (procedure.signature) return procedure.signature;
  const { keyword, heading, scope, letterTypes } = procedure;
  const declarations = heading.parameters ?? [];
  const layouts = declarations.map((each) => plainLayoutOf(basic, each, letterTypes));
  const parameters = declarations.map((each, index): Declared => {
    const layout = layouts[index];
    if (scope.findOwn(each.name, letterTypes, each.ranges !== undefined)) reject(DUPLICATE_DEFINITION, each);
    const parameter = each.ranges ? scope.newArray(layout, true, 'caller') : scope.newVariable(layout, 'caller');
    return scope.add(nameOf(each, letterTypes), parameter);
  });
  const layout = layoutByName(heading.name, letterTypes);
  procedure.signature = { parameters, result: keyword === 'SUB' ? undefined : scope.newVariable(layout, 'frame') };
  return procedure.signature;
}
