// The quick ways between text and numbers must agree with the general ones, which the conformance cases check.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as ieee from '#numbers/ieee.ts';
import { readMbfNumeral } from '#numbers/mbf-numeral.ts';
import * as mbf from '#numbers/mbf-text.ts';
import { readNumeral, readPlainNumeral } from '#numbers/numeral.ts';

const texts = fc.string({ unit: fc.constantFrom(...'00123456789..  -+X,'), maxLength: 14 });

test('a plain numeral has the value that the general reader gives it', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const plain = readPlainNumeral(text)!;
      expect(ieee.valueOfPlain(plain)).toBe(ieee.valueOf(readNumeral(text)));
      expect(mbf.valueOfPlain(plain)).toEqual(mbf.valueOf({ ...readMbfNumeral(text), isDouble: true }, mbf.SILENT));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['1E3', '1 d3', '&H10', '2%', '2.5!', '1\t2', '1234567890123456'])('%j is not plain', (text) => {
  expect(readPlainNumeral(text)).toBeUndefined();
});

test('an IEEE single prints its seven nearest digits', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 24 }), fc.integer({ min: 0, max: 50 }), (mantissa, places) => {
      const value = mantissa / 2 ** places;
      expect(Number(ieee.format(value, false))).toBe(Number(value.toPrecision(7)));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
