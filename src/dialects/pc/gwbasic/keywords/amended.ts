/** Keywords that GW-BASIC shares with QBasic, but in which it read or checked things in an order of its own. */
import { KeyboardFile } from '#dialects/pc/basic/files/devices.ts';
import { setColours } from '#dialects/pc/basic/keywords/colours.ts';
import { EOF } from '#dialects/pc/basic/keywords/files.ts';
import { compileGraphics } from '#dialects/pc/basic/keywords/points.ts';
import { compileSearch } from '#dialects/pc/basic/keywords/program-files.ts';
import { compileSwap } from '#dialects/pc/basic/keywords/variables.ts';
import { between, byte, INTEGER, isEmptyList, SINGLE } from '#dialects/pc/basic/types.ts';
import { valuesOf } from '#dialects/pc/hardware/modes.ts';
import { commas, failing, interrupting, js, pure } from '#engine/compile/js.ts';
import type { Keywords, Wrapper } from '#engine/compile/keyword.ts';
import { compileList, parameter } from '#engine/compile/parameters.ts';
import { type Code, NEVER, STRING, type ValueType } from '#engine/compile/values.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { Expression, Target } from '#grammar/ast.ts';
import type { Branch } from '#grammar/common.ts';
import type { NamedFile, SpriteOrTransfer } from '#grammar/pc-files.ts';
import type { SpritePlacing } from '#grammar/pc-graphics.ts';
import { define, type GwBasic } from '../basic.ts';
import { compileView } from './view.ts';

/** ERROR's code was worked out before anything that follows it was met. */
const withCodeFirst: Wrapper<GwBasic, Expression[]> = (compiler, [code], compileShared) =>
  compiler.fault ? compiler.perform(compiler.argument(byte, code)) : compileShared();

const dotValue = between(0, 15);
/** Only the low byte counted, and 255 stood for -1. */
const lowByte = parameter<number>(INTEGER, (colour) => (colour << 24) >> 24);

const setOneColour = (basic: GwBasic, value: number, colour: number): void => setColours(basic, value, [colour]);

function* isAtEnd({ files }: GwBasic, number: number): Task<number> {
  const channel = number > 0 ? files.get(number) : undefined;
  if (channel instanceof KeyboardFile) yield* channel.gather((typed) => typed !== '');
  return channel?.isAtEnd ? -1 : 0;
}

const waitingEof = define.function({ ...EOF, takes: [byte], gives: INTEGER, wait: isAtEnd });

/** A comma in their brackets must be followed by a value, even one that could have been left out. */
const withLastValue: Wrapper<GwBasic, readonly Expression[], Code> = (_, args, compileShared) =>
  compileShared(
    args.map((each) => (each.kind === 'omitted' ? { kind: 'group', inner: each, offset: each.offset } : each)),
  );

/** VAL gave the type that its text was written in. That is known here only where a constant shows it. */
function typeOfNumeral(node: Expression): ValueType | undefined {
  if (node.kind === 'binary') return typeOfNumeral(node.left) === INTEGER ? INTEGER : undefined;
  if (node.kind !== 'string') return undefined;
  return /^ *&/.test(node.text) ? INTEGER : /^[ +-]*[\d.]+!/.test(node.text) ? SINGLE : undefined;
}

export const amendedKeywords: Keywords<GwBasic> = [
  define.amendedStatement<Target[]>('READ', (compiler, variables) => {
    const { data } = compiler.basic;
    compiler.perform(pure.method(data, 'begin'));
    for (const variable of variables) {
      const location = compiler.target(variable);
      compiler.assign(location, { js: interrupting.method(data, 'read', location.type), type: location.type });
      compiler.perform(pure.method(data, 'checkItem'));
    }
    if (!compiler.fault) compiler.perform(pure.method(data, 'finish'));
  }),

  // Anything but a number counts as line 0.
  define.amendedStatement<Expression | undefined>('RESTORE', (compiler, line, compileShared) => {
    const { places, program } = compiler.basic;
    const [first] = compiler.statement.operands;
    if (!first || (line?.kind === 'number' && program.lineNumberIn(first.text) !== undefined)) return compileShared();
    const place = places.findLine((first.kind === 'number' && program.lineNumberIn(first.text)) || 0);
    if (place) compiler.perform(js.method(compiler.basic.data, 'restore', place));
    compiler.emitError(place ? 'syntax' : 'undefinedLine', first);
  }),

  define.amendedStatement('ON ERROR', (compiler, _, compileShared) => {
    const { operands } = compiler.statement;
    if (operands.length !== 1 || operands[0].text !== 'GOTO') return compileShared();
    compiler.emit(js`${js.method(compiler.basic.errorTrap, 'turnOff')}; ${compiler.jump(compiler.following)}`);
  }),

  // With nothing after it, COLOR is an error only in text and in two colours.
  define.amendedStatement('COLOR', (compiler, _, compileShared) => {
    if (compiler.statement.operands.length > 0) return compileShared();
    const mode = js.field(compiler.basic.machine.video, 'mode');
    compiler.perform(js`${valuesOf}(${mode}) > 2 ? ${compileGraphics(compiler)} : ${failing('illegalQuantity')}`);
  }),

  define.amendedStatement('SCREEN', (compiler, _, compileShared) => {
    if (compiler.statement.operands.length > 0) return compileShared();
    compiler.emitError(compiler.basic.display.rules.hasPcjrScreen ? 'illegalQuantity' : 'missingOperand');
  }),

  // A new second variable would have moved the arrays, and perhaps the first with them.
  define.amendedStatement<Target[]>('SWAP', (compiler, targets) => {
    const { semantics, variables } = compiler.basic;
    const [, second] = targets;
    const named = second.kind === 'reference' && !second.subscripts && semantics.typedName(second.name);
    const wasThere = !named || compiler.keep(js.method(variables, 'isCreated', variables.scalar(named)));
    compileSwap(compiler, targets, js`${wasThere} || ${failing('illegalQuantity')};`);
  }),

  // ON read its way along the list, and stopped at anything but a line's number.
  define.amendedStatement<Branch>('ON', (compiler, node, compileShared) => {
    const isLine = (each: Expression): boolean =>
      each.kind === 'number' && compiler.basic.program.lineNumberIn(each.text) !== undefined;
    const stray = node.destinations.findIndex((each) => each.kind !== 'omitted' && !isLine(each));
    if (stray < 0) return compileShared();
    compileShared({ ...node, destinations: node.destinations.slice(0, stray + 1) });
    compiler.emitError('syntax', node.destinations[stray]);
  }),

  // NEW also ended AUTO.
  define.amendedStatement('NEW', (compiler, _, compileShared) => {
    compiler.perform(js`${js.field(compiler.basic.commandLine, 'nextNumber')} = undefined`);
    compileShared();
  }),

  define.amendedStatement('ERROR', withCodeFirst, { checksEndFirst: false }),

  // A comma with no action after it made PUT do nothing but move to its point.
  define.amendedStatement<SpriteOrTransfer<SpritePlacing>>('PUT', (compiler, node, compileShared) => {
    compileShared();
    const endsInComma =
      compiler.statement.operands.at(-1)?.text === ',' && 'sprite' in node && node.sprite.array.kind === 'reference';
    if (endsInComma && !node.sprite.action) compiler.emit(compiler.jump(compiler.following));
  }),

  define.amendedStatement<NamedFile>('LOAD', (compiler, { name }, compileShared) =>
    compiler.fault ? compileSearch(compiler, compiler.valueAs(name, STRING)) : compileShared(),
  ),

  define.amendedStatement<{ from?: Expression }>('RUN', (compiler, { from }, compileShared) =>
    compiler.fault && from && compiler.typeOf(from) === STRING
      ? compileSearch(compiler, compiler.valueAs(from, STRING))
      : compileShared(),
  ),

  define.amendedStatement<Expression[]>('PALETTE', (compiler, args, compileShared) => {
    if (isEmptyList(args)) return compileShared();
    const written = args.map((each) => (each.kind === 'omitted' ? { ...each, endsStatement: false } : each));
    const values = compileList(compiler, [dotValue, lowByte], written);
    compiler.perform(js`${setOneColour}(${compiler.basic}, ${commas(values)})`);
  }),

  define.amendedStatement('VIEW', compileView),
  define.amendedFunction('MID$', withLastValue),
  define.amendedFunction('INPUT$', withLastValue),

  define.amendedFunction('VAL', (compiler, args, compileShared) => {
    const value = compileShared();
    const type = args.length === 1 && value.type !== NEVER && typeOfNumeral(args[0]);
    return type ? { js: compiler.convert(value, type), type } : value;
  }),

  // On the keyboard, EOF waits to see whether the next key is Ctrl+Z. Waiting is slower, so few programs get it.
  define.amendedFunction('EOF', (compiler, args, compileShared) => {
    const mayWait = compiler.statement.keyword !== 'DEF FN' && /KYBD:/i.test(compiler.basic.program.image);
    return mayWait ? waitingEof.compile(compiler, args) : compileShared();
  }),
];
