import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { chooseDialect } from '#session/choose-dialect.ts';
import { fileOf, open, run } from '../../support/machine.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['is empty', bytes('\x1a')],
  ['a picture', bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR')],
  ['a picture', bytes('\xff\xd8\xff\xe0\0\x10JFIF')],
  ['a zip archive', bytes('PK\x03\x04\x14\0\0\0')],
  ['an archive', gzipSync('10 END')],
  ['a document', bytes('{\\rtf1\n10 END\\par\n}')],
  ['an Oric disk image', bytes('MFM_DISK\x02\0\0\0')],
  ['a disk image', bytes('\xeb\x3c\x90MSDOS5.0\0\x02')],
  ['UTF-16', utf16('10 END')],
  ['a Commodore', bytes('\x01\x08\x07\x08\x0a\0\x80\0\0\0')],
  ['BSAVE', bytes('\xfd\0\xb8\0\0\0\x40')],
])('a file that is no program is named: %s', (cause, content) => {
  expect(() => chooseDialect(fileOf(content)).name).toThrow(cause);
  for (const dialect of ['oric1', 'gwbasic', 'qbasic'])
    expect(() => open(dialect).load(fileOf(content))).toThrow(cause);
});

test.each([
  ['10 TEXT: HOME', 'an Apple II'],
  ['10 POKE53280,0', 'a Commodore 64'],
  ['10 BORDER 1: PRINT AT 1,2;"A"', 'a ZX Spectrum'],
  ['10 PRINT@71,"A"', 'a TRS-80'],
  ['10 SET(X,Y)', 'a TRS-80'],
  ['10 DEF PROCdraw', 'a BBC Micro'],
])('%j is for %s', (program, machine) => {
  expect(run('gwbasic', program).notices).toEqual([expect.stringContaining(machine)]);
});

test("variables with those machines' words for names are not taken for them", () => {
  expect(run('gwbasic', '10 HOME=1:VTAB=2:SYS1=3:BORDER =4:SET(1,2)=5:PRINT ":HOME:"').notices).toEqual([]);
});

test('an accent that is saved apart from its letter is joined to it', () => {
  expect(run('gwbasic', '10 PRINT ASC("e\u0301")').output).toBe(' 130 \n');
});

test('a listing with zeros from a damaged disk still runs', () => {
  expect(run('gwbasic', '10 REM \0\0\n20 PRINT "A"').output).toBe('A\n');
});

test.each([
  ['10 PAGETIT$="A"', 'gwbasic'],
  ['10 BEEP ON', 'tandy'],
  ['10 PLAY "C","E"', 'tandy'],
  ['10 PLAY S$(1), A$', 'tandy'],
  ['10 PLAY MID$(S$,1,2)', 'gwbasic'],
  ['FUNCTION A\nCASE 1\nCASE 2\nCASE 3\nCASE 4\nEND FUNCTION', 'qbasic'],
])('%j is %s', (text, dialect) => {
  expect(chooseDialect(fileOf(text)).name).toBe(dialect);
});
