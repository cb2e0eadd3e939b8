// Numerals, strings and expressions for GW-BASIC's programs. Most are ordinary, and some lie at or past a limit.

const LIMITS = '0 1 -1 .4 .5 -.5 1.5 2.5 127 128 255 255.5 256 32767 32767.5 32768 -32768 -32769 65535 65536 1E10';
const TEXTS = ['', 'A', 'abc', 'Hello, world', ' 12 ', '-1.5E2', '&H1F', '1D3', 'A B', '12345678', '1e', '.'];
const OPERATORS = '+ - * / + - * / ^ \\ MOD AND OR XOR EQV IMP = <> < > <= >='.split(' ');
const OF_NUMBERS = 'ABS INT FIX SGN CINT CSNG CDBL SQR SIN COS TAN ATN LOG EXP - NOT'.split(' ');

export function valuesFor({ between, pick, chance, oneOf, several }) {
  const digits = (low, high) => several(low, high, () => between(0, 9)).join('');
  const sign = () => pick(['', '', '-']);
  const limit = () => pick(LIMITS.split(' '));
  const single = () => `${sign()}${digits(0, 3)}.${digits(1, 4)}${chance(0.2) ? `E${between(-30, 30)}` : ''}`;
  const double = () => `${sign()}${digits(0, 8)}.${digits(1, 10)}${chance(0.2) ? `D${between(-30, 30)}` : '#'}`;
  const numeral = () => oneOf(() => `${between(-9, 99)}`, limit, single, double);
  const literal = () => `"${pick(TEXTS)}"`;

  function number(depth = 2) {
    if (depth === 0) return chance(0.3) ? pick(['A', 'I%', 'D#', 'Z']) : numeral();
    const inner = () => number(depth - 1);
    return oneOf(
      inner,
      () => `${inner()} ${pick(OPERATORS)} ${inner()}`,
      () => `(${inner()}) ${pick([...'+-*/'])} (${inner()})`,
      () => `${pick(OF_NUMBERS)}(${inner()})`,
      () => `${pick(['LEN', 'ASC', 'VAL'])}(${text(depth - 1)})`,
    );
  }

  function text(depth = 1) {
    if (depth === 0) return chance(0.3) ? pick(['A$', 'B$']) : literal();
    const inner = () => text(depth - 1);
    return oneOf(
      inner,
      () => `${inner()}+${inner()}`,
      () => `${pick(['LEFT$', 'RIGHT$', 'MID$'])}(${inner()},${between(0, 6)})`,
      () => `${pick(['STR$', 'HEX$', 'OCT$'])}(${number(depth - 1)})`,
    );
  }

  return { digits, limit, single, double, numeral, literal, number, text };
}
