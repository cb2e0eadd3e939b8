/** Every expected screen was recorded from the ROM, with the same keys. */
import { describe, expect, test } from 'vitest';
import { fileOf, finish, open, run } from '../../support/machine.ts';

function typed(dialect: string, program: string, keys: string) {
  const session = open(dialect, { keys: `CLS{Enter}${keys}`, seconds: 20 });
  if (program !== '') session.load(fileOf(program));
  const rows = finish(session).screen.slice(3);
  return rows
    .map((row) => row.trim())
    .join('|')
    .replace(/\|+$/, '');
}

describe.each(['oric1', 'atmos'])('%s', (dialect) => {
  test.each([
    ['CONT', "?CAN'T CONTINUE ERROR"],
    ['INPUT A', '?ILLEGAL DIRECT ERROR'],
    ['GET A$', '?ILLEGAL DIRECT ERROR'],
    ['DEF FNA(X)=X', '?ILLEGAL DIRECT ERROR'],
    ['PRINT 1/0', '?DIVISION BY ZERO ERROR'],
    ['STOP', 'BREAK'],
  ])('%s as a command names no line', (command, message) => {
    expect(typed(dialect, '', `${command}{Enter}`)).toBe(`${command}||${message}|Ready`);
  });

  test('Ctrl+C leaves INPUT with no message, and CONT asks again', () => {
    const screen = typed(dialect, '10 INPUT A:PRINT A', 'RUN{Enter}1{Ctrl+C}CONT{Enter}5{Enter}');
    expect(screen).toBe('RUN|? 1||Ready|CONT|? 5|5||Ready');
  });

  test('Ctrl+C and Ctrl+X abandon a command', () => {
    expect(typed(dialect, '', 'AB{Ctrl+C}AB{Ctrl+X}?2{Enter}')).toBe('AB|AB\\|?2|2||Ready');
  });

  test.each(['BOX 9,9,1', '!BOX 9,9,1'])('%s is named as a disk statement', (statement) => {
    const { status, unsupported, notices } = run(dialect, `10 ${statement}`);
    expect([status, unsupported, notices.length]).toEqual(['error', 'the BOX command of the Sedoric disk system', 1]);
  });

  test('a faulty assignment is not blamed on the disk', () => {
    expect(run(dialect, '10 LINE=1+').unsupported).toBeUndefined();
  });
});

test.each([
  ['oric1', '10 PRIN'],
  ['atmos', '10 PRINT'],
])('%s copies from the line that EDIT shows', (dialect, copied) => {
  const screen = typed(dialect, '10 PRINT"HELLO"', `EDIT 10{Enter}${'{Ctrl+A}'.repeat(9)}{Enter}LIST{Enter}`);
  expect(screen).toBe(`EDIT 10||10 PRINT"HELLO"|LIST||${copied}||Ready`);
});

test('only the Atmos keeps TRON for the next command', () => {
  const keys = 'TRON{Enter}RUN{Enter}';
  expect(typed('oric1', '10 REM', keys)).toBe('TRON||Ready|RUN||Ready');
  expect(typed('atmos', '10 REM', keys)).toBe('TRON||Ready|RUN|[ 10]|Ready');
});

test('LPRINT has zones of its own', () => {
  expect(run('oric1', '10 LPRINT "A","B",3').printer).toBe('A  B       \x023 \r\n');
  expect(run('atmos', '10 LPRINT "A","B",3').printer).toBe('A       B        3 \r\n');
});
