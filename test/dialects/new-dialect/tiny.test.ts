// The dialect in tiny/ is known to no file of the product.
import { expect, test } from 'vitest';
import { DIALECTS } from '#dialects/index.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { Session } from '#session/session.ts';
import { checkProgram } from '#tools/check/check.ts';
import { convertProgram } from '#tools/convert/convert.ts';
import { tiny } from './tiny/dialect.ts';

const ALL = [...DIALECTS, tiny];
const file = (text: string, name = 'SUMS.BAS') => ({ name, bytes: new TextEncoder().encode(text) });
const SUMS = file('15 SAY 255\n5 SAY 1+2*3\n');

test('it is recognised by its name or its words, and leaves the others their files', () => {
  expect(chooseDialect(file('10 PAPER 1', 'a.tiny'), ALL)).toBe(tiny);
  expect(chooseDialect(SUMS, ALL)).toBe(tiny);
  expect(chooseDialect(file('10 PAPER 1'), ALL).name).toBe('oric1');
});

test.each([
  [{}, '7\n255\n'],
  [{ base: 16 }, '7\nff\n'],
])('it runs with the options %j', (options, expected) => {
  let printed = '';
  const session = new Session({ dialect: tiny, options, onPrint: (text) => (printed += text) });
  session.load(SUMS);
  session.start();
  expect(session.run(1).kind).toBe('ended');
  expect(printed).toBe(expected);
});

test('it lists and renumbers', () => {
  const session = new Session({ dialect: tiny });
  session.load(SUMS);
  expect(session.listing()).toEqual(['5 SAY 1+2*3', '15 SAY 255']);
  const conversion = { form: 'text', renumber: { first: 10, step: 10 }, defaultName: '', onNotice() {} };
  expect(new TextDecoder().decode(convertProgram(SUMS, tiny, conversion))).toBe('10 SAY 1+2*3\n20 SAY 255\n');
});

test('it checks', async () => {
  expect(await checkProgram(file('10 SAY 1\n'), tiny)).toEqual([]);
  expect(await checkProgram(file('10 SAY 1\n20 SAY 2+\n'), tiny)).toMatchObject([{ line: 2, severity: 'error' }]);
});
