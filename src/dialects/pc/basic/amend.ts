/** How a family changes a keyword that both have, where it read or checked things in a way of its own. */
import type { Compiler } from '#engine/compile/compiler.ts';
import type { Code } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import type { PcBasic } from './basic.ts';

/** A `compile` that may hand over to the shared one, with the same node or a changed one. */
export type Amendment<Basic extends PcBasic, Node, Result = void> = (
  compiler: Compiler<Basic>,
  node: Node,
  compileShared: (changed?: Node) => Result,
) => Result;

export type FunctionAmendment<Basic extends PcBasic> = Amendment<Basic, readonly Expression[], Code>;

export function amend<Basic extends PcBasic, Node, Result, Entry>(
  shared: Entry & { compile(compiler: Compiler<Basic>, node: Node): Result },
  amendment: Amendment<Basic, Node, Result>,
): Entry {
  const compile = (compiler: Compiler<Basic>, node: Node): Result =>
    amendment(compiler, node, (changed = node) => shared.compile(compiler, changed));
  return { ...shared, compile };
}
