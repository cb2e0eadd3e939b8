/** The Oric's own way with a statement that it shares with other dialects. */
import type { Compiler } from '#engine/compile/compiler.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { Rule } from '#grammar/syntax.ts';
import type { OricBasic } from './basic.ts';

export type Revision = (keyword: Keyword<OricBasic>) => Keyword<OricBasic>;

/** @param compile Its last argument compiles the statement as the other dialects do. */
export function revise<Node>(
  name: string,
  rule: Rule<Node>,
  compile: (compiler: Compiler<OricBasic>, node: Node, original: (node: Node) => void) => void,
): Revision {
  return (keyword) => {
    if (keyword.name !== name || keyword.kind !== 'statement') return keyword;
    const compileOwn = (compiler: Compiler<OricBasic>, node: Node): void =>
      compile(compiler, node, (shared) => keyword.compile(compiler, shared));
    return { ...keyword, rule, compile: compileOwn };
  };
}

export const revised = (
  keywords: readonly Keyword<OricBasic>[],
  revisions: readonly Revision[],
): Keyword<OricBasic>[] => keywords.map((keyword) => revisions.reduce((each, revision) => revision(each), keyword));
