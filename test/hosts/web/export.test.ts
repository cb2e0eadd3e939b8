import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, typein } from '../../support/command.ts';

const PROGRAM = '10 PRINT "HI"\n';

test('a page is under 500 KB, has the notices of typein, its fonts and its libraries, and does not say where its files were', () => {
  const cwd = folderWith({ 'a.bas': PROGRAM, 'b.dat': 'B', 'c.dat': 'C' });
  const args = ['export', join(cwd, 'a.bas'), 'a.html', '--codepage', '866', '--include', join(cwd, 'b.dat'), 'c.dat'];
  expect(typein(args, { cwd })).toEqual({ status: 0, stdout: '', stderr: '' });
  const page = readFileSync(join(cwd, 'a.html'));
  expect(page.length).toBeLessThan(500_000);
  for (const part of [
    'Dale Schumacher',
    'SIL OPEN FONT LICENSE',
    'MIT License',
    'Apache License',
    '"b.dat"',
    '"c.dat"',
  ])
    expect(page.includes(part)).toBe(true);
  expect(page.includes(cwd)).toBe(false);
});

test.each([
  [['a.bas', 'a.bas'], 'ending in .html'],
  [['old.html', './old.html'], 'is one of the files to export'],
  [['a.bas', 'old.html', '--include', '.'], 'is one of the files to export'],
  [['old.html'], 'one program and one page'],
  [['prose.txt', 'new.html'], 'prose.txt is not a program'],
  [['a.bas', 'new.html', '--include', 'lost.dat'], 'cannot read lost.dat'],
  [['a.bas', 'nowhere/new.html'], 'cannot write nowhere/new.html'],
])('export %j is refused, and writes nothing', (args, message) => {
  const cwd = folderWith({ 'a.bas': PROGRAM, 'old.html': PROGRAM, 'prose.txt': 'Dear reader, hello.\n' });
  expect(typein(['export', ...args], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  for (const name of ['a.bas', 'old.html']) expect(readFileSync(join(cwd, name), 'utf8')).toBe(PROGRAM);
  expect(existsSync(join(cwd, 'new.html'))).toBe(false);
});
