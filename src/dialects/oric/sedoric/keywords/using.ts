/** USING, which lays a number out by a format. Its `!` and `^`, for scientific notation, are left out. */
import { fail } from '#base/errors.ts';
import { define, type OricBasic } from '#dialects/oric/basic/basic.ts';
import { LONGEST_STRING, number } from '#dialects/oric/basic/types.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { compileList, text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { argumentList } from '#grammar/expressions.ts';
import { formatMagnitude } from '#numbers/oric-text.ts';
import { ERRORS } from '../errors.ts';

/** As many as the Oric prints. */
const DIGITS = 9;

/** The digits before and after the point. */
function digitsOf(magnitude: number): [whole: string, fraction: string] {
  const [mantissa, exponent] = magnitude.toExponential(DIGITS - 1).split('e');
  const point = Number(exponent) + 1;
  const digits = '0'.repeat(Math.max(0, 1 - point)) + mantissa.replace('.', '').padEnd(point, '0');
  return [digits.slice(0, Math.max(1, point)), digits.slice(Math.max(1, point))];
}

/** Each sign of the format acts in its turn, and any other character is copied. */
function formatted({ environment }: OricBasic, value: number, format: Bytes): Bytes {
  let [whole, fraction] = digitsOf(Number(formatMagnitude(value)));
  let padding = ' ';
  const result = format.replace(
    /&(.?)|([%#@!])(\d?)|[-+^]/gs,
    (sign, filler?: string, code?: string, digit?: string) => {
      if (sign === '+' || sign === '-') return value < 0 ? '-' : sign === '+' ? '+' : ' ';
      if (sign === '^' || code === '!') environment.unsupported("the scientific notation of Sedoric's USING");
      if (sign === '^' || code === '!' || digit === '') fail(ERRORS.illegalQuantity);
      const count = Number(digit);
      if (code === '%') return whole.length > count ? fail(ERRORS.illegalQuantity) : whole.padStart(count, padding);
      if (code === '#') return fraction.padEnd(count, '0').slice(0, count);
      if (code === '@')
        [whole, fraction] = digitsOf(Math.round(Number(`${whole}.${fraction}e${count}`)) / Number(`1e${count}`));
      padding = filler || padding;
      return '';
    },
  );
  return result.length > LONGEST_STRING ? fail('stringTooLong') : result;
}

function print(basic: OricBasic, result: Bytes, isOnPrinter: boolean): void {
  basic.console.usePrinter(isOnPrinter);
  basic.console.print(result);
  basic.console.usePrinter(false);
}

function usingKeyword(name: string, help: string, isOnPrinter: boolean): Keyword<OricBasic> {
  return define.irregularStatement({
    name,
    syntax: `${name} x, "format" [, variable$]`,
    help,
    example: `10 ${name} 12.345,"@2+&0%3.#2"`,
    rule: argumentList,
    compile(compiler, args) {
      const { basic } = compiler;
      const [value, format] = compileList(compiler, [number, text], args.slice(0, 2));
      const result = compiler.keep(js`${formatted}(${basic}, ${value}, ${format})`);
      const variable = args.at(2);
      if (!variable) compiler.perform(js`${print}(${basic}, ${result}, ${isOnPrinter})`);
      else if (variable.kind !== 'reference' || args.length > 3) compiler.emitError('syntax', variable);
      else compiler.assign(compiler.target(variable), { js: result, type: STRING });
    },
  });
}

export const usingKeywords: Keyword<OricBasic>[] = [
  usingKeyword(
    'USING',
    'Prints x, or puts it in a string: %n is n digits before the point, #n after, @n rounds, &c pads with c, + or - is the sign.',
    false,
  ),
  usingKeyword('LUSING', 'As USING, on the printer.', true),
];
