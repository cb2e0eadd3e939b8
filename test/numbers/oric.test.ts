// The quick ways must give what the ROM's shifts and adds give. Those are modelled here in whole numbers.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, divide, exponentOf, multiply, round, subtract } from '#numbers/oric-real.ts';
import { Series } from '#numbers/oric-series.ts';
import { storedProduct, storedSum } from '#numbers/oric-stored.ts';

const SETTINGS = { seed: 6502, numRuns: 5000 };

/** Zeros bring out the ROM's bug, and the others bring out ties and carries. */
const byte = fc.oneof(fc.constantFrom(0, 0, 1, 128, 255), fc.nat(255));

function reals(
  length: number,
  exponents = fc.oneof(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -40, max: 40 })),
) {
  return fc
    .tuple(fc.constantFrom(1, -1), fc.array(byte, { minLength: length, maxLength: length }), exponents)
    .map(([sign, [first, ...rest], exponent]) => {
      return sign * rest.reduce((sum, each) => 256 * sum + each, first | 128) * 2 ** (exponent - 8 * length);
    });
}

const stored = reals(4);
const running = fc.oneof(stored, reals(5));

const mantissa = (x: number, bits: number) => BigInt(Math.abs(x) * 2 ** (bits - exponentOf(x)));

function romSum(left: number, right: number) {
  const exponent = Math.max(exponentOf(left), exponentOf(right));
  const shifted = (x: number) => BigInt(Math.sign(x)) * (mantissa(x, 40) >> BigInt(exponent - exponentOf(x)));
  const sum = shifted(left) + shifted(right);
  return Number(Math.abs(Number(sum)) < 2 ** 40 ? sum : (sum / 2n) * 2n) * 2 ** (exponent - 40);
}

function romProduct(left: number, right: number) {
  const bytes = [0n, 8n, 16n, 24n, 32n].map((shift) => (mantissa(right, 40) >> shift) & 255n);
  const product = bytes.reduce((sum, each, index) => {
    const next = (sum >> 8n) + mantissa(left, 32) * each;
    return each === 0n && bytes[index - 1] === 0n ? ((next >> 9n) << 8n) + (next & 255n) : next;
  }, 0n);
  return Math.sign(left * right) * Number(product) * 2 ** (exponentOf(left) + exponentOf(right) - 40);
}

function romQuotient(left: number, right: number) {
  const quotient = (mantissa(left, 32) << 33n) / mantissa(right, 32);
  return Math.sign(left * right) * Number(quotient) * 2 ** (exponentOf(left) - exponentOf(right) - 33);
}

type Operation = (left: number, right: number) => number;

test.each<[string, Operation, Operation, fc.Arbitrary<number>]>([
  ['a sum', add, romSum, running],
  ['a product', multiply, romProduct, running],
  ['a quotient', divide, (left, right) => romQuotient(left, round(right)), running],
  ['a stored sum', storedSum, (left, right) => round(romSum(left, right)), stored],
  [
    'a stored difference',
    (left, right) => storedSum(left, 0 - right),
    (left, right) => round(subtract(left, right)),
    stored,
  ],
  ['a stored product', storedProduct, (left, right) => round(romProduct(left, right)), running],
])('%s has the bits that the ROM gave it', (_, operation, model, rights) => {
  const agrees = (left: number, right: number) => Object.is(operation(left, right), model(left, right));
  expect(fc.check(fc.property(stored, rights, agrees), SETTINGS).counterexample).toBeNull();
});

test('a series is summed as if by one product and one sum at a time', () => {
  const small = reals(4, fc.integer({ min: -6, max: 2 }));
  const agrees = ([first, second, ...rest]: number[], x: number) =>
    new Series([first, second, ...rest]).at(x) ===
    rest.reduce((sum, each) => add(each, multiply(x, sum)), add(second, multiply(first, x)));
  expect(fc.check(fc.property(fc.array(small, { minLength: 3 }), small, agrees), SETTINGS).counterexample).toBeNull();
});
