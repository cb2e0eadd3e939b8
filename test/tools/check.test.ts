import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dialectNamed, DIALECTS } from '#dialects/index.ts';
import { checkProgram, examineProgram } from '#tools/check/check.ts';
import { convertProgram } from '#tools/convert/convert.ts';
import { fileOf } from '../support/machine.ts';

const BOMBER = readFileSync(new URL('../../programs/BOMBER.BAS', import.meta.url), 'utf8');

const check = (dialect: string, program: string | Uint8Array) => checkProgram(fileOf(program), dialectNamed(dialect));
const errors = async (dialect: string, program: string | Uint8Array) =>
  (await check(dialect, program)).filter(({ severity }) => severity === 'error');
const said = async (dialect: string, program: string) =>
  (await check(dialect, program)).map(({ severity, message, suggestion }) => `${severity}: ${message}; ${suggestion}`);

describe('mistakes planted in Bomber', () => {
  test('it has no error of its own', async () => expect(await errors('oric1', BOMBER)).toEqual([]));

  test.each([
    [1, 'REPEAT', 'REPAET', 'REPEAT'],
    [2, 'CHR$(1)', 'CHRS(1)', 'CHR$'],
    [3, '46855', '4685S', '46855'],
    [3, '618,10:I', '618,10;I', '":"'],
    [4, '49080', '49O80', '49080'],
    [4, 'RND(1)', 'RMD(1)', 'RND'],
    [6, '2TO34', '2T034', 'TO'],
    [7, 'SCRN(B,D)', 'SCRN(B,D', '")"'],
    [8, '170', 'l70', '170'],
    [9, 'SHOOT', 'SH00T', 'SHOOT'],
    [10, 'LANDED!"', 'LANDED!', 'quote'],
    [10, 'GOTO4', 'GOTO44', '4'],
  ])('line %i: %s as %s', async (line, right, wrong, hint) => {
    const known = (await check('oric1', BOMBER)).map(({ message }) => message);
    const mistyped = BOMBER.replace(right, wrong);
    const found = (await check('oric1', mistyped)).filter(({ message }) => !known.includes(message));
    expect(found).toMatchObject([{ line, suggestion: expect.stringContaining(hint) }]);
  });
});

describe('positions', () => {
  test.each([
    ['oric1', '  10  ?"é":?1:goto   99', 1, 22],
    ['oric1', 'My game\n\nType this in now.\n\n10 CLS\n20 PRINT 1+*2\n\nHave fun with it.', 6, 12],
    ['gwbasic', '20 A=1.000:b#=2.5#:IF A THEN ? 1 ELSE GOTO 99\n10 CLS', 1, 44],
    ['gwbasic', '10 CLS\r\n20 PRINT 1:\n  PRINT 2\r\n30 GOTO 99\r\n', 4, 9],
    ['qbasic', 'CLS\n\n  PRINT 1 + * 2', 3, 13],
    ['qbasic', 'Notes\n```\n10  GOTO nowhere\n```', 3, 10],
    ['atmos', '#labels\nStart\n  GOSUB Start:PRINT 1+*2', 3, 23],
  ])('%s: %j', async (dialect, program, line, column) => {
    expect(await errors(dialect, program)).toMatchObject([{ line, column }]);
  });

  test.each([
    ['oric1', 'tap'],
    ['gwbasic', 'protected'],
  ] as const)('in a file of %s, they are those of its listing', async (dialect, form) => {
    const file = fileOf('10 CLS\n20 ?1:GOTO 99');
    const bytes = convertProgram(file, dialectNamed(dialect), { form, defaultName: '', onNotice() {} });
    const [{ line, column, source }] = await errors(dialect, bytes);
    expect([line, source.slice(column - 1)]).toEqual([2, '99']);
  });
});

test.each([
  ['gwbasic', '10 PRNT "A"', /^error: Syntax error; did you mean PRINT/],
  ['qbasic', 'PRNT "A"', /^error: .*did you mean PRINT/],
  ['gwbasic', '10 GOTO 1O', /^error: .*did you mean 10/],
  ['gwbasic', '10 ON A GOTO 10,20', /^error: Undefined line number: there is no line 20/],
  ['oric1', '10 IF A THEN 10 ELSE 25', /no line 25/],
  ['oric1', '10 RUN 25', /no line 25/],
  ['oric1', '10 LOCATE 1,2', /^error: .*LOCATE is a keyword of GW-BASIC.*--dialect gwbasic/],
  ['gwbasic', '10 PAPER 4', /^error: .*PAPER is a keyword of Oric-1/],
  ['gwbasic', '10 A$=UCASE$(B$)', /^error: .*UCASE\$ is a keyword of QBasic/],
  ['gwbasic', '10 NAME$="A"', /^error: .*NAME is a keyword, and cannot be a name/],
  ['gwbasic', '10 GOSUB 10 DRAW IT', /^warning: .*never read/],
  ['gwbasic', '10 CLS\n10 END', /^warning: line 10 replaces/],
  ['gwbasic', '20 CLS\n10 END', /^warning: line 10 is out of order/],
  ['gwbasic', '10 CLS\n70000 END', /^error: line numbers go up to 65529/],
  ['gwbasic', '10 score = 1: PRINT scroe', /^warning: SCROE is never given a value; did you mean SCORE/],
  ['qbasic', 'score = 1: PRINT scroe', /^warning: SCROE is never given a value; did you mean SCORE/],
  ['qbasic', 'k = 1\nSUB Show\nPRINT k\nEND SUB', /^warning: K is never given a value in SUB SHOW.*put SHARED k in/],
  ['qbasic', 'DIM n(2) AS LONG\nSUB Show\nPRINT n(1)\nEND SUB', /^warning: .*put SHARED n\(\) AS LONG in/],
  ['atmos', '10 PRINT LEFT$("A")', /^error: Syntax error; it is written LEFT\$\(text\$, count\)/],
  ['gwbasic', '10 PRINT LEFT$(1,2)', /^error: Type mismatch; it is written LEFT\$/],
  ['gwbasic', '10 PRINT LEN(A)', /^error: Type mismatch; is a "\$" missing/],
  ['qbasic', 'LOCATE "a"', /^error: Type mismatch; it is written LOCATE/],
  ['qbasic', 'Show 1\nSUB Show (a, b)\nEND SUB', /^error: Argument-count mismatch; its heading is SUB Show \(a, b\)/],
  ['qbasic', 'SCREEN _NEWIMAGE(9, 9, 32)', /^error: .*_NEWIMAGE is a word of QB64/],
  ['qbasic', 'DIM x AS UBYTE', /^error: .*UBYTE is a word of FreeBASIC/],
  ['qbasic', 'PRINT MULTIKEY(1)', /^warning: MULTIKEY is a function of FreeBASIC/],
  ['gwbasic', '10 INCR X', /^error: .*INCR is a word of PowerBASIC/],
  ['oric1', '10 SCORE=0', /^error: .*SCORE hides the keyword OR/],
  ['oric1', '10 INPUT TOTAL', /^error: .*TOTAL hides the keyword TO/],
  ['oric1', '10 PRINT SCORE', /^warning: .*SCORE hides the keyword OR/],
  ['oric1', '10 REMAIN=3', /^warning: .*REMAIN hides the keyword REM/],
  ['oric1', '10 SPEED=1:SPACE=2', /^warning: SPACE and SPEED are one variable/],
  ['oric1', `10 REM${'-'.repeat(73)}`, /^warning: this line has 79 characters/],
  ['atmos', '10 PRINT TAB(5);1', /^warning: TAB/],
  ['atmos', '10 POKE 618,#A', /^warning: POKE of a hexadecimal/],
  ['oric1', '10 PRINT @1,2;"A"', /^error: .*Atmos/s],
  ['oric1', '10 IF A THEN B=A ELSE B=1', /Oric-1/],
])('%s: %j', async (dialect, program, expected) => {
  expect((await said(dialect, program)).join('\n')).toMatch(expected);
});

test.each([
  ['oric1', `10 REM${'-'.repeat(72)}`],
  ['oric1', '10 A=1:B=2:IFAORBTHENRESTORE:GOTO10+A'],
  ['oric1', '10 AB=1:AB$="":ABC(1)=2:PRINT"TAB(,PLOT'],
  ['gwbasic', '10 GOSUB 30:S="A":PRINT INSTR(S,"A")\n20 COMMON A,B():END\n30 DEFSTR S:RETURN'],
  ['gwbasic', '10 SHIPX=1:SCORE1=2:PRINT SHIPY;SCORE2'],
  ['qbasic', 'k = 1\nSUB Show\nSHARED k\nPRINT k\nEND SUB'],
  ['qbasic', 'k = 1\nSUB Show\nPRINT Fill(k); k\nEND SUB\nFUNCTION Fill (n)\nn = 1\nEND FUNCTION'],
])('nothing is said of %s: %j', async (dialect, program) => expect(await said(dialect, program)).toEqual([]));

test.each([
  ['gwbasic', '10 SHELL "EDIT":CALL A', ['the DOS program EDIT']],
  ['qbasic', 'OPEN "COM1:" FOR INPUT AS 1', ['a serial port']],
  ['chip8', Uint8Array.of(0x03, 0x45), ['RCA 1802 machine code']],
  ['atmos', '10 !OLD\n20 LOAD "A"', ['the OLD command of the Sedoric disk system']],
])('what a program of %s needs', async (dialect, program, needs) => {
  expect((await examineProgram(fileOf(program), dialectNamed(dialect))).needs).toEqual(needs);
});

test('faults past the first thousand are counted, and not listed', async () => {
  const found = await errors('gwbasic', Array.from({ length: 1005 }, (_, line) => `${line} A=*1`).join('\n'));
  expect([found.length, found.at(-1)]).toMatchObject([
    1001,
    { line: 1001, message: expect.stringMatching(/^the 5 faults/) },
  ]);
});

describe('ten-liners', () => {
  const judge = (program: string) => examineProgram(fileOf(program), dialectNamed('atmos'), { tenLiner: true });
  const listing = (lines: number, length: number) =>
    Array.from({ length: lines }, (_, index) => `${index} ?"`.padEnd(length, '*')).join('\n');

  test.each([
    [10, 80, 'PUR-80'],
    [10, 81, 'PUR-120'],
    [1, 120, 'PUR-120'],
    [1, 256, 'EXTREME-256'],
    [1, 257, null],
    [11, 20, null],
  ])('%i lines of %i characters fit %s', async (lines, length, category) => {
    expect((await judge(listing(lines, length))).tenLiner?.category).toBe(category);
  });

  test('the rules forbid machine code and loading', async () => {
    expect((await judge('1 CALL 1024\n2 CLOAD "A"\n3 PRINT "CALL"')).findings.map(({ message }) => message)).toEqual([
      "the contest's rules forbid machine code",
      "the contest's rules forbid loading from tape or disk",
    ]);
  });
});

test.each(DIALECTS.filter(({ language }) => language))(
  "no example of $name's keywords has an error",
  async (dialect) => {
    for (const { example } of dialect.language!.keywords) expect(await errors(dialect.name, example)).toEqual([]);
  },
);

test.each(['oric1', 'gwbasic', 'qbasic'])('any slip gives findings that lie in the file, for %s', async (dialect) => {
  const [first] = BOMBER.split('\n');
  await fc.assert(
    fc.asyncProperty(fc.nat(first.length), fc.string({ maxLength: 3 }), async (at, slip) => {
      const text = first.slice(0, at) + slip + first.slice(at + 1);
      for (const { line, column } of await check(dialect, text))
        expect([line, column <= text.length + 1]).toEqual([1, true]);
    }),
    { seed: 1, numRuns: 20 },
  );
});
