/** The shared keywords in which the order of working out and checking can be seen. `compile/order.ts` has the rule. */
import { amend } from '#dialects/pc/basic/amend.ts';
import { INTEGER } from '#dialects/pc/basic/types.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import type { Opening, SpriteOrTransfer } from '#grammar/pc-files.ts';
import type * as graphics from '#grammar/pc-graphics.ts';
import type { Replacement } from '#grammar/pc-language.ts';
import type { QBasic } from '../basic.ts';
import { functionInOrder, workOutFirst, type Arguments } from '../compile/order.ts';

interface Order {
  /** Finds the arguments in a statement. */
  argumentsOf(node: unknown): Arguments;
  readonly numberType?: ValueType;
}

const pair = (point?: graphics.Coordinates): Arguments => [point?.x, point?.y];

const LIST: Order = { argumentsOf: (args: Expression[]) => args };
const INTEGER_LIST: Order = { ...LIST, numberType: INTEGER };
const AT_POINT: Order = { argumentsOf: ({ point, args }: graphics.PointAndArguments) => [...pair(point), ...args] };
const FRAME: Order = {
  argumentsOf: (frame?: graphics.Frame) => [...(frame?.corners.flatMap(pair) ?? []), ...(frame?.args ?? [])],
};

const STATEMENTS: Readonly<Partial<Record<string, Order>>> = {
  LOCATE: INTEGER_LIST,
  COLOR: INTEGER_LIST,
  SCREEN: INTEGER_LIST,
  PCOPY: INTEGER_LIST,
  SEEK: LIST,
  NAME: LIST,
  PSET: AT_POINT,
  PRESET: AT_POINT,
  CIRCLE: AT_POINT,
  PAINT: AT_POINT,
  VIEW: FRAME,
  WINDOW: FRAME,
  DRAW: { argumentsOf: (commands: Expression) => [commands] },
  LINE: {
    argumentsOf: ({ from, to, colour, style }: graphics.LineDrawing) => [...pair(from), ...pair(to), colour, style],
  },
  GET: {
    argumentsOf: (node: SpriteOrTransfer<graphics.SpriteTaking>) =>
      'sprite' in node ? [...pair(node.sprite.from), ...pair(node.sprite.to)] : [node.file, node.position],
  },
  PUT: {
    argumentsOf: (node: SpriteOrTransfer<graphics.SpritePlacing>) =>
      'sprite' in node ? pair(node.sprite.point) : [node.file, node.position],
  },
  OPEN: {
    argumentsOf: ({ mode, name, number, recordLength }: Opening) =>
      typeof mode === 'string' ? [name, number, recordLength] : [mode, number, name, recordLength],
    numberType: INTEGER,
  },
  MID$: { argumentsOf: ({ start, count, value }: Replacement) => [start, count, value], numberType: INTEGER },
};

const FUNCTIONS: readonly string[] = ['MID$', 'LEFT$', 'RIGHT$', 'STRING$', 'INSTR', 'SCREEN'];

export function inOrder(keyword: Keyword<QBasic>): Keyword<QBasic> {
  if (keyword.kind === 'function') return FUNCTIONS.includes(keyword.name) ? amend(keyword, functionInOrder) : keyword;
  const order = STATEMENTS[keyword.name];
  if (!order) return keyword;
  return amend(keyword, (compiler, node, compileShared) => {
    workOutFirst(compiler, order.argumentsOf(node), order.numberType);
    compileShared();
  });
}
