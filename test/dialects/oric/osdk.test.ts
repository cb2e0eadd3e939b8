// The rules are those of the OSDK's page on Bas2Tap.
import { expect, test } from 'vitest';
import { chooseDialect } from '#session/choose-dialect.ts';
import { fileOf, run, started } from '../../support/machine.ts';

const listed = (...lines: string[]) => started('atmos', lines.join('\n')).listing();

test('labels number the lines, and stand for them after a jump', () => {
  const lines = listed('#labels', 'top', ' ON A GOTO top,far', 'far:1000:+1', ' PRINT "GOTO top";§', ' GOSUB far');
  expect(lines).toEqual(['5 ON A GOTO 5,1000', '1000 PRINT "GOTO top";1000', '1001 GOSUB 1000']);
});

test('a label is also a value', () => {
  const lines = listed(
    '#labels',
    'Cellar',
    ' N=Cellar:M=ATTIC',
    'ATTIC',
    ' IFN<>Cellar+5THENGOTON',
    'N',
    ' DATA Cellar',
  );
  expect(lines).toEqual(['5 N=5:M=10', '10 IFN<>5+5THENGOTO15', '15 DATA Cellar']);
});

test('an escape is listed by its sign', () => {
  expect(listed('#labels', ' PRINT "~AHI~m"')).toEqual(['5 PRINT "␛AHI␍"']);
});

test('#define and #optimize', () => {
  const lines = listed('#optimize', '#define Red 1 // ink', '10 REM HELLO', '20 INK Red : PRINT "Red  " \' why');
  expect(lines).toEqual(['10 REM', '20 INK1:PRINT"Red  "']);
});

test('escapes are for OSDK sources only', () => {
  const line = '10 A$="~A~m":PRINT ASC(A$);LEN(A$)';
  expect(run('atmos', `; comment\n${line}`).output).toBe(' 27  3 \n');
  expect(run('atmos', line).output).toBe(' 126  4 \n');
});

test('a fault names its line', () => {
  expect(() => listed('#labels', 'a', ' END', 'a')).toThrow('TEST.BAS:4: the label a is already in use');
});

test.each([
  ['#labels\n PRINT 1', 'atmos'],
  ['10 HIRES\n// comment\n20 END', 'atmos'],
  ['10 HIRES:CALL #FB14', 'atmos'],
  ['10 HIRES:CALL #FAFA', 'oric1'],
])('%j is for %s', (source, dialect) => {
  expect(chooseDialect(fileOf(source)).name).toBe(dialect);
});
