/** Constants, numeric functions, and numbers as text. */
import { hex } from '#base/words.ts';
import { RANDOM_SEED } from '#dialects/oric/hardware/addresses.ts';
import { pure } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import * as real from '#numbers/oric-functions.ts';
import { random } from '#numbers/oric-random.ts';
import { floor } from '#numbers/oric-real.ts';
import { define, type OricBasic } from '../basic.ts';
import { INTEGER, number, REAL, RUNNING, word } from '../types.ts';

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

export const numberKeywords: Keyword<OricBasic>[] = [
  define.function({
    name: 'INT',
    syntax: 'INT(x)',
    help: 'The greatest whole number that is not above x.',
    example: '10 PRINT INT(2.7);INT(-2.7)',
    cost: 1500,
    takes: [number],
    gives: RUNNING,
    compute: (x) => floor(x),
  }),
  define.function({
    name: 'ABS',
    syntax: 'ABS(x)',
    help: 'A number without its sign.',
    example: '10 PRINT ABS(-3)',
    cost: 600,
    takes: [number],
    gives: RUNNING,
    compute: (x) => Math.abs(x),
  }),
  define.function({
    name: 'SGN',
    syntax: 'SGN(x)',
    help: '-1, 0 or 1, as x is negative, zero or positive.',
    example: '10 PRINT SGN(-3)',
    cost: 1000,
    takes: [number],
    gives: INTEGER,
    compute: (x) => Math.sign(x),
  }),
  define.function({
    name: 'RND',
    syntax: 'RND(x)',
    help: 'A random number from 0 up to 1. RND(0) repeats the last, and a negative x starts a new sequence.',
    example: '10 PRINT INT(RND(1)*6)+1',
    cost: 4500,
    takes: [number],
    gives: REAL,
    effect: pure,
    run: ({ machine }, x) => random(machine.memory, RANDOM_SEED, x),
  }),
  define.function({
    name: 'STR$',
    syntax: 'STR$(x)',
    help: 'A number as PRINT would show it.',
    example: '10 PRINT "SCORE"+STR$(42)',
    cost: 700,
    takes: [number],
    gives: STRING,
    run: ({ console }, x) => console.format(x),
  }),
  define.function({
    name: 'HEX$',
    syntax: 'HEX$(x)',
    help: 'A number from 0 to 65535 in hexadecimal, after a #.',
    example: '10 PRINT HEX$(48000)',
    cost: 1300,
    takes: [word],
    gives: STRING,
    run: ({ version }, x) => (x === 0 ? version.hexZero : `#${hex(x)}`),
  }),
  define.function({
    name: 'VAL',
    syntax: 'VAL(text$)',
    help: 'The number that a string starts with, or 0.',
    example: '10 PRINT VAL("12 MONKEYS")',
    cost: 600,
    takes: [text],
    gives: RUNNING,
    run: (basic, string) => basic.items.readNumber(string).value,
  }),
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
