import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readArchive } from '#tools/archives/zip.ts';
import { folderWith, typein } from '../support/command.ts';

const zipOf = (files: Record<string, string | Uint8Array>, level: 0 | 6 = 6) => {
  const entries = Object.entries(files).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
};
const read = (bytes: Uint8Array) => readArchive({ name: 'A.ZIP', bytes }).files;
const directoryOf = (zip: Buffer) => zip.lastIndexOf('PK\x01\x02');

const COUNTER = zipOf({
  'count/COUNT.BAS': `'$INCLUDE: 'STEP.BI'\nOPEN "N" FOR INPUT AS 1: INPUT #1, n: CLOSE\nPRINT n\nOPEN "N" FOR OUTPUT AS 1: PRINT #1, n + k`,
  'count/STEP.BI': 'CONST k = 10',
  'count/N': '1',
  'count/README.TXT': 'To see the count, type:\n10 PRINT N',
  '__MACOSX/count/._COUNT.BAS': '\0\x05',
});

describe('the command', () => {
  test('runs the only program, and keeps what it writes beside the zip', () => {
    const cwd = folderWith({ 'count.zip': COUNTER });
    expect(typein(['count.zip', '--read-only'], { cwd }).stdout).toBe(' 1 \n');
    expect(readdirSync(cwd)).toEqual(['count.zip']);
    expect([1, 2].map(() => typein(['count.zip'], { cwd }).stdout)).toEqual([' 1 \n', ' 11 \n']);
    expect(readFileSync(join(cwd, 'count.zip'))).toEqual(COUNTER);
  });

  test('lists the names, and asks which of several programs is meant', () => {
    const cwd = folderWith({ 'two.zip': zipOf({ 'A.BAS': '10 PRINT "A"', 'B.BAS': 'PRINT "B"' }) });
    expect(typein(['list', 'two.zip'], { cwd }).stdout).toBe('A.BAS\nB.BAS\n');
    expect(typein(['two.zip'], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining('A.BAS, B.BAS') });
    expect(typein(['two.zip', '--member', 'b.bas'], { cwd }).stdout).toBe('B\n');
  });
});

test('no name leads out of the zip', () => {
  const names = read(zipOf({ '../../A': '', '/etc/B': '', 'C:\\DOS\\..\\C': '' })).map(({ name }) => name);
  expect(names).toEqual(['A', 'etc/B', 'DOS/C']);
});

test('a file with a wrong byte is damaged, and the others are still of use', () => {
  const zip = zipOf({ A: 'first', B: 'second' }, 0);
  zip.write('F', zip.indexOf('first'));
  expect(read(zip).map(({ damage }) => damage)).toEqual(['it is damaged', undefined]);
});

test.each([
  ['a password', 8, 1, 'password'],
  ['imploding', 10, 6, 'packed in a way'],
])('%s is named', (_, field, value, words) => {
  const zip = zipOf({ A: 'first' }, 0).fill('?', 31, 36);
  zip[field - 2] = zip[directoryOf(zip) + field] = value;
  expect(read(zip)[0].damage).toContain(words);
});

test('a zip that is cut short is refused', () => {
  expect(() => read(COUNTER.subarray(0, 200))).toThrow('A.ZIP is a damaged zip');
});

test('a zip that would unpack to too much is refused', () => {
  const zip = zipOf({ A: 'small' }, 0);
  zip.writeUInt32LE(2 ** 30, directoryOf(zip) + 24);
  expect(() => read(zip)).toThrow('unpacked, it is over 128 MB');
});
