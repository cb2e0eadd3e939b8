/** Bugs of BASIC 1.0 that cut across keywords. */
import type { Compiler } from '#engine/compile/compiler.ts';
import type { Amendment, Keywords } from '#engine/compile/keyword.ts';
import type { Expression, Fault } from '#grammar/ast.ts';
import { define, type OricBasic } from './basic.ts';
import { partsOf } from './nesting.ts';

/** These look for an operand when they should have seen the end of the statement. */
const EXPECT_MORE = ['PRINT', 'LPRINT', 'NEXT', 'REPEAT'];

function meetsRemark({ basic, place, statement }: Compiler<OricBasic>): boolean {
  const last = statement.operands.at(-1);
  const following = basic.places.lineOf(place)?.tokens[statement.end];
  const isOpen = !last || (last.kind === 'word' && (last.text === ';' || last.text === ','));
  return isOpen && (following === "'" || following === basic.version.tokens.tokenOf('ELSE'));
}

/** Straight before ELSE or ', a statement does not know that it has ended. END and RETURN then do nothing. */
const missedEnd: Amendment<OricBasic> = (keyword) => {
  if (keyword.kind !== 'statement') return keyword;
  const compile = (compiler: Compiler<OricBasic>, node: unknown): void => {
    const isMissed = meetsRemark(compiler);
    if (isMissed && EXPECT_MORE.includes(keyword.name)) {
      const fault: Fault = { kind: 'fault', reason: 'syntax', offset: compiler.statement.end };
      compiler.assumeFault(fault);
      if (compiler.statement.operands.length > 0) keyword.compile(compiler, node);
      compiler.emitFault(fault);
    } else if (!isMissed || !keyword.checksEndFirst) keyword.compile(compiler, node);
  };
  return { ...keyword, compile };
};

function lastHexadecimal(node: Expression): Expression | undefined {
  if (node.kind === 'number') return node.text.startsWith('#') ? node : undefined;
  return partsOf(node).map(lastHexadecimal).findLast(Boolean);
}

/** Reading a hexadecimal number overwrites POKE's address with it. */
const strayPoke = define.amendedStatement<Expression[]>('POKE', (_, args, compileShared) => {
  const [address, ...rest] = args;
  compileShared([(rest.length > 0 && lastHexadecimal(rest[0])) || address, ...rest]);
});

export const ORIC1_BUGS: Keywords<OricBasic> = [missedEnd, strayPoke];
