/** Functions that GW-BASIC shares with QBasic, but which wait, read or give their results in a way of its own. */
import { amend, type FunctionAmendment } from '#dialects/pc/basic/amend.ts';
import { byte, INTEGER, SINGLE } from '#dialects/pc/basic/types.ts';
import type { FunctionKeyword } from '#engine/compile/keyword.ts';
import { KeyboardFile } from '#dialects/pc/basic/files/devices.ts';
import { NEVER, type ValueType } from '#engine/compile/values.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { Expression } from '#grammar/ast.ts';
import { define, type GwBasic } from '../basic.ts';

function* isAtEnd({ files }: GwBasic, number: number): Task<number> {
  const channel = number > 0 ? files.get(number) : undefined;
  if (channel instanceof KeyboardFile) yield* channel.gather((typed) => typed !== '');
  return channel?.isAtEnd ? -1 : 0;
}

/** On the keyboard, EOF waits to see whether the next key is Ctrl+Z. Waiting is slower, so few programs get it. */
function amendEof(shared: FunctionKeyword<GwBasic>): FunctionKeyword<GwBasic> {
  const waiting = define.function({ ...shared, takes: [byte], gives: INTEGER, run: undefined, wait: isAtEnd });
  return amend(shared, (compiler, args, compileShared) => {
    const mayWait = compiler.statement.keyword !== 'DEF FN' && /KYBD:/i.test(compiler.basic.program.image);
    return mayWait ? (waiting as typeof shared).compile(compiler, args) : compileShared();
  });
}

/** A comma in their brackets must be followed by a value, even one that could have been left out. */
const withLastValue: FunctionAmendment<GwBasic> = (_, args, compileShared) =>
  compileShared(
    args.map((each) => (each.kind === 'omitted' ? { kind: 'group', inner: each, offset: each.offset } : each)),
  );

/** VAL gave the type that its text was written in. That is known here only where a constant shows it. */
function typeOfNumeral(node: Expression): ValueType | undefined {
  if (node.kind === 'binary') return typeOfNumeral(node.left) === INTEGER ? INTEGER : undefined;
  if (node.kind !== 'string') return undefined;
  return /^ *&/.test(node.text) ? INTEGER : /^[ +-]*[\d.]+!/.test(node.text) ? SINGLE : undefined;
}

const val: FunctionAmendment<GwBasic> = (compiler, args, compileShared) => {
  const value = compileShared();
  const type = args.length === 1 && value.type !== NEVER && typeOfNumeral(args[0]);
  return type ? { js: compiler.convert(value, type), type } : value;
};

export function amendFunction(shared: FunctionKeyword<GwBasic>): FunctionKeyword<GwBasic> {
  if (shared.name === 'MID$' || shared.name === 'INPUT$') return amend(shared, withLastValue);
  if (shared.name === 'VAL') return amend(shared, val);
  return shared.name === 'EOF' ? amendEof(shared) : shared;
}
