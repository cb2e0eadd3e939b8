import { describe, expect, test } from 'vitest';
import { DiskError } from '#base/disk.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { fileOf, open, run } from '../support/machine.ts';

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');
const nested = (depth: number, opening: string) => `10 PRINT ${opening.repeat(depth)}1${')'.repeat(depth)}`;
const errorOf = (dialect: string, program: string) => run(dialect, program).error?.message;

describe.each(['atmos', 'gwbasic', 'qbasic'])('%s gives its own error for', (dialect) => {
  test.each([
    ['deep brackets', nested(4000, '('), /memory/i],
    ['deep calls', nested(101, 'ABS('), /memory/i],
    ['a very long sum', `10 PRINT 1${'+1'.repeat(4000)}`, /memory/i],
    ['very many signs', `10 PRINT ${'-'.repeat(4000)}1`, /memory/i],
    ['endless GOSUB', '10 GOSUB 10', /memory|stack/i],
    [
      'a function that calls itself',
      '10 DEF FNA(X)=FNA(X)+1\n20 PRINT FNA(1)',
      dialect === 'qbasic' ? /Function not defined/ : /memory/i,
    ],
    ['a huge array', '10 DIM A(30000,30000,30000)', /memory|subscript/i],
    ['a runaway string', '10 A$="X"\n20 A$=A$+A$:GOTO 20', /too long/i],
  ])('%s', (_, program, message) => {
    expect(errorOf(dialect, program)).toMatch(message);
  });
});

describe.each(['gwbasic', 'qbasic'])('in %s', (dialect) => {
  test('a statement just within the limits works', () => {
    expect(run(dialect, nested(100, 'ABS(')).output).toBe(' 1 \n');
    expect(run(dialect, `10 A=1:PRINT A${'+A'.repeat(499)}`).output).toBe(' 500 \n');
  });

  test.each(['DRAW', 'PLAY'])('a %s string that calls itself runs out of memory', (keyword) => {
    expect(errorOf(dialect, `10 SCREEN 1:A$="X"+VARPTR$(A$):${keyword} A$`)).toBe('Out of memory in 10');
  });
});

test('formulas that each call the last three times do not hang', () => {
  const formulas = lines(30, (n) => `${n + 2} DEF FNA${n + 1}=FNA${n}+FNA${n}+FNA${n}`);
  const program = `1 DEF FNA0=1\n${formulas}\n90 FOR I=1 TO 5:A=FNA6:NEXT:PRINT A\n99 PRINT FNA30`;
  expect(run('gwbasic', program, { seconds: 36_000 }).output).toBe(' 729 \nOut of memory in 99\n');
  expect(run('qbasic', program, { seconds: 1 })).toMatchObject({ output: ' 729 \n', status: 'timeout' });
});

test("QBasic's blocks nest only so deep", () => {
  const loops = (depth: number) => `${'DO\n'.repeat(depth)}${'LOOP UNTIL 1\n'.repeat(depth)}`;
  expect([run('qbasic', loops(1000)).status, run('qbasic', loops(1001)).status]).toEqual(['ended', 'error']);
});

test('a call of a QBasic procedure whose heading is cut short is a syntax error there', () => {
  expect(errorOf('qbasic', 'PRINT F(1, 0)\nFUNCTION F (A, 5)\nEND FUNCTION')).toBe('Syntax error in 2');
});

const BRANCHING = 'FOR I=1 TO 9:FOR J=1 TO 50:A$(I)=A$(I)+"X"+VARPTR$(A$(I-1)):NEXT:NEXT';

test.each([
  ['atmos', '10 POKE 1024,76:DOKE 1025,1024:CALL 1024'],
  ['gwbasic', '10 SCREEN 1:CIRCLE (100,100),32767:GOTO 10'],
  ['gwbasic', '10 SCREEN 2:PAINT (5,5),CHR$(0)+CHR$(85)+CHR$(0),1:GOTO 10'],
  ['gwbasic', `10 SCREEN 1:${BRANCHING}:DRAW A$(9)`],
  ['gwbasic', `10 ${BRANCHING}:PLAY A$(9)`],
])('the time limit ends, in %s, %s', (dialect, program) => {
  expect(run(dialect, program, { seconds: 10 }).status).toBe('timeout');
});

test.each([
  ['over 1 MB', 'gwbasic', '10 REM\n'.repeat(200_000)],
  ['over 50000 lines', 'gwbasic', `10 REM\r\n${'\n'.repeat(60_000)}X`],
  ['TEST.BAS:2: this line is too long', 'atmos', `10 REM\n20 ${' '.repeat(10_000)}X`],
  ['TEST.BAS:1: this line is too long', 'qbasic', 'A=1+ _\n'.repeat(5000)],
  ['over 50000 statements', 'qbasic', `${':'.repeat(9000)}\n`.repeat(6)],
  ['over 255 characters', 'atmos', `#labels\n#define a0 1\n${lines(40, (n) => `#define a${n + 1} a${n}+a${n}`)}`],
  ['over 2000 labels', 'atmos', `#labels\n${lines(2100, (n) => `a${n}`)}`],
  ['over 2 MB', 'atmos', '\x16'.repeat(2 ** 21 + 1)],
  ['over 5000 parts', 'atmos', '\x16\x16\x16$\0\0@\0\0\0\0\0\0\0'.repeat(5001)],
])('a file is refused: %s', (cause, dialect, text) => {
  expect(() => open(dialect).load(fileOf(text))).toThrow(cause);
});

test('an Oric that saves for ever fills no more than its share of the disk', () => {
  const disk = new MemoryDisk();
  const { notices } = run('atmos', '10 FOR I=1 TO 4097:CSAVE STR$(I),A0,E1:NEXT', { disk, seconds: 36_000 });
  expect([disk.list('').length, notices]).toEqual([4096, [expect.stringContaining('128 MB')]]);
});

test('a folder in memory cannot be moved into itself', () => {
  const disk = new MemoryDisk();
  disk.makeFolder('A');
  expect(() => disk.rename('A', 'a/B')).toThrow(DiskError);
});
