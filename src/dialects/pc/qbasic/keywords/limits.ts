/** Shared keywords that refuse other things in QBasic than in GW-BASIC, on loading or when they are reached. */
import { fail } from '#base/errors.ts';
import { BAD_FILE_MODE, RESUME_WITHOUT_ERROR } from '#dialects/pc/basic/errors.ts';
import { filePosition } from '#dialects/pc/basic/files/parameters.ts';
import { isTrigger } from '#dialects/pc/basic/keywords/events.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { failing, js } from '#engine/compile/js.ts';
import type { Amendment, Keywords } from '#engine/compile/keyword.ts';
import type { Parameter } from '#engine/compile/parameters.ts';
import { text } from '#engine/compile/parameters.ts';
import { integer, real } from '#dialects/pc/basic/types.ts';
import type { Expression } from '#grammar/ast.ts';
import type { Switch } from '#grammar/pc-events.ts';
import type { SpriteOrTransfer, WidthSetting } from '#grammar/pc-files.ts';
import { define, type QBasic } from '../basic.ts';
import { workOutFirst } from '../compile/order.ts';
import { reject } from '../errors.ts';

/** Puts a check before a shared statement. */
function checking<Node>(name: string, check: (compiler: Compiler<QBasic>, node: Node) => void): Amendment<QBasic> {
  return define.amendedStatement<Node>(name, (compiler, node, compileShared) => {
    check(compiler, node);
    compileShared();
  });
}

/** Makes an argument an Illegal function call unless it passes a test. It is worked out only once. */
function demand<Value>(
  compiler: Compiler<QBasic>,
  takes: Parameter<Value>,
  node: Expression | undefined,
  isLegal: (value: Value) => boolean,
): void {
  if (!node || node.kind === 'omitted') return;
  workOutFirst(compiler, [node]);
  compiler.emit(js`if (!${isLegal}(${compiler.argument(takes, node)})) ${failing('illegalQuantity')};`);
}

export function refuseLastComma(args: readonly Expression[]): void {
  const last = args.at(-1);
  if (args.length > 1 && last?.kind === 'omitted') reject('missingOperand', last);
}

/** Keys 11 to 14 are the arrows, which have no text. */
const isDefinable = (key: number): boolean => key <= 10 || (key >= 15 && key <= 25) || key === 30 || key === 31;
/** A year of two digits is in the 1900s, which DOS's calendar has only from 1980. */
const isDate = (date: string): boolean => !/ |[-/][0-7]?\d$/.test(date);

/** The position was checked before the file. */
function checkPosition(compiler: Compiler<QBasic>, node: SpriteOrTransfer<unknown>): void {
  if ('position' in node && node.position) compiler.perform(compiler.argument(filePosition, node.position));
}

function requireRecords({ files }: QBasic, number: number): void {
  if (files.get(number, BAD_FILE_MODE).mode !== 'RANDOM') fail(BAD_FILE_MODE);
}

function requireHandling({ errorTrap }: QBasic): void {
  if (!errorTrap.isHandling) fail(RESUME_WITHOUT_ERROR);
}

export const limitKeywords: Keywords<QBasic> = [
  checking('WIDTH', (compiler, { args }: WidthSetting) => {
    refuseLastComma(args);
    if (args[0]?.kind === 'fileNumber') demand(compiler, integer, args.at(1), (columns) => columns !== 0);
  }),
  checking('FIELD', (compiler, { file }: { file: Expression }) => {
    workOutFirst(compiler, [file]);
    compiler.perform(js`${requireRecords}(${compiler.basic}, ${compiler.argument(integer, file)})`);
  }),
  checking('CLEAR', (compiler) => {
    if (compiler.basic.symbols.context.procedure) compiler.perform(failing('illegalQuantity'));
  }),
  checking('GET', checkPosition),
  checking('PUT', checkPosition),
  checking('SOUND', (compiler, args: Expression[]) => {
    workOutFirst(compiler, args);
    demand(compiler, real, args.at(1), (ticks) => ticks >= 0);
  }),
  checking('STRIG', (compiler, { number }: Switch) => demand(compiler, integer, number, isTrigger)),
  checking('COM', (compiler, { number }: Switch) => demand(compiler, integer, number, (port) => port !== 0)),
  checking('KEY', (compiler, { key }: { key?: Expression }) => demand(compiler, integer, key, isDefinable)),
  checking('DATE$', (compiler, date: Expression) => demand(compiler, text, date, isDate)),
  // GW-BASIC would not let a handler trap this error.
  checking('RESUME', (compiler) => compiler.perform(js`${requireHandling}(${compiler.basic})`)),
];
