import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBytes, toBytes } from '#numbers/mbf-bytes.ts';
import * as double from '#numbers/mbf-double.ts';
import { exactSineAfter, sineAfter } from '#numbers/mbf-functions.ts';
import * as single from '#numbers/mbf-single.ts';
import { sumNearTie, sumOf } from '#numbers/mbf-sum.ts';
import { format, SILENT } from '#numbers/mbf-text.ts';
import { WideArithmetic } from '#numbers/wide.ts';

const singleOf = (hex: string) => fromBytes(Buffer.from(hex, 'hex')) as number;

// Recorded from PC-BASIC with MKS$. IEEE arithmetic gets each of them wrong.
test.each([
  ['add', 'd5091f65', '4046846b', '18ca816b'],
  ['add', '85a04292', '9b30d980', '4ea04292'],
  ['add', '14b1158b', '9db59d81', 'a689158b'],
  ['add', '8bbba771', '4c0f717c', '54fa707c'],
  ['multiply', '00007a6b', 'e6557b6b', 'e2717556'],
  ['multiply', 'd5091f65', '4046846b', '6c59a44f'],
  ['multiply', 'c76ce789', '386d2887', '1e429890'],
  ['multiply', '0000db9f', 'd366d99e', 'f6fa39bd'],
] as const)('%s rounds %s and %s to %s', (operation, a, b, result) => {
  expect(single[operation](singleOf(a), singleOf(b), SILENT)).toBe(singleOf(result));
});

// The first numbers of RND, which are whole numbers over 2^24, as GW-BASIC is known to print them.
test("singles print with the original's last digit, which is not always the nearest", () => {
  let seed = 5228370;
  const printed = Array.from({ length: 10 }, () => format((seed = (seed * 214013 + 2531011) % 2 ** 24) / 2 ** 24));
  expect(printed.join('')).toBe(
    ' .1213501 .651861 .8688611 .7297625 .798853 7.369805E-02 .4903128 .4545189 .1072496 .9505102',
  );
});

test('any bytes come back from being a number', () => {
  const bytes = (length: number) =>
    fc.array(fc.integer({ min: 1, max: 255 }), { minLength: length, maxLength: length });
  fc.assert(
    fc.property(fc.oneof(bytes(4), bytes(8)), (each) => void expect(toBytes(fromBytes(each))).toEqual(each)),
    { seed: 1 },
  );
});

function roundTo56Bits(exact: bigint) {
  const unit = 1n << BigInt(Math.max(0, exact.toString(2).length - 56));
  const [kept, twiceRest] = [exact / unit, (exact % unit) * 2n];
  return (twiceRest > unit || (twiceRest === unit && kept % 2n === 1n) ? kept + 1n : kept) * unit;
}

test('sums and products of doubles are the exact ones, rounded to 56 bits', () => {
  const mantissa = fc.bigInt(1n, 2n ** 56n - 1n);
  fc.assert(
    fc.property(mantissa, mantissa, (a, b) => {
      const [left, right] = [double.fromBigInt(a), double.fromBigInt(b)];
      expect(double.toBigInt(double.add(left, right, SILENT))).toBe(roundTo56Bits(a + b));
      expect(double.toBigInt(double.multiply(left, right, SILENT))).toBe(roundTo56Bits(a * b));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the quick sum of doubles has the bits of the one that follows each shift', () => {
  const wide = new WideArithmetic(56);
  // Runs of equal bits make ties, and the false ties beside them.
  const sparse = fc.tuple(fc.bigInt(0n, 255n), fc.bigInt(0n, 47n), fc.bigInt(-3n, 3n));
  const mantissa = fc.oneof(
    fc.bigInt(2n ** 55n, 2n ** 56n - 1n),
    sparse.map(([bits, shift, nudge]) => 2n ** 55n + (bits << shift) + nudge),
  );
  const scale = fc.tuple(fc.integer({ min: 2, max: 70 }), fc.constantFrom(1, -1)).map(([n, sign]) => sign / 2 ** n);
  fc.assert(
    fc.property(mantissa, mantissa, scale, (a, b, factor) => {
      const [larger, smaller] = [double.fromBigInt(a), double.fromBigInt(b)];
      const [quick, slow] = [sumOf, sumNearTie].map((sum) => [
        sum(wide, larger.head, larger.tail, smaller.head * factor, smaller.tail * factor),
        wide.tail,
      ]);
      return quick[0] === slow[0] && quick[1] === slow[1];
    }),
    { seed: 1, numRuns: 20_000 },
  );
});

test('the quick sine has the bits of the one that is reduced with 56', () => {
  const nearQuadrant = fc.integer({ min: 1, max: 2 ** 22 }).map((count) => (count * Math.PI) / 2);
  const anywhere = fc.tuple(fc.integer({ min: 0, max: 2 ** 24 }), fc.integer({ min: -40, max: 45 }));
  const angle = fc
    .oneof(
      nearQuadrant,
      anywhere.map(([bits, power]) => bits * 2 ** power),
    )
    .map(Math.fround);
  fc.assert(
    fc.property(angle, fc.constantFrom(0, 1), (x, turned) =>
      Object.is(sineAfter(x, turned), exactSineAfter(x, turned)),
    ),
    { seed: 1, numRuns: 20_000 },
  );
});
