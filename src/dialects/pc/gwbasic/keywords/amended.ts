/** Statements that GW-BASIC shares with QBasic, but in which it read or checked things in an order of its own. */
import { setOneColour } from '#dialects/pc/basic/keywords/colours.ts';
import { compileGraphics } from '#dialects/pc/basic/keywords/points.ts';
import { compileSearch } from '#dialects/pc/basic/keywords/program-files.ts';
import { between, byte, INTEGER } from '#dialects/pc/basic/types.ts';
import { valuesOf } from '#dialects/pc/hardware/modes.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, failing, interrupting, js, pure } from '#engine/compile/js.ts';
import type { Keyword, StatementKeyword } from '#engine/compile/keyword.ts';
import { compileList, parameter } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Expression, Target } from '#grammar/ast.ts';
import type { Branch } from '#grammar/common.ts';
import type { NamedFile, SpriteOrTransfer } from '#grammar/pc-files.ts';
import type { SpritePlacing } from '#grammar/pc-graphics.ts';
import type { GwBasic } from '../basic.ts';
import { amendFunction } from './amended-functions.ts';
import { withScreenList } from './screen-lists.ts';
import { compileView } from './view.ts';

/** Makes a keyword's `compile` from the shared one. */
type Amendment<Node> = (compiler: Compiler<GwBasic>, node: Node, compileShared: (changed?: Node) => void) => void;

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

/** ON read its way along the list, and stopped at anything but a line's number. */
const on: Amendment<Branch> = (compiler, node, compileShared) => {
  const isLine = (each: Expression): boolean =>
    each.kind === 'number' && compiler.basic.program.lineNumberIn(each.text) !== undefined;
  const stray = node.destinations.findIndex((each) => each.kind !== 'omitted' && !isLine(each));
  if (stray < 0) return compileShared();
  compileShared({ ...node, destinations: node.destinations.slice(0, stray + 1) });
  compiler.emitError('syntax', node.destinations[stray]);
};

/** NEW also ended AUTO. */
const forget: Amendment<unknown> = (compiler, _, compileShared) => {
  if (compiler.fault) return;
  compiler.perform(js`${js.field(compiler.basic.commandLine, 'nextNumber')} = undefined`);
  compileShared();
};

/** The code was worked out before anything that follows it was met. */
const error: Amendment<Expression[]> = (compiler, [code], compileShared) =>
  compiler.fault ? compiler.perform(compiler.argument(byte, code)) : compileShared();

/** A comma with no action after it made PUT do nothing but move to its point. */
const put: Amendment<SpriteOrTransfer<SpritePlacing>> = (compiler, node, compileShared) => {
  compileShared();
  const endsInComma =
    compiler.statement.operands.at(-1)?.text === ',' && 'sprite' in node && node.sprite.array.kind === 'reference';
  if (endsInComma && !node.sprite.action) compiler.emit(compiler.jump(compiler.following));
};

const load: Amendment<NamedFile> = (compiler, { name }, compileShared) =>
  compiler.fault ? compileSearch(compiler, compiler.valueAs(name, STRING)) : compileShared();

const run: Amendment<{ from?: Expression }> = (compiler, { from }, compileShared) =>
  compiler.fault && from && compiler.typeOf(from) === STRING
    ? compileSearch(compiler, compiler.valueAs(from, STRING))
    : compileShared();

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
  VIEW: compileView,
  ON: on,
  ERROR: error,
  NEW: forget,
  PUT: put,
  LOAD: load,
  RUN: run,
} as Readonly<Partial<Record<string, Amendment<unknown>>>>;

function amendStatement(shared: StatementKeyword<GwBasic>): StatementKeyword<GwBasic> {
  const amendment = AMENDMENTS[shared.name];
  if (!amendment) return shared;
  return {
    ...shared,
    checksEndFirst: false,
    compile: (compiler, node) => amendment(compiler, node, (changed = node) => shared.compile(compiler, changed)),
  };
}

export function amended(shared: Keyword<GwBasic>): Keyword<GwBasic> {
  return shared.kind === 'statement' ? withScreenList(amendStatement(shared)) : amendFunction(shared);
}
