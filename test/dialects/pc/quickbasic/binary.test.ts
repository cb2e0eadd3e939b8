// QuickBASIC 4.5 saved each program in `saved` in both of its forms. The programs were written for these tests.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '#base/errors.ts';
import { dialectNamed } from '#dialects/index.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { convertProgram } from '#tools/convert/convert.ts';
import { diskWith, fileOf, open, run } from '../../../support/machine.ts';

const saved = (name: string) => readFileSync(new URL(`saved/${name}`, import.meta.url));
const load = (bytes: Uint8Array) => open('qbasic').load(fileOf(bytes));

test.each(['statements', 'twice'])('%s.bin converts to the text that QuickBASIC saved', (name) => {
  const conversion = { form: 'ascii', defaultName: name, onNotice() {} };
  const text = convertProgram(fileOf(saved(`${name}.bin`)), dialectNamed('qbasic'), conversion);
  expect(Buffer.from(text).toString('latin1')).toBe(saved(`${name}.asc`).toString('latin1'));
});

test('a binary file is taken for QBasic, and runs with its copy of what it included', () => {
  expect(chooseDialect(fileOf(saved('twice.bin'))).name).toBe('qbasic');
  expect(run('qbasic', saved('twice.bin')).output).toBe(' 2  4  6 ');
});

test('an included file that is there counts for more than the copy', () => {
  expect(run('qbasic', saved('twice.bin'), { disk: diskWith({ 'INC.BI': 'CONST Limit = 1' }) }).output).toBe(' 2 ');
});

test('padding at the end is passed over', () => {
  expect(run('qbasic', Buffer.concat([saved('twice.bin'), Buffer.alloc(50, 0x1a)])).output).toBe(' 2  4  6 ');
});

test('a file that is cut short is refused', () => {
  expect(() => load(saved('twice.bin').subarray(0, -20))).toThrow('damaged QuickBASIC 4.5 file: it is cut short');
});

test('whichever byte is wrong, the file loads or is refused', () => {
  const whole = saved('twice.bin');
  const session = open('qbasic');
  const problems = Array.from(whole, (byte, at) => {
    try {
      session.load(fileOf(Uint8Array.from(whole).fill(byte ^ (1 << (at % 8)), at, at + 1)));
    } catch (problem) {
      return problem instanceof InputError ? [] : problem;
    }
    return [];
  });
  expect(problems.flat()).toEqual([]);
});

test("PDS 7's binary files are named", () => {
  expect(() => load(Uint8Array.of(0xfc, 2, 1, 0, 13, 0))).toThrow('binary format of BASIC PDS 7');
});
