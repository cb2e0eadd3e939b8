// The rules are those of QuickBASIC 4.5's manual.
import { describe, expect, test } from 'vitest';
import { dialectNamed } from '#dialects/index.ts';
import { checkProgram } from '#tools/check/check.ts';
import { converse, diskWith, fileOf, filesOn, run } from '../../../support/machine.ts';

const runWith = (program: string, files: Record<string, string>) => run('qbasic', program, { disk: diskWith(files) });

describe('$INCLUDE', () => {
  test.each([
    ["'$INCLUDE: 'n.bi'", 'N.BI'],
    ["REM $include : 'N'", 'N.BAS'],
    ["m = 1 ' $DYNAMIC $INCLUDE:'INC\\N.BI'", 'INC/N.BI'],
    ["'$INCLUDE: 'C:\\QB45\\INC\\N.BI'", 'N.BI'],
  ])('%s reads %s', (line, name) => {
    expect(runWith(`${line}\nPRINT n`, { [name]: 'n = 7' }).output).toBe(' 7 \n');
  });

  test('is no metacommand in a string, or in the middle of a remark', () => {
    expect(runWith(`a$ = "'$INCLUDE: 'X'"\n' use $INCLUDE: 'X'`, {}).status).toBe('ended');
  });

  test('of a file that is not there keeps the program from starting', () => {
    expect(runWith("PRINT 1\n'$INCLUDE: 'GONE.BI'", {}).output).toBe('File not found in 2\n');
  });

  test('of itself is refused', () => {
    expect(() => runWith("'$INCLUDE: 'A.BI'", { 'A.BI': "'$INCLUDE: 'A.BI'" })).toThrow('over 5 deep');
  });

  test('of QB.BI needs no file', () => {
    expect(runWith("'$INCLUDE: 'qb.bi'\nDIM r AS RegType, x AS RegTypeX\nPRINT LEN(r); LEN(x)", {}).output).toBe(
      ' 16  20 \n',
    );
  });

  test('gives lines that are neither listed nor saved', () => {
    const disk = diskWith({ 'A.BAS': "'$INCLUDE: 'N.BI'\nPRINT n\n", 'N.BI': 'n = 7' });
    const { output } = converse('qbasic', ['LOAD "A"', 'LIST', 'SAVE "B"'], { disk });
    expect(output).toContain("'$INCLUDE: 'N.BI'\nPRINT n\n");
    expect(filesOn(disk)['B.BAS']).toBe("'$INCLUDE: 'N.BI'\r\nPRINT n\r\n");
  });

  test('has its faults told with their own file', async () => {
    const [program, disk] = ["CLS\n'$INCLUDE: 'N.BI'", diskWith({ 'N.BI': '\n\nGOTO nowhere' })];
    expect(run('qbasic', program, { disk }).session.faults()).toMatchObject([{ file: 'N.BI', line: 3 }]);
    expect(await checkProgram(fileOf(program), dialectNamed('qbasic'), { disk })).toMatchObject([
      { line: 2, message: expect.stringContaining('in line 3 of N.BI') },
    ]);
  });
});

describe('the modules of a .MAK file', () => {
  const runModules = (main: string, other: string) =>
    runWith(main, { 'TEST.MAK': 'TEST.BAS\r\nOTHER.BAS\r\n', 'OTHER.BAS': other }).output;

  test('share their procedures, and only the main one runs', () => {
    expect(runModules('PRINT Cube(2)', 'PRINT "no"\nFUNCTION Cube (n)\nCube = n ^ 3\nEND FUNCTION')).toBe(' 8 \n');
  });

  test('have their own variables, constants, labels and letter types', () => {
    const main = 'DEFINT A-Z\nCONST k = 1\nDIM SHARED n\ntop: n = 5\nShow\nPRINT n; k';
    const other = 'CONST k = 2\nDIM SHARED n\ntop:\nSUB Show\nn = n + .5: PRINT n; k\nEND SUB';
    expect(runModules(main, other)).toBe(' .5  2 \n 5  1 \n');
  });

  test('match COMMON by block and position', () => {
    const main = 'DIM a(2)\nCOMMON SHARED n, a()\nCOMMON SHARED /far/ s$\nn = 1: a(2) = 2: s$ = "s"\nShow\nPRINT n';
    const other = 'COMMON SHARED /far/ t$\nDIM b(2)\nCOMMON SHARED m, b()\nSUB Show\nPRINT m; b(2); t$: m = 9\nEND SUB';
    expect(runModules(main, other)).toBe(' 1  2 s\n 9 \n');
  });

  test('may each declare the same TYPE', () => {
    const type = 'TYPE Pair\nx AS INTEGER\nEND TYPE\n';
    const other = `${type}SUB Show (p AS Pair)\nDIM q AS Pair: q = p: PRINT q.x\nEND SUB`;
    expect(runModules(`${type}DIM p AS Pair: p.x = 4: Show p`, other)).toBe(' 4 \n');
  });

  test('read their own DATA', () => {
    const other = 'DATA 8, 9\nSUB Show\nREAD n: PRINT n;\nEND SUB';
    expect(runModules('DATA 1, 2\nREAD a: Show: READ b: RESTORE: Show: PRINT a; b', other)).toBe(' 8  9  1  2 \n');
  });

  test('go on reading their own DATA once the code is hot', () => {
    const main = 'DATA 1\nFOR i = 1 TO 2000: RESTORE: Add t: READ n: t = t + n: NEXT: PRINT t';
    expect(runModules(main, 'DATA 10\nSUB Add (t)\nRESTORE: READ n: t = t + n\nEND SUB')).toBe(' 22000 \n');
  });

  test('must all be there', () => {
    expect(() => runWith('CLS', { 'TEST.MAK': 'TEST.BAS\nGONE.BAS' })).toThrow('needs GONE.BAS');
  });

  test("are not taken from MAKE's file of the same name", () => {
    expect(runWith('PRINT 1', { 'TEST.MAK': 'test.exe: test.bas\n\tbc test;' }).output).toBe(' 1 \n');
  });
});

test('COMMAND$ is in capitals, without the spaces before it', () => {
  expect(run('qbasic', 'PRINT COMMAND$', { options: { command: ' level2 /fast' } }).output).toBe('LEVEL2 /FAST\n');
});

test("another language's procedure may be declared, so long as it is not used", () => {
  const program = 'DECLARE FUNCTION Area% CDECL ALIAS "_area" (BYVAL w%, SEG h AS ANY)\nPRINT 1';
  expect(run('qbasic', program).output).toBe(' 1 \n');
});

test('a Quick Library is named, whether it is needed or opened', () => {
  const { unsupported } = run('qbasic', 'DECLARE SUB Blit (n)\nDECLARE SUB Unused ()\nBlit 1');
  expect(unsupported).toBe('a Quick Library or another module for BLIT');
  expect(() => run('qbasic', 'MZ\0\0', { name: 'FAST.QLB' })).toThrow('FAST.QLB is a Quick Library');
});

test('RUN takes a constant for the name of a file', () => {
  expect(runWith('CONST other = "NEXT.BAS"\nRUN other', { 'NEXT.BAS': 'PRINT 2' }).output).toBe(' 2 \n');
});
