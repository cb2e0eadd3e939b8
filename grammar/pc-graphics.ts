/** The drawing statements of GW-BASIC and QBasic. */
import type { Expression, Target } from './ast.ts';
import { argumentList, expression, target } from './expressions.ts';
import { either, optional, part, softWord, word, type Rule, type Syntax } from './syntax.ts';
import type { Tree } from './tree.ts';

/** `(x, y)`, or `STEP(x, y)` to count from the last point. */
export interface Coordinates {
  readonly isStep: boolean;
  readonly x: Expression;
  readonly y: Expression;
}

function coordinatesRule(name: string, prefix: Syntax): Rule<Coordinates> {
  return {
    name,
    syntax: () => [prefix, '(', part(expression, 'x'), ',', part(expression, 'y'), ')'],
    lower(tree) {
      const y = tree.one(expression, 'y');
      return {
        isStep: tree.has('STEP'),
        x: tree.one(expression, 'x'),
        y: tree.isCut ? { ...tree.fault, before: y } : y,
      };
    },
  };
}

const coordinates = coordinatesRule('coordinates', optional('STEP'));
const corner = coordinatesRule('corner', []);

export interface PointAndArguments {
  readonly point: Coordinates;
  readonly args: readonly Expression[];
}

/** What follows PSET, PRESET, CIRCLE and PAINT. */
export const pointAndArguments: Rule<PointAndArguments> = {
  name: 'pointAndArguments',
  syntax: () => [part(coordinates, 'point'), optional(',', part(argumentList, 'args'))],
  lower: (tree) => ({ point: tree.one(coordinates, 'point'), args: tree.maybe(argumentList, 'args') ?? [] }),
};

export type LineShape = 'line' | 'box' | 'filledBox';

export interface LineDrawing {
  readonly from: Coordinates | undefined;
  readonly to: Coordinates;
  readonly colour: Expression | undefined;
  readonly shape: LineShape;
  readonly style: Expression | undefined;
}

/** The colour may be left out only if another comma follows. */
function missingColour(tree: Tree): Expression | undefined {
  const { reachedEnd, stoppedAt } = tree.parse;
  return tree.parts('comma').length === 1
    ? { kind: 'omitted', endsStatement: reachedEnd, offset: stoppedAt }
    : undefined;
}

export const lineDrawing: Rule<LineDrawing> = {
  name: 'lineDrawing',
  syntax() {
    const box = either([softWord('B'), optional(softWord('F', 'filled'))], softWord('BF', 'filled'));
    const comma = word(',', 'comma');
    const style = [',', part(expression, 'style')];
    return [
      [optional(part(coordinates, 'from')), '-', part(coordinates, 'to')],
      optional(comma, optional(part(expression, 'colour')), optional(comma, either([box, optional(style)], style))),
    ];
  },
  lower: (tree) => ({
    from: tree.maybe(coordinates, 'from'),
    to: tree.one(coordinates, 'to'),
    colour: tree.maybe(expression, 'colour') ?? missingColour(tree),
    shape: tree.has('filled') ? 'filledBox' : tree.has('B') ? 'box' : 'line',
    style: tree.maybe(expression, 'style'),
  }),
};

export interface Frame {
  readonly hasScreen: boolean;
  readonly corners: readonly Coordinates[];
  readonly args: readonly Expression[];
}

function frameRule(name: string, rest: Syntax): Rule<Frame | undefined> {
  return {
    name,
    syntax: () => optional(optional('SCREEN'), part(corner, 'from'), '-', part(corner, 'to'), rest),
    lower(tree) {
      if (!tree.has('SCREEN') && !tree.has('from')) return undefined;
      const corners = [tree.one(corner, 'from'), tree.one(corner, 'to')];
      return { hasScreen: tree.has('SCREEN'), corners, args: tree.maybe(argumentList, 'args') ?? [] };
    },
  };
}

/** What follows WINDOW, and what follows VIEW. */
export const frame = frameRule('frame', []);
export const frameAndArguments = frameRule('frameAndArguments', optional(',', part(argumentList, 'args')));

export interface SpriteTaking {
  readonly from: Coordinates;
  readonly to: Coordinates;
  readonly array: Target;
}

/** What follows the GET of graphics. */
export const spriteTaking: Rule<SpriteTaking> = {
  name: 'spriteTaking',
  syntax: () => [part(coordinates, 'from'), '-', part(coordinates, 'to'), ',', part(target, 'array')],
  lower: (tree) => ({
    from: tree.one(coordinates, 'from'),
    to: tree.one(coordinates, 'to'),
    array: tree.one(target, 'array'),
  }),
};

const ACTIONS = ['PSET', 'PRESET', 'AND', 'OR', 'XOR'] as const;

export type SpriteAction = (typeof ACTIONS)[number];

export interface SpritePlacing {
  readonly point: Coordinates;
  readonly array: Target;
  readonly action: SpriteAction | undefined;
}

/** What follows the PUT of graphics. */
export const spritePlacing: Rule<SpritePlacing> = {
  name: 'spritePlacing',
  syntax: () => [part(coordinates, 'point'), ',', part(target, 'array'), optional(',', either(...ACTIONS))],
  lower: (tree) => ({
    point: tree.one(coordinates, 'point'),
    array: tree.one(target, 'array'),
    action: ACTIONS.find((action) => tree.has(action)),
  }),
};
