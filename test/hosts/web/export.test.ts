import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, typein } from '../../support/command.ts';

const PROGRAM = '10 PRINT "HI"\n';

test('a page is under 600 KB, has the notices of typein, its fonts and its libraries, and does not say where its files were', () => {
  const cwd = folderWith({ 'a.bas': PROGRAM, 'b.dat': 'B', 'c.dat': 'C' });
  const args = ['export', join(cwd, 'a.bas'), 'a.html', '--codepage', '866', '--include', join(cwd, 'b.dat'), 'c.dat'];
  expect(typein(args, { cwd })).toEqual({ status: 0, stdout: '', stderr: '' });
  const page = readFileSync(join(cwd, 'a.html'));
  expect(page.length).toBeLessThan(600_000);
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
  [['old.html', './old.html'], 'which is an input'],
  [['a.bas', 'old.html', '--include', '.'], 'which is an input'],
  [['old.html'], 'one program and one page'],
  [['a.bas', 'a.html', '--read-only'], 'unknown option'],
  [['a.bas', 'a.html', '--dump-code'], 'unknown option'],
  [['prose.txt', 'new.html'], 'prose.txt is not a program'],
  [['a.bas', 'new.html', '--include', 'lost.dat'], 'cannot read lost.dat'],
  [['a.bas', 'nowhere/new.html'], 'cannot write nowhere/new.html'],
])('export %j is refused, and writes nothing', (args, message) => {
  const cwd = folderWith({ 'a.bas': PROGRAM, 'old.html': PROGRAM, 'prose.txt': 'Dear reader, hello.\n' });
  expect(typein(['export', ...args], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  for (const name of ['a.bas', 'old.html']) expect(readFileSync(join(cwd, name), 'utf8')).toBe(PROGRAM);
  expect(existsSync(join(cwd, 'new.html'))).toBe(false);
});

type Files = Record<string, string | Uint8Array>;

function exportOf(files: Files, ...args: string[]) {
  const cwd = folderWith(files);
  const result = typein(['export', 'a.bas', 'a.html', ...args], { cwd });
  const html = existsSync(join(cwd, 'a.html')) ? readFileSync(join(cwd, 'a.html'), 'utf8') : undefined;
  const contents = html && JSON.parse(/id="contents">(.*?)<\/script>/.exec(html)![1]);
  return { ...result, html, contents, names: contents?.setup.files.map(({ name }) => name) };
}

test('a page has the files that its programs name, and no others', () => {
  const program = `10 PRINT "notes.txt":INPUT A$:REM "old.dat"
20 F$="LEVEL1.DAT":OPEN "I",1,"a:highscores.dat":B$=".env":C$="other" ' "old.dat"
30 IF A$="../secret.dat" THEN PRINT "x":CHAIN "part2"`;
  const unnamed = Object.fromEntries(['notes.txt', 'old.dat', '.env', 'other.bas'].map((name) => [name, PROGRAM]));
  const part2 = '10 BLOAD "TITLE.PIC":RUN "a"';
  const files = {
    'a.bas': program,
    'level1.dat': '1',
    'HIGHSCOR.DAT': '',
    'PART2.BAS': part2,
    'title.pic': 'P',
    ...unnamed,
  };
  const named = ['level1.dat', 'HIGHSCOR.DAT', 'PART2.BAS', 'title.pic'];
  const stderr = named.map((name) => `typein: included ${name}, which the program names\n`).join('');
  expect(exportOf(files)).toMatchObject({ status: 0, names: named, stderr });
  expect(exportOf(files, '--only-included', '--include', 'old.dat')).toMatchObject({ names: ['old.dat'], stderr: '' });
});

test('no link is followed to a named file', () => {
  const [cwd, elsewhere] = [folderWith({ 'a.bas': '10 F$="KEY.DAT"' }), folderWith({ secret: 'S' })];
  symlinkSync(join(elsewhere, 'secret'), join(cwd, 'KEY.DAT'));
  expect(typein(['export', 'a.bas', 'a.html'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toContain('"files":[]');
});

test.each([
  ['qbasic', 'PRINT "HI"\nFOR I = 1 TO 3\n', 'FOR without NEXT'],
  ['gwbasic', '10 CLS:GOSUB 99', 'Undefined line number in 10'],
  ['gwbasic', '10 OPEN "I",1,"LOST.DAT"', '--include'],
  ['oric1', '10 PRUNT "HI"', '?SYNTAX ERROR IN 10'],
  ['oric1', Buffer.from('16161624 00008000 9001 9000 00 00 0102'.replaceAll(' ', ''), 'hex'), 'no program'],
])('a program that cannot start is refused: %s %s', (dialect, program, cause) => {
  const { status, stderr, html } = exportOf({ 'a.bas': program }, '--dialect', dialect);
  expect({ status, html }).toEqual({ status: 2, html: undefined });
  expect(stderr).toContain('a.bas cannot start');
  expect(stderr).toContain(cause);
});

test.each([
  ['10 PRINT "HI":GOTO 99', [], 'soon stops with Undefined line number in 10'],
  ['10 SHELL "EDIT"', [], 'which typein does not have'],
  ['10 GOTO 99', ['--playground'], ''],
])('a program that starts, or can be mended in the page, is exported: %s', (program, args, warning) => {
  const result = exportOf({ 'a.bas': program }, '--dialect', 'gwbasic', ...args);
  expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining(warning) });
});

test('the instructions are the article around the listing, unless others are given', () => {
  const first = 'This is a game for all of the family, in which you say hello to';
  const files = {
    'a.bas': `HELLO\n\n${first}\nthe café.\n\n${PROGRAM}20 END\n\nHave fun with it.\n`,
    'dos.txt': Buffer.from('Caf\x82\r\n', 'latin1'),
  };
  const instructionsOf = (...args: string[]) => exportOf(files, ...args).contents.instructions;
  expect(instructionsOf()).toBe(`HELLO\n\n${first} the café.\n\nHave fun with it.`);
  expect(exportOf({ 'a.bas': `Page 12\n\n${PROGRAM}` }).contents.instructions).toBe('');
  expect(instructionsOf('--text', '')).toBe('');
  expect(instructionsOf('--text-file', 'dos.txt')).toBe('Café');
  expect(exportOf(files, '--text', 'dos.txt').stderr).toContain('use --text-file dos.txt');
});
