/** Keywords that GW-BASIC shares with QBasic, but in which it read or checked things in an order of its own. */
import { setOneColour } from '#dialects/pc/basic/keywords/colours.ts';
import { compileGraphics } from '#dialects/pc/basic/keywords/points.ts';
import { between, byte, INTEGER } from '#dialects/pc/basic/types.ts';
import { valuesOf } from '#dialects/pc/hardware/modes.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, failing, interrupting, js, pure } from '#engine/compile/js.ts';
import type { FunctionKeyword, Keyword, StatementKeyword } from '#engine/compile/keyword.ts';
import { compileList, parameter } from '#engine/compile/parameters.ts';
import { KeyboardFile } from '#dialects/pc/basic/files/devices.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { Expression, Target } from '#grammar/ast.ts';
import { mayEndInBracket } from '#grammar/gwbasic.ts';
import { define, type GwBasic } from '../basic.ts';

/** Makes a keyword's `compile` from the shared one. */
type Amendment<Node> = (compiler: Compiler<GwBasic>, node: Node, compileShared: () => void) => void;

/** Their lists were read by the same code as the SCREEN function's, so a closing bracket ends them too. */
const LISTS = ['COLOR', 'LOCATE', 'SCREEN', 'WIDTH'];

const read: Amendment<Target[]> = (compiler, variables) => {
  const { data } = compiler.basic;
  compiler.perform(pure.method(data, 'begin'));
  for (const variable of variables) {
    const location = compiler.target(variable);
    compiler.assign(location, { js: interrupting.method(data, 'read', location.type), type: location.type });
    compiler.perform(pure.method(data, 'checkItem'));
  }
  if (!compiler.fault) compiler.perform(pure.method(data, 'finish'));
};

/** Anything but a number counts as line 0. */
const restore: Amendment<Expression | undefined> = (compiler, line, compileShared) => {
  const { places, program } = compiler.basic;
  const [first] = compiler.statement.operands;
  if (!first || (line?.kind === 'number' && program.lineNumberIn(first.text) !== undefined)) return compileShared();
  const place = places.findLine((first.kind === 'number' && program.lineNumberIn(first.text)) || 0);
  if (place) compiler.perform(js.method(compiler.basic.data, 'restore', place));
  compiler.emitError(place ? 'syntax' : 'undefinedLine', first);
};

const onError: Amendment<Expression> = (compiler, _, compileShared) => {
  const { operands } = compiler.statement;
  if (operands.length !== 1 || operands[0].text !== 'GOTO') return compileShared();
  compiler.emit(js`${js.method(compiler.basic.errorTrap, 'turnOff')}; ${compiler.jump(compiler.following)}`);
};

/** With nothing after it, COLOR is an error only in text and in two colours. */
const colour: Amendment<Expression[]> = (compiler, _, compileShared) => {
  if (compiler.statement.operands.length > 0) return compileShared();
  const { video } = compiler.basic.machine;
  compiler.perform(
    js`${valuesOf}(${js.field(video, 'mode')}) > 2 ? ${compileGraphics(compiler)} : ${failing('illegalQuantity')}`,
  );
};

/** The old view went before the new one was read. */
const view: Amendment<unknown> = (compiler, _, compileShared) => {
  const graphics = compileGraphics(compiler);
  compiler.perform(js.method(graphics, 'setView', js.field(js.field(graphics, 'canvas'), 'whole'), false));
  compileShared();
};

const dotValue = between(0, 15);
/** Only the low byte counted, and 255 stood for -1. */
const lowByte = parameter<number>(INTEGER, (colour) => (colour << 24) >> 24);

const palette: Amendment<Expression[]> = (compiler, args, compileShared) => {
  if (args.length === 1 && args[0].kind === 'omitted') return compileShared();
  const written = args.map((each) => (each.kind === 'omitted' ? { ...each, endsStatement: false } : each));
  compiler.perform(
    js`${setOneColour}(${compiler.basic}, ${commas(compileList(compiler, [dotValue, lowByte], written))})`,
  );
};

const AMENDMENTS = {
  READ: read,
  RESTORE: restore,
  'ON ERROR': onError,
  COLOR: colour,
  PALETTE: palette,
  VIEW: view,
} as Readonly<Partial<Record<string, Amendment<unknown>>>>;

function amendStatement(shared: StatementKeyword<GwBasic>): StatementKeyword<GwBasic> {
  const rule = LISTS.includes(shared.name) ? mayEndInBracket(shared.name, shared.rule) : shared.rule;
  const amendment = AMENDMENTS[shared.name];
  if (!amendment) return { ...shared, rule };
  return {
    ...shared,
    rule,
    compile: (compiler, node) => amendment(compiler, node, () => shared.compile(compiler, node)),
  };
}

function* isAtEnd({ files }: GwBasic, number: number): Task<number> {
  const channel = number > 0 ? files.get(number) : undefined;
  if (channel instanceof KeyboardFile) yield* channel.gather((typed) => typed !== '');
  return channel?.isAtEnd ? -1 : 0;
}

/** On the keyboard, EOF waits to see whether the next key is Ctrl+Z. Waiting is slower, so few programs get it. */
function amendEof(shared: FunctionKeyword<GwBasic>): FunctionKeyword<GwBasic> {
  const waiting = define.function({ ...shared, takes: [byte], gives: INTEGER, run: undefined, wait: isAtEnd });
  const mayWait = ({ basic, statement }: Compiler<GwBasic>): boolean =>
    statement.keyword !== 'DEF FN' && /KYBD:/i.test(basic.program.image);
  return {
    ...shared,
    compile: (compiler, args) => ((mayWait(compiler) ? waiting : shared) as typeof shared).compile(compiler, args),
  };
}

/** A comma in their brackets must be followed by a value, even one that could have been left out. */
function withLastValue(shared: FunctionKeyword<GwBasic>): FunctionKeyword<GwBasic> {
  const filled = (each: Expression): Expression =>
    each.kind === 'omitted' ? { kind: 'group', inner: each, offset: each.offset } : each;
  return { ...shared, compile: (compiler, args) => shared.compile(compiler, args.map(filled)) };
}

export function amended(shared: Keyword<GwBasic>): Keyword<GwBasic> {
  if (shared.kind === 'statement') return amendStatement(shared);
  if (shared.name === 'MID$' || shared.name === 'INPUT$') return withLastValue(shared);
  return shared.name === 'EOF' ? amendEof(shared) : shared;
}
