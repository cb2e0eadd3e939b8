/** The shared keywords in which the order of working out and checking can be seen. `compile/order.ts` has the rule. */
import { INTEGER } from '#dialects/pc/basic/types.ts';
import type { Amendment, Keywords } from '#engine/compile/keyword.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import type { Opening, SpriteOrTransfer } from '#grammar/pc-files.ts';
import type * as graphics from '#grammar/pc-graphics.ts';
import type { Replacement } from '#grammar/pc-language.ts';
import { define, type QBasic } from '../basic.ts';
import { functionInOrder, workOutFirst, type Arguments } from '../compile/order.ts';

/** @param argumentsOf Finds the arguments in a statement. */
function inOrder<Node>(name: string, argumentsOf: (node: Node) => Arguments, numbers?: ValueType): Amendment<QBasic> {
  return define.amendedStatement<Node>(name, (compiler, node, compileShared) => {
    workOutFirst(compiler, argumentsOf(node), numbers);
    compileShared();
  });
}

const pair = (point?: graphics.Coordinates): Arguments => [point?.x, point?.y];

const list = (args: Expression[]): Arguments => args;
const atPoint = ({ point, args }: graphics.PointAndArguments): Arguments => [...pair(point), ...args];
const inFrame = (frame?: graphics.Frame): Arguments => (frame ? [...frame.corners.flatMap(pair), ...frame.args] : []);
const inOpening = ({ mode, name, number, recordLength }: Opening): Arguments =>
  typeof mode === 'string' ? [name, number, recordLength] : [mode, number, name, recordLength];

export const orderedKeywords: Keywords<QBasic> = [
  ...['LOCATE', 'COLOR', 'SCREEN', 'PCOPY'].map((name) => inOrder(name, list, INTEGER)),
  ...['SEEK', 'NAME'].map((name) => inOrder(name, list)),
  ...['PSET', 'PRESET', 'CIRCLE', 'PAINT'].map((name) => inOrder(name, atPoint)),
  ...['VIEW', 'WINDOW'].map((name) => inOrder(name, inFrame)),
  inOrder('DRAW', (commands: Expression) => [commands]),
  inOrder('LINE', ({ from, to, colour, style }: graphics.LineDrawing) => [...pair(from), ...pair(to), colour, style]),
  inOrder('GET', (node: SpriteOrTransfer<graphics.SpriteTaking>) =>
    'sprite' in node ? [...pair(node.sprite.from), ...pair(node.sprite.to)] : [node.file, node.position],
  ),
  inOrder('PUT', (node: SpriteOrTransfer<graphics.SpritePlacing>) =>
    'sprite' in node ? pair(node.sprite.point) : [node.file, node.position],
  ),
  inOrder('OPEN', inOpening, INTEGER),
  inOrder('MID$', ({ start, count, value }: Replacement) => [start, count, value], INTEGER),
  ...['MID$', 'LEFT$', 'RIGHT$', 'STRING$', 'INSTR', 'SCREEN'].map(functionInOrder),
];
