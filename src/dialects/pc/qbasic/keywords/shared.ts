/** Where a label leads, and the keywords that GW-BASIC has too. QBasic's own may extend them. */
import { pcKeywords } from '#dialects/pc/basic/keywords.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { pure, type Js } from '#engine/compile/js.ts';
import type { FunctionKeyword, StatementKeyword } from '#engine/compile/keyword.ts';
import type { Place } from '#engine/program/places.ts';
import type { Expression } from '#grammar/ast.ts';
import type { QBasic } from '../basic.ts';
import { ILLEGAL_IN_PROCEDURE } from '../errors.ts';

/** These stay inside their procedure. A handler is in the main program, and DATA is anywhere. */
const JUMPS: readonly string[] = ['GOTO', 'GOSUB', 'IF', 'ELSE', 'ON'];

function labelIn(node: Expression): string | undefined {
  if (node.kind === 'reference' && !node.subscripts) return node.name;
  return node.kind === 'number' ? node.text.replace(/^0+(?=\d+$)/, '') : undefined;
}

export function destination(compiler: Compiler<QBasic>, node: Expression): Place | Js {
  const { basic, statement } = compiler;
  const { keyword = '' } = statement;
  const { outline } = basic.symbols.module;
  const [labels, contexts] = [outline.labelsAround(basic.symbols.context.scope), outline.contexts];
  compiler.spend(basic.traits.costs.jump);
  const label = labelIn(node);
  if (label === undefined) return compiler.raise('syntax', node).js;
  const leavesHandler = keyword === 'RESUME' || keyword === 'RETURN';
  if (leavesHandler && basic.symbols.context.procedure) return compiler.raise(ILLEGAL_IN_PROCEDURE, node).js;
  const place = labels.get(label);
  const procedure = JUMPS.includes(keyword) ? basic.symbols.context.procedure : undefined;
  if (!place || (contexts.get(place)?.procedure !== procedure && keyword !== 'RESTORE'))
    return compiler.raise('undefinedLine', node).js;
  // A handler that goes on somewhere else leaves the procedures that it interrupted.
  return leavesHandler ? pure`(${pure.method(basic.calls, 'clear')}, ${place})` : place;
}

const byKindAndName = new Map(pcKeywords.map((each) => [`${each.kind} ${each.name}`, each]));

export const sharedStatement = (name: string): Omit<StatementKeyword<QBasic>, 'impliedRule'> =>
  byKindAndName.get(`statement ${name}`) as StatementKeyword<QBasic>;

export const sharedFunction = (name: string): FunctionKeyword<QBasic> =>
  byKindAndName.get(`function ${name}`) as FunctionKeyword<QBasic>;
