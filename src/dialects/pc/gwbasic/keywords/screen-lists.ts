/** The lists of COLOR, LOCATE, SCREEN and WIDTH, which GW-BASIC read by the same code as the SCREEN function's. */
import { byte } from '#dialects/pc/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import type { StatementKeyword } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import { mayEndInBracket } from '#grammar/gwbasic.ts';
import type { WidthSetting } from '#grammar/pc-files.ts';
import type { GwBasic } from '../basic.ts';

const LISTS = ['COLOR', 'LOCATE', 'SCREEN', 'WIDTH'];

/** A closing bracket may end the list, but not where a value could stand. */
function hasBracketForValue({ statement: { operands } }: Compiler<GwBasic>): boolean {
  const [last, before = ','] = operands.toReversed().map(({ kind, text }) => kind === 'word' && text);
  return last === ')' && before === ',';
}

/** The values of a list that goes on with something other than a comma or a bracket. */
function valuesBeforeStray(compiler: Compiler<GwBasic>, node: unknown): Expression[] {
  const isWidth = !Array.isArray(node);
  const args = isWidth ? (node as WidthSetting).args : (node as Expression[]);
  const { fault, statement } = compiler;
  if (!fault || args.at(-1)?.kind === 'omitted') return [];
  const countOf = (bracket: string): number =>
    statement.operands.filter(({ kind, text, offset }) => kind === 'word' && text === bracket && offset < fault.offset)
      .length;
  if (countOf(')') > countOf('(')) return [];
  if (isWidth && (args.length < 2 || args[0].kind === 'fileNumber' || compiler.typeOf(args[0]) === STRING)) return [];
  return args.filter(({ kind }) => kind !== 'omitted');
}

export function withScreenList(shared: StatementKeyword<GwBasic>): StatementKeyword<GwBasic> {
  if (!LISTS.includes(shared.name)) return shared;
  return {
    ...shared,
    rule: mayEndInBracket(shared.name, shared.rule),
    compile(compiler, node) {
      if (hasBracketForValue(compiler)) return compiler.emitError('syntax');
      const values = valuesBeforeStray(compiler, node);
      if (values.length === 0) return shared.compile(compiler, node);
      for (const value of values) compiler.perform(compiler.argument(byte, value));
      compiler.emitError('illegalQuantity', compiler.fault);
    },
  };
}
