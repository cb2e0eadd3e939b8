// The values that fill the blanks of a form. Most are ordinary, and some are at or past a limit.

const EDGES = [-32769, -32768, -1, 0, 0.5, 1.5, 2.5, 255, 256, 32767, 32768, 65535, 65536];
const OPERATORS = '+ - * / + - * / \\ MOD AND OR XOR EQV IMP = <> < >='.split(' ');
const FUNCTIONS = 'ABS INT FIX SGN CINT CLNG CSNG CDBL'.split(' ');
const TEXTS = ['', 'a', 'Hello', '  two words ', 'a,b', '12', ' -3.5e2x', '&H1F', '1 2', '2 eggs', 'aXbX'];

export function valuesFrom({ between, pick, chance, oneOf, several }) {
  const signed = (digits) => (chance(0.3) ? `-${digits}` : `${digits}`);
  const hashes = (least, most) => '#'.repeat(between(least, most));

  const small = () => between(-3, 12);
  const long = () => signed(between(32768, 9_999_999));
  const single = () => signed(`${between(0, 999)}.${between(0, 999)}${pick(['', '', '', 'E-4', 'E+6'])}`);
  const double = () => signed(`${between(0, 99999)}.${between(0, 9_999_999)}${pick(['#', '#', 'D-9', 'D+12'])}`);
  const plain = () => oneOf(small, small, long, single, double, () => pick(['i%', 'n&', 's!', 'd#']));
  const text = () => `"${pick(TEXTS)}"`;

  const sum = (depth = 2) =>
    depth === 0
      ? plain()
      : oneOf(
          plain,
          () => `(${sum(depth - 1)} ${pick(OPERATORS)} ${sum(depth - 1)})`,
          () => `(${sum(depth - 1)} ${pick([...'+-*/'])} ${sum(depth - 1)})`,
          () => `${pick(FUNCTIONS)}(${sum(depth - 1)})`,
        );

  const field = () =>
    pick(['', '', '', '+']) +
    pick(['', '', '', '$$', '**', '**$']) +
    pick([hashes(1, 5), hashes(1, 5), '#,###', '']) +
    pick(['#', '#.', `.${hashes(1, 4)}`, `.${hashes(1, 2)}`]) +
    pick(['', '', '', '^^^^', '^^^^^']) +
    pick(['', '', '', '-', '+']);

  const move = () =>
    oneOf(
      () => `${pick(['', '', 'B', 'N'])}${pick([...'UDLREFGH'])}${pick(['', between(0, 9)])}`,
      () => `M${pick(['+', '-', ''])}${between(0, 20)},${between(0, 20)}`,
      () => pick([`S${between(1, 12)}`, `A${between(0, 3)}`, `TA${15 * between(-24, 24)}`, `C${between(1, 3)}`]),
    );

  return {
    small,
    long,
    single,
    double,
    plain,
    text,
    sum,
    field,
    count: () => (chance(0.85) ? between(0, 8) : pick(EDGES.filter((edge) => edge !== 32767))),
    byte: () => (chance(0.8) ? between(0, 255) : pick(EDGES)),
    colour: () => (chance(0.9) ? between(1, 15) : pick([-1, 0, 16, 255, 256])),
    point: () => `(${between(-8, 48)}${pick(['', '', '', '.5'])}, ${between(-6, 36)})`,
    inside: () => `(${between(0, 25)}, ${between(0, 20)})`,
    angle: () => between(-62, 62) / 10,
    row: () => (chance(0.9) ? between(1, 25) : pick([0, 26])),
    column: () => (chance(0.7) ? between(1, 80) : pick([0, 79, 80, 81])),
    moves: () => several(3, 8, move).join(' '),
  };
}
