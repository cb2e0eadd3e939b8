/** Numeric functions, and numbers as text. */
import type { Compiler } from '#engine/compile/compiler.ts';
import { interrupting, pure, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { text } from '#engine/compile/parameters.ts';
import { STRING, type Code, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import { define, type PcBasic } from '../basic.ts';
import { costFor } from '../costs.ts';
import { INTEGER, SINGLE } from '../types.ts';

export function numberAsText(compiler: Compiler<PcBasic>, { js: value, type }: Code): Js<Bytes> {
  compiler.spend(costFor(type, compiler.basic.traits.costs.format));
  return pure.method(compiler.basic.numbers, 'format', value, type);
}

/** These keep their argument's type, so each dialect's arithmetic has them among its unary operators. */
function operator(name: string, help: string, example: string): Keyword<PcBasic> {
  return define.overloaded({
    name,
    help,
    example,
    apply: (compiler, x) => compiler.basic.semantics.unary(compiler, name, x),
  });
}

function conversion(name: string, kind: string, typeIn: (basic: PcBasic) => ValueType): Keyword<PcBasic> {
  return define.overloaded({
    name,
    help: `The nearest ${kind}.`,
    example: `10 PRINT ${name}(20/3)`,
    apply(compiler, x) {
      const type = typeIn(compiler.basic);
      return { js: compiler.convert(x, type), type };
    },
  });
}

function inRadix(name: string, radix: number, kind: string): Keyword<PcBasic> {
  const digitsOf = ({ traits }: PcBasic, value: unknown, type: ValueType): string =>
    traits.unsigned(value, type).toString(radix).toUpperCase();
  return define.overloaded({
    name,
    help: `A whole number in ${kind}. A negative one is shown in two's complement.`,
    example: `10 PRINT ${name}(255)`,
    apply: (compiler, x) =>
      x.type === STRING
        ? compiler.raiseAfter([x], 'typeMismatch')
        : { js: interrupting`${digitsOf}(${compiler.basic}, ${x.js}, ${x.type})`, type: STRING },
  });
}

export const numberKeywords: Keyword<PcBasic>[] = [
  operator('ABS', 'A number without its sign.', '10 PRINT ABS(-3)'),
  operator('INT', 'The greatest whole number that is not above x.', '10 PRINT INT(2.7);INT(-2.7)'),
  operator('FIX', 'A number without its fraction.', '10 PRINT FIX(2.7);FIX(-2.7)'),
  conversion('CINT', 'integer', () => INTEGER),
  conversion('CSNG', 'single-precision number', () => SINGLE),
  conversion('CDBL', 'double-precision number', ({ traits }) => traits.double),
  inRadix('HEX$', 16, 'hexadecimal'),
  inRadix('OCT$', 8, 'octal'),
  operator('SGN', '-1, 0 or 1, as x is negative, zero or positive.', '10 PRINT SGN(-3)'),
  define.overloaded({
    name: 'STR$',
    help: 'A number as PRINT would show it, without the space that follows.',
    example: '10 PRINT "SCORE"+STR$(42)',
    apply: (compiler, x) =>
      x.type === STRING ? compiler.raiseAfter([x], 'typeMismatch') : { js: numberAsText(compiler, x), type: STRING },
  }),
  define.function({
    name: 'VAL',
    syntax: 'VAL(text$)',
    help: 'The number that a string starts with, or 0.',
    example: '10 PRINT VAL("12 MONKEYS")',
    takes: [text],
    gives: ({ traits }) => traits.double,
    effect: interrupting,
    run: ({ numbers, traits }, written) => numbers.valueOfText(written, traits.double),
  }),
];

/** What RANDOMIZE does when it is given no seed. The two families word the question differently. */
export function* askForSeed({ console, numbers }: PcBasic, question: Bytes): Task<number> {
  for (;;) {
    console.write(`${question} (-32768 to 32767)? `);
    const numeral = numbers.readNumeral(yield* console.readLine());
    console.endLine();
    if (!numeral.rest) return numbers.valueOfNumeral(numeral, INTEGER) as number;
  }
}
