import { describe, expect, test } from 'vitest';
import { useServer } from './editor.ts';

const server = useServer();

const SHIP = 'TYPE Ship\nfuel AS LONG\nEND TYPE\nDIM a(2) AS Ship, b AS Ship\n';

describe('renaming', () => {
  test.each([
    ['oric1', '10 ¦SPEED=1:?SPAM;SP$;SP(1);"SP"', 'V', '10 V=1:?V;SP$;SP(1);"SP"'],
    ['atmos', '10 DIM ¦A(2):STORE A,"X",S:S=1', 'B', '10 DIM B(2):STORE B,"X",S:S=1'],
    ['atmos', '10 ¦S=1:CSAVE"X",S', 'B', '10 B=1:CSAVE"X",S'],
    ['gwbasic', '10 ¦B=1:LINE -(B,B),B,B', 'Colour', '10 Colour=1:LINE -(Colour,Colour),Colour,B'],
    ['gwbasic', '10 DEFINT A-Z:¦I=1:PRINT I%', 'Count%', '10 DEFINT A-Z:Count=1:PRINT Count%'],
    ['tandy', '10 DIM ¦A(9):GET(0,0)-(A,1),A:ERASE A', 'Z', '10 DIM Z(9):GET(0,0)-(A,1),Z:ERASE Z'],
    ['gwbasic', '\ufeff10 ?"😀";¦a$;"é";a$\r\n20\ta$=""', 'b', '\ufeff10 ?"😀";b$;"é";b$\r\n20\tb$=""'],
    ['qbasic', 'n = 1\nSUB S\n¦n = 2\nEND SUB', 'k', 'n = 1\nSUB S\nk = 2\nEND SUB'],
    ['qbasic', '¦n = 1\nSUB S\nSHARED n\nPRINT _\n  n\nEND SUB', 'k', 'k = 1\nSUB S\nSHARED k\nPRINT _\n  k\nEND SUB'],
    [
      'qbasic',
      'DECLARE FUNCTION F% ()\n?¦F\nFUNCTION F%\nF = 1\nEND FUNCTION',
      'G',
      'DECLARE FUNCTION G% ()\n?G\nFUNCTION G%\nG = 1\nEND FUNCTION',
    ],
    ['qbasic', `${SHIP}b.¦fuel = a(1).fuel + fuel`, 'gas', `${SHIP.replace('fuel', 'gas')}b.gas = a(1).gas + fuel`],
    ['qbasic', SHIP.replace('Ship', '¦Ship'), 'Boat', SHIP.replaceAll('Ship', 'Boat')],
    ['chip8', '¦loop: JP LOOP ; loop', 'wait', 'wait: JP wait ; loop'],
  ])('%s: %j to %s', async (dialect, text, newName, expected) => {
    const file = await server.open(dialect, text);
    expect(file.textOf(await file.ask('prepareRename'))).toMatch(/^\w+$/);
    expect(file.edited(await file.ask('rename', { newName }))).toBe(expected);
  });

  test.each([
    ['oric1', '10 ¦A=1', 'SCORE', 'SCORE hides the keyword OR'],
    ['oric1', '10 ¦A=1:SPACE=2', 'SPEED', 'SPEED would be taken for the variable SPACE'],
    ['oric1', '10 SPACE=2:¦A=1', 'SPEED', 'SPEED would be taken for the variable SPACE'],
    ['atmos', '10 FORI=¦ATOP:NEXT', 'S', 'would not be read as that name'],
    ['atmos', '10 GOTO ¦10', '20', 'renumber the program instead'],
    ['gwbasic', '10 ¦A=1', 'A$', 'would change its type'],
    ['gwbasic', '10 ¦A=1', 'Name', 'Name is a keyword'],
    ['gwbasic', '10 ¦A=1', 'A:B', 'is not a name'],
    ['gwbasic', '10 DEFINT I:¦A=1.5', 'I', 'its type would change from single to integer'],
    ['gwbasic', '10 ¦I=1.5:DEFINT I:PRINT I!', 'IT', 'depends on what has run'],
    ['gwbasic', '10 ¦T$="C":PLAY "XT$;"', 'U', 'DRAW or PLAY'],
    ['gwbasic', '10 COMMON ¦A:CHAIN "B"', 'B', 'another program may know A'],
    ['gwbasic', `10 ¦A=1:PRINT "${'*'.repeat(235)}"`, 'Altitude', 'over 255 characters'],
    ['gwbasic', '10 ¦A=1\nPRINT A\n20 END', 'B', 'line 2 of the file does not load'],
    ['qbasic', 'DIM SHARED s\nSUB A\n¦n = 1\nEND SUB', 's', 's would be taken for the variable s'],
    ['qbasic', '¦n = 1\nSUB Show\nEND SUB', 'Show', 'cannot rename'],
    ['qbasic', 'DEFSTR S\n?¦F\nFUNCTION F\nEND FUNCTION', 'S', 'cannot rename'],
    ['qbasic', `${SHIP.replace(', b', ', ¦b')}c.fuel = 1.5`, 'c', 'cannot rename'],
    ['chip8', '¦a: JP c\nc: JP a', 'C', 'cannot rename'],
    ['chip8', '¦a: JP a', 'V1', 'V1 is a keyword'],
  ])('%s: %j is not renamed to %s', async (dialect, text, newName, reason) => {
    await expect((await server.open(dialect, text)).ask('rename', { newName })).rejects.toThrow(reason);
  });
});

describe('renumbering', () => {
  test.each([
    ['oric1', "1 ?1:goto3\n3 ONAGOTO1,3'1", "10 ?1:goto20\n20 ONAGOTO10,20'1"],
    [
      'gwbasic',
      'Type in line 5 now.\r\n\r\n 5 if a then 7 else 5\r\n 7 on error goto 0',
      'Type in line 5 now.\r\n\r\n 10 if a then 20 else 10\r\n 20 on error goto 0',
    ],
    ['tandy', '1 IF ERL=2 THEN RESUME 1\n2 END', '10 IF ERL=20 THEN RESUME 10\n20 END'],
    ['qbasic', 'GOTO 7\nCLS\n7 END', 'GOTO 10\nCLS\n10 END'],
  ])('%s: %j', async (dialect, text, expected) => {
    const file = await server.open(dialect, text);
    const [{ command }] = await file.ask('codeAction', { context: { only: ['source'] } });
    expect(file.edited(await file.execute(command.command))).toBe(expected);
  });

  test('it takes a first number and a step', async () => {
    const file = await server.open('atmos', '10 GOTO 20\n20 END');
    expect(file.edited(await file.execute('typein.renumber', 0, 1))).toBe('0 GOTO 1\n1 END');
  });

  test.each([
    ['atmos', '10 GOTO 10+A', [], 'works out where it jumps to'],
    ['gwbasic', '1 CLS\n1 END', [], 'cannot renumber'],
    ['gwbasic', '1 CLS', ['ten'], 'whole numbers'],
    ['chip8', 'CLS', [], 'no line numbers'],
  ])('%s: %j is refused', async (dialect, text, numbering, reason) => {
    await expect((await server.open(dialect, text)).execute('typein.renumber', ...numbering)).rejects.toThrow(reason);
  });
});
