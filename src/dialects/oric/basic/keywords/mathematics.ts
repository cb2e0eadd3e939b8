/** Constants, roots, logarithms and angles. */
import { pure } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import * as real from '#numbers/oric-functions.ts';
import { define, type OricBasic } from '../basic.ts';
import { number, REAL, RUNNING } from '../types.ts';

function constant(name: string, value: number, cost: number, help: string): Keyword<OricBasic> {
  const example = `10 PRINT ${name}`;
  return define.function({ name, help, example, cost, gives: REAL, compute: () => value });
}

function ofNumber(
  name: string,
  compute: (x: number, losesNudge: boolean) => number,
  cost: number,
  help: string,
): Keyword<OricBasic> {
  return define.function({
    name,
    syntax: `${name}(x)`,
    help,
    example: `10 PRINT ${name}(2)`,
    cost,
    takes: [number],
    gives: RUNNING,
    effect: pure,
    run: ({ version }, x) => compute(x, version.losesNudge),
  });
}

export const mathematicsKeywords: Keyword<OricBasic>[] = [
  constant('PI', real.PI, 300, 'The distance round a circle, over the distance across it.'),
  constant('TRUE', -1, 650, '-1, which is what a comparison that holds gives.'),
  constant('FALSE', 0, 400, '0, which is what a comparison that fails gives.'),
  ofNumber('SQR', real.squareRoot, 60_000, 'The square root of x.'),
  ofNumber('LN', real.naturalLog, 26_000, 'The natural logarithm of x.'),
  ofNumber('LOG', real.commonLog, 29_000, 'The logarithm of x to base 10.'),
  ofNumber('EXP', real.exponential, 30_000, 'e to the power x.'),
  ofNumber('SIN', real.sine, 31_000, 'The sine of x radians.'),
  ofNumber('COS', real.cosine, 31_000, 'The cosine of x radians.'),
  ofNumber('TAN', real.tangent, 60_000, 'The tangent of x radians.'),
  ofNumber('ATN', real.arctangent, 50_000, 'The angle, in radians, whose tangent is x.'),
];
