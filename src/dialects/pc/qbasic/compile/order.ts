/**
 * The order in which a statement does things. GW-BASIC checked each argument as it read it, and the keywords that the
 * two share are written that way. QBasic worked out all of the arguments first, and only then looked at any of them.
 */
import { INTEGER } from '#dialects/pc/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import type { Amendment } from '#engine/compile/keyword.ts';
import { NEVER, STRING, type Code, type ValueType } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import { define, type QBasic } from '../basic.ts';
import { layoutFor, VARIABLE_STRING } from '../data/layouts.ts';
import { isVariable, resolve } from './references.ts';

/** In the order that they are worked out. */
export type Arguments = readonly (Expression | undefined)[];

/** The arguments that each compiler has worked out ahead of their keyword. */
const ready = new WeakMap<Compiler, Map<Expression, Code>>();

/** A string variable went as its address, so it shows what a later call in the same statement does to it. */
function isReadLate({ basic }: Compiler<QBasic>, node: Expression): boolean {
  return isVariable(basic, node) && !node.subscripts && resolve(basic, node)[1].layout === VARIABLE_STRING;
}

/** Compiles a node, unless it has been worked out already. */
export function valueInOrder(compiler: Compiler<QBasic>, node: Expression, compile: () => Code): Code {
  const code = ready.get(compiler)?.get(node) ?? compile();
  return code.type === STRING && isReadLate(compiler, node) ? { ...code, isReadLate: true } : code;
}

/**
 * Gives code that works out some arguments, which the keyword then finds ready.
 * @param numberType What the keyword takes its numbers as, if it takes them all alike.
 */
function workOut(compiler: Compiler<QBasic>, nodes: Arguments, numberType?: ValueType): Js[] {
  const known = ready.get(compiler) ?? new Map<Expression, Code>();
  ready.set(compiler, known);
  return nodes.flatMap((written) => {
    const node = written?.kind === 'fileNumber' ? written.number : written;
    if (!node || ['omitted', 'fault', 'number', 'string'].includes(node.kind) || isReadLate(compiler, node)) return [];
    const value = compiler.valueNow(node);
    const isNumber = value.type !== STRING && value.type !== NEVER;
    const type = isNumber ? (numberType ?? layoutFor(value.type).type) : value.type;
    const kept = compiler.temporary();
    const step = js`${kept} = ${compiler.convert(value, type, node)}`;
    known.set(node, { js: kept, type });
    if (!compiler.mustHold) return step;
    compiler.perform(step);
    return [];
  });
}

/** For a statement. */
export function workOutFirst(compiler: Compiler<QBasic>, nodes: Arguments, numberType?: ValueType): void {
  for (const step of workOut(compiler, nodes, numberType)) compiler.perform(step);
}

/** For a function whose numbers are all INTEGERs. */
export const functionInOrder = (name: string): Amendment<QBasic> =>
  define.amendedFunction(name, (compiler, args, compileShared) => {
    const steps = workOut(compiler, args, INTEGER);
    const result = compileShared();
    return { js: js`(${commas([...steps, result.js])})`, type: result.type };
  });
