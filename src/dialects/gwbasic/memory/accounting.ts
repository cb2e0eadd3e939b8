/** Adds to compiled code the calls that keep string space's accounts. */
import type { Expression } from '../../../../grammar/ast.ts';
import type { Compiler } from '../../../core/compiler.ts';
import { js } from '../../../core/js.ts';
import { STRING, type Code, type Semantics } from '../../../core/values.ts';
import type { GwBasic } from '../basic.ts';

const makesString = (node: Expression): boolean =>
  node.kind === 'binary' ? node.operator === '+' : node.kind === 'call' && node.keyword.endsWith('$');

export function withAccounting(semantics: Semantics<GwBasic>): Semantics<GwBasic> {
  /** The `+` or function whose operands are being compiled, and how many of them are new strings. */
  let maker: { operandCount: number } | undefined;

  function accountFor({ basic, place }: Compiler<GwBasic>, node: Expression, evaluate: () => Code): Code {
    const outer = maker;
    const own = (maker = makesString(node) ? { operandCount: 0 } : undefined);
    try {
      const code = evaluate();
      if (code.type !== STRING) return code;
      if (node.kind === 'string' && !place.isDirect) {
        const address = basic.program.addressOf(place.line, node.offset + 1);
        return { ...code, js: js`${basic.strings}.borrow(${code.js}, ${address})` };
      }
      if (!own) return code;
      if (outer) outer.operandCount++;
      return { ...code, js: js`${basic.strings}.make(${code.js}, ${own.operandCount}, ${outer !== undefined})` };
    } finally {
      maker = outer;
    }
  }

  return {
    ...semantics,

    around: (compiler, node, evaluate) =>
      node.kind !== 'group' && compiler.basic.strings.isWatched ? accountFor(compiler, node, evaluate) : evaluate(),

    locate(compiler, reference) {
      const location = semantics.locate(compiler, reference);
      const { strings } = compiler.basic;
      // SWAP exchanged addresses, and took no space.
      if (location.type !== STRING || !location.cell || compiler.statement.keyword === 'SWAP') return location;
      if (!strings.isWatched) {
        if (!reference.subscripts) return location;
        return { ...location, write: (value) => location.write(js`${strings}.count(${value})`) };
      }
      const cell = js`${location.cell.bank}, ${location.cell.index}`;
      return {
        ...location,
        read: js`${strings}.load(${cell})`,
        write: (value) => js`${strings}.store(${cell}, ${value})`,
        noteChange: js`${strings}.noteChange(${cell})`,
      };
    },
  };
}
